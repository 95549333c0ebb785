"""Japanese that could be taken for something else is refused."""

import pytest

from cardlang.compiler import Compiler
from cardlang.diagnostics import Location
from cardlang.pack import load_pack
from cardlang.source import Cell, SourceCard

USE = "(常時)〔0〕:"


def codes(text: str) -> list[str]:
    cells = {"id": Cell("t"), "type": Cell("UNIT"), "text": Cell(text)}
    card = Compiler(load_pack("gundam-war-nexa")).card(SourceCard(cells, Location("t")))
    return [each.code for each in card.diagnostics]


@pytest.mark.parametrize(
    ("doubtful", "code", "clear"),
    [
        (
            "このカードがロールされて、敵軍ユニットが破壊された場合、カード1枚を引く。",
            "ambiguous",
            "このカードがロールされている状態で、敵軍ユニットが破壊された場合、カード1枚を引く。",
        ),
        (
            "このカードが地球エリアに移って、敵軍ユニットがいる場合、カード1枚を引く。",
            "ambiguous",
            "このカードは地球エリアに移る。敵軍ユニットがいる場合、カード1枚を引く。",
        ),
        (
            "このカードがロールされず、戦闘エリアにいる場合、カード1枚を引く。",
            "ambiguous",
            "このカードは、ロールされず、戦闘エリアにいる場合、カード1枚を引く。",
        ),
        (
            "自軍ユニット1枚をロールする。敵軍は、このターン、プレイできない。",
            "ambiguous",
            "自軍ユニット1枚をロールする。敵軍は、このターン、カードをプレイできない。",
        ),
        (
            "このカードは、合計国力-2してプレイできる。",
            "ambiguous",
            "このカードを手札に移す。このターン、このカードは、合計国力-2してプレイできる。",
        ),
        (
            "自軍ユニット1枚を抜き出し、別の自軍ユニット1枚をロールする。",
            "unbound",
            "自軍キャラ1枚を抜き出し、別の自軍ユニット1枚にセットする。",
        ),
        (
            "このターン(この効果の解決以前に)、自軍ユニットが破壊された場合、カード1枚を引く。",
            "syntax",
            "このターン(この効果の解決以前に)、自軍ユニットが場に出ている場合、カード1枚を引く。",
        ),
        (
            "このターン(この効果の解決以降)、自軍ユニットが場に出ている場合、カード1枚を引く。",
            "syntax",
            "このターン(この効果の解決以降)、自軍ユニットが場に出た場合、カード1枚を引く。",
        ),
        (
            "カード1枚を引く。(注:1ゲームに1回のみ)",
            "syntax",
            "カード1枚を引く。(注:本国の上から)",
        ),
        (
            "敵軍ユニットX枚をロールする。Xの値は、自軍Gの枚数とする。(注:コスト支払い後の枚数を参照する)",
            "unsupported",
            "カードX枚を引く。Xの値は、自軍Gの枚数とする。(注:コスト支払い後の枚数を参照する)",
        ),
        (
            "敵軍ユニット1枚は、このターン、ダメージを与えない。",
            "unsupported",
            "敵軍部隊1つは、このターン、ダメージを与えない。",
        ),
    ],
)
def test_it_is_refused_and_a_plainer_wording_is_not(doubtful: str, code: str, clear: str) -> None:
    assert codes(USE + doubtful) == [code]
    assert codes(USE + clear) == []
