"""Japanese that would compile to something idle, or to a guess, is refused at the word."""

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack

REFUSED = [
    ("(自動A):このカードは、敵軍部隊には移動しない。", "敵軍部隊"),
    (
        "(自動D):ターン終了時に、このカードの部隊が戦闘ダメージを与えていない場合、このカードを廃棄する。",
        "部隊",
    ),
    ("(常時):《(0)》本国を3回復する。", "本国"),
    (
        "(常時):《(0)》このターン、「水」を持たない全てのユニットは、「水」、+1/+1/+1を得る。",
        "得る",
    ),
    ("(自動A):「速攻」を持つ全ての自軍ユニットは、「速攻」を失い、「強襲」を得る。", "失い"),
    ("(自動A):このカードは、「速攻」を持たない場合、「速攻」、+1/+1/+1を得る。", "得る"),
    ("(自動A):防御力3以下の全ての自軍ユニットは、「速攻」、+1/+1/+1を得る。", "得る"),
    ("(自軍ターン):《(0)》敵軍ターン終了時に、カード1枚を引く。", "敵軍ターン終了時"),
    ("(自動D):敵軍ユニットがプレイされた場合、そのユニットをロールする。", "ロールする"),
    ("(自動D):このカードが場から離れた場合、このカードをロールする。", "ロールする"),
    ("(自動A):このカードが手札にある場合、全ての自軍ユニットは+1/+1/+1を得る。", "手札"),
    ("(常時):《(0)》敵軍プレイヤーに3ダメージを与える。", "敵軍プレイヤー"),
    ("(常時):《(0)》敵軍捨て山に3ダメージを与える。", "敵軍捨て山"),
    ("(常時):《(0)》手札1枚を破壊する。", "手札1枚"),
    ("(常時):《(0)》自軍ジャンクヤードにあるユニット1枚をロールする。", "ユニット1枚"),
    ("(自動D):このカードがプレイされた場合、カード1枚を引く。", "プレイされた"),
    ("(自動D):このカードが手札から廃棄された場合、カード1枚を引く。", "手札から"),
    ("(自動D):このカードが本国から捨て山に移った場合、カード1枚を引く。", "本国から"),
    ("(自動A):このカードは、合計国力-1してプレイできる。", "プレイできる"),
    ("(常時):《(0)》捨て山の上のカード1枚を廃棄する。", "捨て山"),
    ("(常時):《(0)》敵軍ユニット1枚を本国に移してシャッフルする。", "本国"),
    ("(自動A):全ての自軍コマンドは、合計国力-1を得る。", "全ての自軍コマンド"),
    ("(常時):《(0)》このターンに廃棄されたユニット1枚を手札に移す。", "このターンに廃棄された"),
    ("(常時):《(0)》このカードがジャンクヤードにある場合、カード1枚を引く。", "ジャンクヤード"),
    ("(自動A):このカードは、自軍ユニットを対象としたコマンドの対象にならない。", "対象とした"),
    ("(常時):《(0)》このカードがロール状態である限り、敵軍ユニット1枚は出撃できない。", "限り"),
    ("(自動A):敵軍は、(1)を支払わない限り、コマンドをプレイできない。", "支払わない"),
    ("(常時):《(0)》カード1枚を引く。この効果は無効にされない。", "無効にされない"),
    ("(常時):《(0)》カード1枚を引く。ただし、ユニットは対象にできない。", "対象にできない"),
    (
        "(常時):《(0)》手札1枚を選んで廃棄できる。廃棄できない場合、カード1枚を引く。",
        "廃棄できない",
    ),
    (
        "(常時):《(0)》自軍Gがある場合、カード1枚を引く。敵軍Gがある場合、カード2枚を引く。"
        "それ以外の場合、カード3枚を引く。",
        "それ以外の場合",
    ),
    (
        "(常時):《(0)》敵軍ユニット1枚を持ち主の手札に移す。自軍Gがある場合、そのユニットを、"
        "持ち主の手札に移す代わりに、ゲームから取り除く。",
        "手札に移す",
    ),
]


@pytest.fixture(scope="module")
def compiler() -> Compiler:
    return Compiler(load_pack("gundam-war"))


@pytest.mark.parametrize(("text", "marked"), REFUSED)
def test_it_is_refused_at_the_word(compiler: Compiler, text: str, marked: str) -> None:
    cells = {"id": Cell("t"), "type": Cell("UNIT"), "text": Cell(text)}
    card = compiler.card(SourceCard(cells, Location("t")))
    assert not card.compiled
    where = card.diagnostics[0].location
    assert marked in where.excerpt[where.marked.start : where.marked.end]


def test_a_command_is_no_host(compiler: Compiler) -> None:
    text = "(常時):セットされているオペレーション1枚を破壊する。"
    cells = {"id": Cell("t"), "type": Cell("COMMAND"), "text": Cell(text)}
    card = compiler.card(SourceCard(cells, Location("t")))
    assert [each.code for each in card.diagnostics] == ["ambiguous"]
