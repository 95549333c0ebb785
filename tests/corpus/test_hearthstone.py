"""Hearthstone's rules, with real cards, in both languages."""

import pytest

from cardlang.tools.scenarios import run_file

GAMES = {"ja": "hearthstone", "zh": "hearthstone-zh"}


@pytest.mark.parametrize("language", GAMES)
def test_the_rules_hold(shared, tmp_path, language):
    text = (shared / "scenarios" / "hearthstone" / "rules.yaml").read_text("utf-8")
    text = text.replace("../../corpus", (shared / "corpus").as_posix())
    (path := tmp_path / "rules.yaml").write_text(text.replace("-ja.", f"-{language}."), "utf-8")
    outcomes = list(run_file(path, GAMES[language]))
    assert [(each.name, each.message) for each in outcomes if each.status == "failed"] == []
    assert sum(each.status == "passed" for each in outcomes) >= 50
