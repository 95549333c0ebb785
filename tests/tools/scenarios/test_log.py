"""`cardlang test -v` prints a log with every change."""

import json

import pytest

from tests.commands import write

PUMP = "(常時):《(0)》このカードは、ターン終了時まで「速攻」と+2/±0/±0を得る。"
USE, NEXT_TURN = {"p1": "use", "card": "f"}, {"advance": "next turn"}


def unit(label, text=""):
    return {"as": label, "type": "UNIT", "格闘力": 2, "射撃力": 1, "防御力": 3, "text": text}


@pytest.fixture
def log(cardlang):
    def run(text, *steps, foe="", options=("-v",)):
        given = {"p1": {"配備エリア": [unit("f", text)]}, "p2": {"配備エリア": [unit("e", foe)]}}
        scenario = {"name": "s", "given": {"at": "配備フェイズ"} | given, "when": list(steps)}
        whole = {"game": "gundam-war", "scenarios": [scenario]}
        write("log.yaml", json.dumps(whole, ensure_ascii=False))
        result = cardlang("test", "log.yaml", *options)
        assert result.status == 0, result.out
        return [line[4:] for line in result.out.splitlines()[1:-2]]

    return run


def changes(lines):
    return [line.strip()[2:] for line in lines if line.strip().startswith("- ")]


def test_a_lasting_effect_is_told_as_it_begins_and_as_it_ends(log):
    assert log(PUMP, USE, NEXT_TURN) == [
        "step 1: {p1: use, card: f}",
        f"  f: {PUMP}",
        "    - f is used",
        "    - f gains 速攻",
        "    - f: 格闘力 2 → 4",
        "step 2: {advance: next turn}",
        f"  - an effect of f ends: {PUMP}",
        "  - f loses 速攻",
        "  - f: 格闘力 4 → 2",
    ]


def test_a_passing_scenario_has_no_log_unless_it_is_asked_for(log):
    assert log(PUMP, USE, options=()) == []


def test_nothing_is_told_when_nothing_changes(log):
    steady = "速攻\n(自動A):このカードは、+1/±0/±0を得る。"
    assert log(steady, NEXT_TURN) == ["- f: 格闘力 2 → 3", "step 1: {advance: next turn}"]


def test_a_continuous_effect_is_told_when_its_condition_comes_true(log):
    text = "(自動A):このカードがロール状態の場合、このカードは、±0/±0/+2を得る。"
    text += "\n(常時):《R》カード1枚を引く。"
    assert changes(log(text, USE))[:2] == ["f is now ロール状態", "f: 防御力 3 → 5"]


@pytest.mark.parametrize(
    ("effect", "lines"),
    [
        (
            "このカードは、ターン終了時まで「(常時):《R》カード1枚を引く」を得る。",
            ["f gains 「(常時):《R》カード1枚を引く」"],
        ),
        ("このカードは、ターン終了時まで「特徴:エース」を得る。", ["f gains 特徴:エース"]),
        (
            "このカードの上に+1/+1/+1コイン1個を乗せる。",
            ["f: +1/+1/+1 coins 0 → 1", "f: 格闘力 2 → 3, 射撃力 1 → 2, 防御力 3 → 4"],
        ),
        ("敵軍ユニット1枚のテキストは、ターン終了時まで無効になる。", ["e loses 速攻"]),
        ("敵軍ユニット1枚をロールする。", ["e is now ロール状態"]),
        ("敵軍ユニット1枚に2ダメージを与える。", ["2 damage to e", "e: damage 0 → 2"]),
        ("このターン、敵軍ユニット1枚は、リロールできない。", ["a lasting effect begins"]),
        ("ターン終了時に、カード1枚を引く。", ["an effect now waits for its moment"]),
    ],
)
def test_each_kind_of_change_has_its_line(log, effect, lines):
    told = changes(log(f"(常時):《(0)》{effect}", USE, foe="速攻"))
    assert told == ["f is used", *lines]


def test_a_change_is_told_before_what_it_leads_to(log):
    text = "(常時):《(0)》敵軍ユニット1枚は、ターン終了時まで±0/±0/-3を得る。"
    assert changes(log(text, USE))[1:3] == ["e: 防御力 3 → 0", "e is destroyed"]


@pytest.mark.parametrize(("code", "line"), [("ja", "f が 速攻 を得る"), ("zh", "f 获得 速攻")])
def test_the_log_is_translated(log, monkeypatch, code, line):
    monkeypatch.setenv("CARDLANG_LANG", code)
    assert line in changes(log(PUMP, USE))
