"""Text about a card's own part in battle is refused on a card that is never in a squad."""

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack

TEXTS = [
    "(常時):《(0)》このカードが出撃している場合、カード1枚を引く。",
    "(自動D):このカードが攻撃に出撃した場合、カード2枚を引く。",
    "(自動A):このカードと交戦中の全ての敵軍ユニットは、-1/±0/±0を得る。",
    "(自動A):このカードの部隊にいる全てのユニットは、+1/±0/±0を得る。",
]


@pytest.fixture(scope="module")
def codes():
    compiler = Compiler(load_pack("gundam-war"))

    def compile_one(kind, text):
        cells = {"id": "x", "name": "x", "type": kind, "text": text}
        source = SourceCard({key: Cell(item) for key, item in cells.items()}, Location("set", 1, 1))
        return [each.code for each in compiler.card(source).diagnostics]

    return compile_one


@pytest.mark.parametrize("text", TEXTS)
def test_an_operation_on_no_unit_is_never_in_battle(codes, text):
    assert codes("OPERATION", text) == ["meaningless"]


@pytest.mark.parametrize("text", TEXTS)
def test_units_and_the_cards_on_them_can_be(codes, text):
    on_a_unit = "\n(自動A):このカードがセットされているユニットは、+1/±0/±0を得る。"
    assert codes("ACE", text) == codes("CHARACTER", text) == []
    assert codes("OPERATION", text + on_a_unit) == []


def test_text_in_quotes_is_about_the_card_that_gains_it(codes):
    assert (
        codes("COMMAND", f"(常時):自軍ユニット1枚は、ターン終了時まで「{TEXTS[1]}」を得る。") == []
    )
