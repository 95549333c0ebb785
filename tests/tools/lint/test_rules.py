"""Hits and near misses beyond each rule's own samples. All cards are house-made."""

import pytest

from cardlang.tools.lint.registry import MAX_FINDINGS
from tests.tools.lint.samples import codes, lint, values

GW, NEXA, EVOLUTION, INFANTRY = "gundam-war", "gundam-war-nexa", "evolution", "armored-infantry"
USE = "(常時):《(1)》"
HANDSHAKE = "敵軍プレイヤーと握手する。"

FIXED = [
    (GW, "near-miss", USE + "敵軍本国に2ダメー[シ/ジ]を与える。"),
    (GW, "near-miss", USE + "敵軍ユニ[/ッ]ト1枚を破壊する。"),
    (GW, "near-miss", USE + "敵軍ユニット1枚を破[懐/壊]する。"),
    (GW, "near-miss", USE + "敵[群/軍]ユニット1枚を破壊する。"),
    (GW, "near-miss", USE + "[力/カ]ード1枚を引く。"),
    (GW, "near-miss", USE + "敵軍ユニット1枚を[口/ロ]ールする。"),
    (GW, "near-miss", USE + "自軍ジャ[クン/ンク]ヤードにあるユニット1枚を手札に移す。"),
    (GW, "near-miss", USE + "キャラがセットされて[/い]ない敵軍ユニット1枚を破壊する。"),
    (GW, "near-miss", "高機[同/動]"),
    (NEXA, "near-miss", "『常[住/駐]』:このカードは、+1/+1/+1を得る。"),
    (GW, "missing-particle", USE + "敵軍ユニット1枚[/を]破壊する。"),
    (GW, "missing-particle", USE + "敵軍ユニット1枚[/に]2ダメージを与える。"),
    (GW, "missing-particle", USE + "カード1枚を引く事[/が]できる。"),
    (GW, "doubled", USE + "敵軍ユニット1枚を[を/]破壊する。"),
    (GW, "doubled", USE + "敵軍ユニット[ユニット/]1枚を破壊する。"),
    (GW, "doubled", USE + "カード1枚を引く。[。/]"),
    (GW, "unmatched-bracket", "(常時):《(1)[/》]カード1枚を引く。"),
    (GW, "unmatched-bracket", "(常時[/)]:《(1)》カード1枚を引く。"),
    (GW, "unmatched-bracket", "(常時)[)/]:《(1)》カード1枚を引く。"),
    (GW, "unmatched-bracket", USE + "カード1枚を引く。\n[/(]注:個別には選択できない)"),
    (NEXA, "unmatched-bracket", "(常時)〔1[)/〕]:カード1枚を引く。"),
    (NEXA, "unmatched-bracket", "『起動[」/』]:このカードが場に出た場合、カード1枚を引く。"),
    (GW, "missing-particle", USE + "「NT」を持つ、敵軍キャラ1枚[/を]ロールする。"),
    (GW, "look-alike", "(常時):《(X)》カード[Χ/X]枚を引く。"),
    (GW, "look-alike", USE + "敵軍[ﾕﾆｯﾄ/ユニット]1枚を破壊する。"),
    (GW, "look-alike", USE + "カ[―/ー]ド1枚を引く。"),
    (GW, "look-alike", USE + "カード[\u200b/]1枚を引く。"),
    (GW, "look-alike", "(常時)[;/:]《(1)》カード1枚を引く。"),
    (GW, "mixed-width", USE + "敵軍本国に1[０/0]ダメージを与える。"),
    (GW, "stray-space", USE + "敵軍ユニ[ /]ット1枚を破壊する。"),
    (GW, "punctuation", USE + "カード1枚を引く[、/。]"),
    (NEXA, "colon", "(常時)〔1〕[/：]カード1枚を引く。"),
    (INFANTRY, "wrong-bracket", "[「横置」/『横置』]→抽1张牌。"),
    (INFANTRY, "wrong-bracket", "[【重装甲】/〖重装甲〗]"),
    (INFANTRY, "traditional", "『[橫/横]置』→抽1张牌。"),
    (INFANTRY, "near-miss", "〖重装[申/甲]〗"),
    (INFANTRY, "near-miss", "『横[直/置]』→抽1张牌。"),
]


def typed_and_meant(sample):
    """`a[b/c]d` is abd as typed, and acd as meant."""
    before, _, rest = sample.partition("[")
    change, _, after = rest.partition("]")
    return (before + each + after for each in change.split("/"))


@pytest.mark.parametrize(("game", "code", "sample"), FIXED)
def test_an_evident_typo_is_located_and_fixed(tmp_path, game, code, sample):
    typed, meant = typed_and_meant(sample)
    [problem] = lint(tmp_path, [typed], game).problems
    assert (problem.diagnostic.code, problem.span.start) == (code, sample.index("["))
    fixed = lint(tmp_path, [typed], game, fixing=True)
    assert (values(fixed)[0]["text"], codes(fixed)) == (meant, [])


