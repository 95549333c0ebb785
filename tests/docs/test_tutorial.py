"""Follows the tutorial and the start pages, with a wheel installed in a new environment."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["dsl", "cards", "codegen", "grammar", "pyproject.toml", "setup.py", "README.md"]
STEP = re.compile(
    r"```console\n(?P<session>.*?)```"
    r"|`(?P<extended>[\w./]+)`[^`\n]*\n\n```(?:yaml|text)\n(?P<addition>.*?)```"
    r"|In `(?P<changed>[^`]+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`",
    re.S,
)


def run(*command, **options):
    options |= {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | {"LC_ALL": "C"}
    return subprocess.run(command, encoding="utf-8", env=environment, **options)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """The installed command. Only its dependencies are borrowed from this environment."""
    folder = tmp_path_factory.mktemp("installed")
    (source := folder / "source").mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    built = run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, source)
    assert built.returncode == 0, built.stdout
    shutil.rmtree(source)
    venv.create(folder / "env", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder / "env", "platbase": folder / "env"})
    python = shutil.which("python", path=paths["scripts"])
    installed = run(*pip, "--python", python, "install", "--no-deps", *folder.glob("*.whl"))
    assert installed.returncode == 0, installed.stdout
    borrowed = [each for each in sys.path if each.endswith("-packages")]
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(borrowed), "utf-8")
    found = run(python, "-c", "import cardlang; print(cardlang.__file__)", cwd=folder)
    assert Path(found.stdout.strip()).is_relative_to(folder), found.stdout
    return shutil.which("cardlang", path=paths["scripts"])


@pytest.mark.parametrize("page", ["tutorial.md", "start.ja.md", "start.zh.md"])
def test_the_page_can_be_followed(program, tmp_path, page):
    text, folder, commands = (ROOT / "docs" / page).read_text("utf-8"), tmp_path, 0
    for step in STEP.finditer(text):
        if step["extended"]:
            path = folder / step["extended"]
            path.write_text(path.read_text("utf-8") + step["addition"], "utf-8")
        elif step["changed"]:
            path = folder / step["changed"]
            assert step["old"] in path.read_text("utf-8")
            path.write_text(path.read_text("utf-8").replace(step["old"], step["new"]), "utf-8")
        for entry in re.split(r"^\$ ", step["session"] or "", flags=re.M)[1:]:
            command, *shown = entry.splitlines()
            name, *arguments = shlex.split(command)
            commands += 1
            if name == "cd":
                folder = (folder / arguments[0]).resolve()
                continue
            done = run(program, *arguments, cwd=folder)
            fails = any(line.startswith(("error", "FAILED")) for line in shown)
            assert (name, done.returncode) == ("cardlang", int(fails)), f"{command}\n{done.stdout}"
            printed = iter(done.stdout.splitlines())
            for line in shown:
                assert line == "..." or line in printed, f"{command}: {line}\n{done.stdout}"
    assert commands == text.count("\n$ ") > 0
