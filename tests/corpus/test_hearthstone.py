"""Hearthstone's rules, with real cards, in both languages."""

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.files.sets import read_set
from cardlang.packs.pack import load_pack
from cardlang.tools.scenarios import run_file
from tests.corpus.real_cards import coverage, is_held_out

GAMES = {"ja": "hearthstone", "zh": "hearthstone-zh"}


@pytest.mark.parametrize("language", GAMES)
def test_the_rules_hold(shared, tmp_path, language):
    text = (shared / "scenarios" / "hearthstone" / "rules.yaml").read_text("utf-8")
    text = text.replace("../../corpus", (shared / "corpus").as_posix())
    (path := tmp_path / "rules.yaml").write_text(text.replace("-ja.", f"-{language}."), "utf-8")
    outcomes = list(run_file(path, GAMES[language]))
    assert [(each.name, each.message) for each in outcomes if each.status != "passed"] == []
    assert outcomes


@pytest.mark.parametrize(("language", "least"), [("ja", 0.7), ("zh", 0.7)])
def test_coverage_of_the_first_sets_and_of_unread_cards(shared, language, least):
    compiler = Compiler(load_pack(GAMES[language]))
    listed = read_set(shared / "corpus" / f"hearthstone-{language}.csv", compiler.pack.headers)
    first = [each for each in listed.cards if each.get("set") in ("BASIC", "EXPERT1")]
    unread = [each for each in listed.cards if is_held_out(each)]
    assert coverage("Basic and Classic", map(compiler.card, first)) >= 0.9
    assert coverage("held out", map(compiler.card, unread)) >= least
