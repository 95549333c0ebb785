import runpy
import unicodedata
from pathlib import Path

import pytest

from cardlang.compiler.cards import Compiler
from tests.commands import DRAW, NONSENSE, ZAP, read_json, write, write_set


def compiled_ids():
    return list(runpy.run_path("out.py")["GAME"].cards)


def test_a_set_becomes_a_module(cardlang):
    result = cardlang("compile", write_set(a=ZAP, b=DRAW), "-o", "out.py")
    assert (result.status, result.err) == (0, "")
    assert "100.0%" in result.out
    assert compiled_ids() == ["a", "b"]


def old_module(cardlang):
    cardlang("compile", write_set(old=ZAP), "-o", "out.py")
    return Path("out.py").read_bytes()


def test_an_error_leaves_the_old_module_alone(cardlang):
    old = old_module(cardlang)
    result = cardlang("compile", write_set(a=ZAP, b=NONSENSE), "-o", "out.py")
    assert result.status == 1
    assert "set.yaml:8:" in result.err and "(b)" in result.err
    assert Path("out.py").read_bytes() == old


def test_keep_going_leaves_out_each_failed_card_and_reports_them_all(cardlang):
    cards = write_set(a=NONSENSE, b=ZAP, c=NONSENSE)
    result = cardlang("compile", cards, "-o", "out.py", "--keep-going", "--report", "r.json")
    assert result.status == 1
    assert compiled_ids() == ["b"]
    report = read_json("r.json")["cards"]
    assert [(card["id"], card["compiled"]) for card in report] == [
        ("a", False),
        ("b", True),
        ("c", False),
    ]
    assert [card["diagnostics"][0]["line"] for card in report[::2]] == [5, 11]


def test_coverage_counts_only_cards_with_a_sentence(cardlang):
    cards = write_set(a=ZAP, b=NONSENSE, c="", d="クイック", e="ホゲホゲ")
    result = cardlang("compile", cards, "-o", "out.py")
    assert "Compiled 3 of 5 cards" in result.out
    assert "50.0% (1 of the 2" in result.out


def test_failures_are_grouped_by_cause_commonest_first(cardlang):
    cards = write_set(a=NONSENSE.replace("ホゲ", "ピヨ"), b=NONSENSE, c=NONSENSE)
    result = cardlang("compile", cards, "-o", "out.py", "--report", "r.json")
    assert [each["cards"] for each in read_json("r.json")["blockers"]] == [["b", "c"], ["a"]]
    assert "《(1)》>>ホゲホゲ<<1枚" in result.out


def test_a_card_that_cannot_be_read_counts_as_failed(cardlang):
    table = write("set.csv", f"id,type,text\na,UNIT,{ZAP}\nb,UNIT,{ZAP},extra\n")
    result = cardlang("compile", table, "-g", "gundam-war", "-o", "out.py", "--report", "r.json")
    assert result.status == 1 and "50.0%" in result.out
    assert [card["compiled"] for card in read_json("r.json")["cards"]] == [True, False]


def test_a_repeated_id_does_not_replace_the_first_card(cardlang):
    first, second = write_set("1.yaml", a=ZAP), write_set("2.yaml", a=DRAW)
    result = cardlang("compile", first, second, "-o", "out.py")
    assert result.status == 1 and "already the id of the card at 1.yaml:3" in result.err


def test_a_crash_on_one_card_hides_nothing_about_the_others(cardlang, monkeypatch, compilations):
    card = Compiler.card
    monkeypatch.setattr(
        Compiler, "card", lambda self, c, *more: 1 / 0 if c.id == "a" else card(self, c, *more)
    )
    result = cardlang(
        "compile", write_set(a=ZAP, b=NONSENSE, c=ZAP), "-o", "out.py", "--keep-going"
    )
    assert "error[internal]" in result.err and "ホゲホゲ" in result.err
    assert compiled_ids() == ["c"]


@pytest.mark.parametrize(
    ("name", "text"), [("set.yaml", "cards: []\n"), ("set.csv", "id,name,type,text\n")]
)
def test_an_empty_set_is_reported_and_replaces_no_module(cardlang, name, text):
    result = cardlang(
        "compile", write(name, text), "-g", "gundam-war", "-o", "o.py", "--keep-going"
    )
    assert result.status == 1 and "no cards" in result.err
    assert not Path("o.py").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing.yaml -o out.py", "cannot read"),
        ("missing.csv -o out.py", "cannot read"),
        ("set.yaml -o out.py --game chess", "there is no game chess"),
        ("set.csv -o out.py", "--game"),
        ("set.yaml", "--output"),
        ("set.yaml -o set.yaml", "named twice"),
        ("set.yaml -o set.csv/out.py", "cannot write"),
        ("set.yaml -o out.py --baseline set.csv", "baseline cannot be read"),
        ("set.yaml nexa.yaml -o out.py", "this set is for gundam-war-nexa"),
    ],
)
def test_a_wrong_call_exits_2(cardlang, arguments, message):
    write_set(a=ZAP)
    write_set("nexa.yaml", "gundam-war-nexa", b="")
    write("set.csv", "id,type,text\na,UNIT,\n")
    result = cardlang("compile", *arguments.split())
    assert result.status == 2 and message in result.err


