"""What the README shows is what happens."""

import re
from pathlib import Path

import cardlang
from cardlang.tools.scenarios import run_file

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.S)


def test_the_card_its_python_and_its_result_are_real():
    files = [ROOT / "examples" / name for name in ("gunner.yaml", "gunner-test.yaml")]
    assert blocks("yaml") == [path.read_text(encoding="utf-8") for path in files]
    assert blocks("python")[0] in cardlang.compile_set(files[0]).source
    assert [outcome.status for outcome in run_file(files[1])] == ["passed"]


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    broken = [
        (page.name, target)
        for page in pages
        for target in re.findall(r"\]\(([\w./-]+(?:\.md|/))(?:#[^)]*)?\)", page.read_text("utf-8"))
        if not (page.parent / target).exists()
    ]
    assert broken == []
