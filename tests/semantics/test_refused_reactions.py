"""Text about events that would compile to nothing is refused."""

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack


@pytest.mark.parametrize(
    ("game", "kind", "text", "code"),
    [
        ("gundam-war", "UNIT", "(自動A):このカードは、場から離れない。", "unsupported"),
        ("gundam-war", "UNIT", "(自動A):この効果は、配備フェイズには使用できない。", "unsupported"),
        ("gundam-war", "COMMAND", "(常時):このフェイズ中に、カード1枚を引く。", "unsupported"),
        (
            "gundam-war",
            "UNIT",
            "(自動D):敵軍ユニットが場に出た場合、自軍ジャンクヤードにあるこのカードを自軍ハンガーに移す。",
            "meaningless",
        ),
        (
            "gundam-war",
            "UNIT",
            "(自動D):ターン終了時に、このカードが手札にある場合、カード1枚を引く。",
            "meaningless",
        ),
        ("abcd", "ランドスペル", "アクティブスキル《1 0f》:カード1枚を引く。", "meaningless"),
        ("abcd", "クリーチャー", "《1 0f》:カード1枚を引く。", "meaningless"),
        ("abcd", "クリーチャー", "耐性(猫)", "unknown-word"),
    ],
)
def test_it_is_refused(game: str, kind: str, text: str, code: str) -> None:
    cells = {"id": Cell("t"), "type": Cell(kind), "text": Cell(text)}
    card = Compiler(load_pack(game)).card(SourceCard(cells, Location("t")))
    assert [each.code for each in card.diagnostics] == [code]