def test_decomposed_kana_compile_alike_and_are_located_as_typed(cardlang):
    cardlang("compile", write_set(a=ZAP), "-o", "clean.py")
    typed = unicodedata.normalize("NFD", ZAP + "ホゲホゲ")
    cards = write_set(a=unicodedata.normalize("NFD", ZAP), b=typed)
    cardlang("compile", cards, "-o", "out.py", "--keep-going", "--report", "r.json")
    assert Path("out.py").read_bytes() == Path("clean.py").read_bytes()
    [error] = read_json("r.json")["cards"][1]["diagnostics"]
    assert error["column"] == len('    text: "') + typed.index("ホ") + 1


@pytest.mark.parametrize(
    "text",
    [
        "cards: " + "[" * 100_000,
        "a: &a [x, x]\n" + "".join(f"k{n}: &a [*a, *a]\n" for n in range(40)),
        "cards: [{id: a, type: UNIT, text: " + "あ" * 10_001 + "}]",
        "cards: [{id: a, type: COMMAND, text: '(常時):カード" + "9" * 5000 + "枚を引く。'}]",
    ],
    ids=["nesting", "aliases", "length", "number"],
)
def test_input_past_a_limit_leaves_the_old_module_alone(cardlang, text):
    old = old_module(cardlang)
    result = cardlang("compile", write("set.yaml", text), "-g", "gundam-war", "-o", "out.py")
    assert result.status > 0 and "error[limit]" in result.err
    assert Path("out.py").read_bytes() == old


def test_the_game_option_overrides_the_files(cardlang):
    cards = write_set(game="chess", a=ZAP)
    assert cardlang("compile", cards, "-o", "out.py", "--game", "gundam-war").status == 0


def test_settings_name_the_game_and_map_columns(cardlang):
    write("cardlang.toml", 'game = "gundam-war"\n[columns]\n"能力欄" = "text"\nKind = "type"\n')
    table = write("sets/set.csv", f"id,Kind,能力欄\na,UNIT,{ZAP}\n")
    assert "1 of the 1" in cardlang("compile", table, "-o", "out.py").out


@pytest.mark.parametrize("text", ["game = \n", "gmae = 'x'", "[columns]\na = 'txet'"])
def test_bad_settings_are_refused(cardlang, text):
    write("cardlang.toml", text)
    result = cardlang("compile", write_set(a=ZAP), "-o", "out.py")
    assert result.status == 2 and "cardlang.toml:1" in result.err


class TestBaseline:
    @pytest.fixture
    def again(self, cardlang):
        cards = write_set(a=ZAP, b=NONSENSE, c=DRAW)
        cardlang("compile", cards, "-o", "out.py", "--report", "old.json")
        return lambda **texts: cardlang(
            "compile", write_set(**texts), "-o", "out.py", "--baseline", "old.json"
        )

    def test_known_failures_are_no_error(self, again):
        result = again(a=ZAP, b=NONSENSE, c=DRAW)
        assert (result.status, result.err) == (0, "")
        assert "Nothing differs" in result.out
        assert compiled_ids() == ["a", "c"]

    def test_new_failures_are(self, again):
        result = again(a=NONSENSE, b=NONSENSE, c=DRAW, d=NONSENSE)
        assert result.status == 1 and "(b)" not in result.err
        assert "Newly failing (2):\n  a\n  d\n" in result.out

    def test_errata_are_listed_and_respellings_are_not(self, again):
        result = again(a=ZAP.replace("2", "3"), b=ZAP, c=DRAW.replace("1", "１"))
        assert result.status == 0
        assert "Newly compiling (1):\n  b\nChanged behaviour (1):\n  a\n" in result.out
        before, after = (e for e in result.out.splitlines() if "▶" in e)
        assert before.split()[0] == "before:" and "2点のダメージ" in before
        assert after.split()[0] == "after:" and "3点のダメージ" in after

    def test_cards_that_are_gone_are_listed(self, again):
        assert "No longer in the set (2):\n  b\n  c\n" in again(a=ZAP).out
