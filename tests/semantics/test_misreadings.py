"""Wording that must not be taken for something near it. Each pack's scenarios have more."""

from functools import cache
from pathlib import Path

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.compiler.passes import understood
from cardlang.diagnostics.diagnostic import Fault
from cardlang.packs.pack import load_pack
from cardlang.reading.printer import reading_of
from cardlang.tools.scenarios import run_file
from tests.commands import write

LINES = Path(__file__).with_name("near-misses.tsv").read_text(encoding="utf-8").splitlines()
NEAR_MISSES = [pytest.param(*line.split("\t"), id=str(n)) for n, line in enumerate(LINES[1:], 2)]


@cache
def compiler(game):
    return Compiler(load_pack(game))


def meaning(game, kind, text):
    return understood(text, compiler(game).context(text, {"type": kind})).meaning


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_a_users_pack_is_read_by_the_same_rules(language):
    outcomes = run_file(Path(__file__).with_name(f"misreadings-{language}.yaml"))
    assert {each.status for each in outcomes} == {"passed"}


@pytest.mark.parametrize(("game", "kind", "text", "expected"), NEAR_MISSES)
def test_it_is_read_rightly_or_refused(game, kind, text, expected):
    try:
        found = "".join(reading_of(meaning(game, kind, text), load_pack(game)))
    except Fault as fault:
        assert fault.code == expected, fault.message
    else:
        assert expected in found


def test_a_cards_bare_name_is_that_card_and_its_quoted_name_is_any_such_card(cardlang):
    def on(name, text):
        context = compiler("gundam-war").context(text, {"type": "UNIT", "name": name})
        return understood(text, context).meaning

    text = "(自動D):{}が場に出た場合、カード1枚を引く。"
    assert on("赤い彗星", text.format("赤い彗星")) == on("甲", text.format("このカード"))
    assert on("赤い彗星", text.format("「赤い彗星」")) == on("甲", text.format("「赤い彗星」"))
    assert on("ユニット", text.format("ユニット")) == on("甲", text.format("ユニット"))
    with pytest.raises(Fault):
        on("甲", text.format("赤い彗星"))
    card = f"{{id: a, name: 赤い彗星, type: UNIT, 色: 赤, text: '{text.format('赤い彗星')}'}}"
    write("set.yaml", f"game: gundam-war\ncards:\n  - {card}\n")
    assert cardlang("lint", "set.yaml").out == "No problems found.\n"