@pytest.mark.parametrize(
    "sample",
    [
        f"{USE}{HANDSHAKE}敵軍ユニ[ツ/ッ]ト1枚を破壊する。",
        f"{USE}敵軍ユニ[ツ/ッ]ト1枚と握手する。",
        f"{USE}{HANDSHAKE}その場合、カード1枚[/を]引く。",
    ],
)
def test_a_typo_is_fixed_on_a_card_that_fails_for_another_reason(tmp_path, sample):
    typed, meant = typed_and_meant(sample)
    fixed = lint(tmp_path, [typed], fixing=True)
    assert (values(fixed)[0]["text"], codes(fixed)) == (meant, ["unsupported"])


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (USE + "軍ユニット1枚を破壊する。", "near-miss", ["自軍", "敵軍"]),
        (USE + "敵軍ユニット1枚を破棄する。", "near-miss", ["廃棄", "破壊"]),
        (USE + "敵軍ユニット1枚を。", "punctuation", ["を"]),
    ],
)
def test_a_guess_is_shown_and_not_applied(tmp_path, text, code, words):
    linter = lint(tmp_path, [text], fixing=True)
    [problem] = linter.problems
    assert (problem.diagnostic.code, problem.diagnostic.severity) == (code, "error")
    assert all(word in problem.diagnostic.message for word in words)
    assert values(linter)[0]["text"] == text


@pytest.mark.parametrize(
    "text",
    [
        USE + HANDSHAKE,
        USE + "敵軍ユニット1枚を破砕する。",
        USE + "敵軍ユニット1枚をリロードする。",
        USE + "ダイス1個を振る。",
        USE + "カードを2つの山に取り分ける。",
        USE + "この効果を使用した軍は、常に手札を取らない。",
    ],
)
def test_valid_text_that_is_not_supported_is_no_typo(tmp_path, text):
    [problem] = lint(tmp_path, [text]).problems
    assert problem.diagnostic.code == "unsupported"
    assert problem.diagnostic.message.startswith("not supported yet")


@pytest.mark.parametrize(
    "text",
    [
        USE + "カードを1枚引く。",
        USE + "自軍本国を3回復する。",
        USE + "敵軍「ののはら号」1枚を破壊する。",
        USE + "敵軍「ユニツト」1枚を破壊する。",
        USE + "敵軍「Ζフライヤー」1枚を破壊する。",
        "【(自動A):このカードは、+1/±0/±0を得る】",
    ],
)
def test_near_misses_are_clean(tmp_path, text):
    assert codes(lint(tmp_path, [text])) == []


def test_one_cell_cannot_flood_the_report(tmp_path):
    assert 0 < len(lint(tmp_path, ["「" * 9000]).problems) <= MAX_FINDINGS + 1


def test_a_typo_is_an_error_only_if_it_stops_the_card(tmp_path):
    linter = lint(tmp_path, [USE + "敵軍ユニツト1 枚を破壊する。"])
    assert [each.diagnostic.severity for each in linter.problems] == ["error", "warning"]


@pytest.mark.parametrize(
    ("code", "card"),
    [
        ("empty-selection", USE + "自軍敵軍ユニット1枚を破壊する。"),
        ("empty-selection", USE + "「NT」を持つ、「NT」を持たない敵軍キャラ1枚を破壊する。"),
        (
            "empty-selection",
            USE + "自軍ジャンクヤードにある、防御力3以下のコマンド1枚を手札に移す。",
        ),
        ("empty-selection", USE + "敵軍ユニット3~1枚を破壊する。"),
        ("impossible-timing", "(リロールフェイズ)BF:《(1)》カード1枚を引く。"),
        ("impossible-timing", "(自軍ターン):《(1)》敵軍ターン中に、カード1枚を引く。"),
        (
            "meaningless",
            "{type: COMMAND, text: '(自動D):このカードが場に出た場合、カード1枚を引く。'}",
        ),
        ("impossible-timing", "(昼寝フェイズ):《(1)》カード1枚を引く。"),
        ("keyword-argument", "範囲兵器"),
        ("keyword-argument", "速攻(2)"),
        ("unknown-keyword", "速攻 超加速"),
    ],
)
def test_meaning(tmp_path, code, card):
    assert codes(lint(tmp_path, [card])) == [code]


@pytest.mark.parametrize(
    ("name", "named", "reported"),
    [
        ("マックスウェル号", "マクスウェル号", True),
        ("リヴァイヴ", "リヴァイブ", True),
        ("3兄弟", "三兄弟", True),
        ("ロケット号", "ロケツト号", True),
        ("フライヤーX1", "フライヤーX2", False),
        ("フライヤー", "フライヤー改", False),
        ("ハト", "ハチ", False),
    ],
)
def test_near_names(tmp_path, name, named, reported):
    cards = [f"{{name: {name}}}", f"{USE}自軍「{named}」1枚をリロールする。"]
    assert codes(lint(tmp_path, cards)) == ["near-name"] * reported


def test_versions_under_one_name_are_no_mistake_in_a_set_that_has_many(tmp_path):
    cards = [
        f"{{name: 機体{name}, 色: {colour}, text: '{USE}カード{count}枚を引く。'}}"
        for name in "ABCDEFGH"
        for count, colour in ((1, "青"), (2, "赤"))
    ]
    assert codes(lint(tmp_path, cards)) == []
