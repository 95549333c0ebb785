"""A plain `lint` goes round Typer and loads little, and nobody can tell."""

import subprocess
import sys
from pathlib import Path

import pytest

from cardlang.tools import cli
from cardlang.tools.cli._linting import plain_call

EXAMPLE = Path(__file__).parents[3] / "examples" / "gunner.yaml"
HEAVY = {"typer", "jinja2", "rapidfuzz", "wcwidth", "cardlang.runtime.match.match"}


def outcome(arguments, path, capsys):
    path.write_text(EXAMPLE.read_text("utf-8").replace("1枚", "1個"), "utf-8")
    with pytest.raises(SystemExit) as stop:
        cli.main(["lint", *arguments])
    return stop.value.code, capsys.readouterr(), path.read_bytes()


@pytest.mark.parametrize(
    "options", ["", "--fix", "--strict --format json", "-g abcd --game gundam-war", "--game none"]
)
def test_it_does_what_typer_would(options, tmp_path, monkeypatch, capsys):
    path = tmp_path / "set.yaml"
    arguments = [str(path), *options.split()]
    plain = outcome(arguments, path, capsys)
    assert plain_call(arguments)
    monkeypatch.setattr(cli, "plain_call", lambda _: None)
    assert outcome(arguments, path, capsys) == plain


@pytest.mark.parametrize(
    "rest", ["--help", "--format", "--format xml", "--game", "--diff", "nofile"]
)
def test_any_other_call_is_left_to_typer(rest):
    assert plain_call([str(EXAMPLE), *rest.split()]) is None


def test_a_clean_set_is_linted_without_the_heavy_imports():
    script = (
        "import atexit, sys; from cardlang.tools.cli import main\n"
        "atexit.register(lambda: print(*sys.modules)); main()"
    )
    command = [sys.executable, "-c", script, "lint", EXAMPLE]
    _, warm = (subprocess.run(command, capture_output=True, check=True) for _ in range(2))
    loaded = set(warm.stdout.decode().split())
    assert "lark" in loaded and not loaded & HEAVY
