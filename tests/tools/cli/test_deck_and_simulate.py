"""`cardlang deck` and `cardlang simulate`."""

import re

import pytest

from cardlang.packs.pack import built_in_games
from tests.commands import Runner, write

ABCD = built_in_games()["abcd"]
SET = """\
game: abcd
cards:
  - {id: A, name: 衛兵（改）, type: クリーチャー, Atk: 3, HP: 3}
  - {id: B, name: 伝令, type: クリーチャー, text: デッキ投入不可}
  - {id: C, name: 誤植, type: クリーチャー, text: 月を眺める。}
  - {id: D, name: 双子, type: クリーチャー, Atk: 1}
  - {id: E, name: 双子, type: クリーチャー, Atk: 2}
"""
CRYSTALS = "36 炎のクリスタル\n"


@pytest.fixture
def cardlang(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDLANG_TRACEBACK", "1")
    write("set.yaml", SET)
    return Runner(capsys)


def check(cardlang, text, *more):
    return cardlang("deck", write("deck.txt", text), "--set", "set.yaml", *more)


def test_a_legal_deck_passes_whatever_else_is_in_the_set(cardlang):
    result = check(cardlang, CRYSTALS + "4 衛兵(改)\n")
    assert (result.status, result.out, result.err) == (0, "deck.txt is legal: 40 cards\n", "")


def test_each_broken_rule_is_named_with_its_line_and_the_decks(cardlang):
    result = check(cardlang, "3 A\n1 B\n2 衛兵（改）\n", "--format", "json")
    assert result.status == 1
    clauses = (ABCD / "deck.rules").read_text("utf-8").split("\n")
    found = {}
    for each in result.json["diagnostics"]:
        rule, line = re.search(r"rule (\S+), .*deck\.rules:(\d+)", each["message"]).groups()
        assert rule in clauses[int(line) - 1]
        found[rule] = each["line"]
    assert found == {"デッキの枚数": 1, "同名カード": 3, "デッキ投入不可": 2}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("4 衛兵改）", "unknown-card"),
        ("4 誤植", "uncompiled"),
        ("4 双子", "ambiguous-card"),
        ("[予備]\n4 A", "unknown-part"),
        ("衛兵改", "unknown-card"),
    ],
)
def test_a_faulty_line_is_named_and_is_no_reason_to_call_the_deck_short(cardlang, line, code):
    result = check(cardlang, CRYSTALS + line, "--format", "json")
    first, *rest = result.json["diagnostics"]
    assert (result.status, first["code"], first["line"]) == (1, code, 2)
    assert all(each["file"] == "set.yaml" for each in rest)


def test_a_huge_deck_is_refused(cardlang):
    assert "at most" in check(cardlang, "900000 A\n").out


def test_a_missing_deck_or_game_is_unusable(cardlang):
    assert cardlang("deck", "nothing.txt", "--game", "abcd").status == 2
    assert cardlang("deck", write("deck.txt", CRYSTALS)).status == 2
    assert cardlang("simulate", "deck.txt", "--game", "abcd").status == 2


def test_simulate_names_a_card_that_does_not_compile(cardlang):
    deck = write("deck.txt", CRYSTALS + "4 誤植\n")
    result = cardlang("simulate", deck, deck, "--set", "set.yaml")
    assert result.status == 1
    assert result.err.count("誤植 (C) does not compile") == 1


def test_simulate_plays_an_illegal_deck_with_a_warning(cardlang):
    deck = write("deck.txt", "8 A\n")
    result = cardlang("simulate", deck, deck, "--set", "set.yaml", "--games", 1, "--format", "json")
    assert (result.status, result.json["games"], result.json["unfinished"]) == (0, 1, 0)
    assert "warning[deck-rule]" in result.err


def test_a_run_depends_on_its_seed_and_not_on_its_jobs(cardlang):
    def run(*more):
        summary = cardlang(
            "simulate", "-g", "evolution", "--games", 3, "--format", "json", *more
        ).json
        assert sum(summary["wins"]) + summary["draws"] + summary["unfinished"] == 3
        return summary | {"seconds": 0}

    assert run("--seed", 3) == run("--seed", 3, "--jobs", 2) != run("--seed", 4)


def test_a_game_that_is_stopped_counts_as_unfinished(cardlang):
    arguments = ("-g", "abcd", "--games", 2, "--max-decisions", 5, "--format", "json")
    summary = cardlang("simulate", *arguments).json
    assert (summary["wins"], summary["unfinished"], summary["decisions"]) == ([0, 0], 2, 10)
