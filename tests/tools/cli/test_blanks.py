import io
from pathlib import Path

import pytest

from tests.commands import DRAW, NONSENSE, read_json, write, write_set

NOTICE = "These cards do not compile, and play with no text: BAD\n"
DECKS = ("deck.txt", "deck.txt", "--set", "set.yaml")


@pytest.fixture(autouse=True)
def files(cardlang):
    write_set(GOOD=DRAW, BAD=f"{DRAW}\n{NONSENSE}", UNUSED=NONSENSE)
    write("deck.txt", "10 GOOD\n10 BAD\n")


@pytest.mark.parametrize("command", ["deck", "play", "simulate"])
def test_it_is_not_the_default_and_the_refusal_names_it(cardlang, command):
    result = cardlang(command, *DECKS[command == "deck" :])
    assert result.status == 1 and "--blank-uncompiled" in result.out + result.err


def test_deck_lists_the_blanked_cards(cardlang):
    assert NOTICE in cardlang("deck", *DECKS[1:], "--blank-uncompiled").out
    found = cardlang("deck", *DECKS[1:], "--blank-uncompiled", "--format", "json").json
    assert found["blanked"] == ["BAD"]
    assert "uncompiled" not in {each["code"] for each in found["diagnostics"]}


def test_every_report_lists_them_and_none_of_their_text_works(cardlang):
    options = (*DECKS, "--blank-uncompiled", "--games", 2)
    assert NOTICE in cardlang("simulate", *options, "--html", "page.html").out
    assert NOTICE.strip() in Path("page.html").read_text("utf-8")
    report = cardlang("simulate", *options, "--format", "json").json
    assert report["blanked"] == ["BAD"]
    assert "GOOD" in str(report["clauses"]) and "BAD" not in str(report["clauses"])


def test_a_saved_match_lists_them_and_resumes(cardlang, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("save match.json\nquit\n"))
    assert NOTICE in cardlang("play", *DECKS, "--blank-uncompiled", "--seed", 1).out
    assert read_json("match.json")["replay"]["blanked"] == ["BAD"]
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    resumed = cardlang("play", "--resume", "match.json")
    assert resumed.status == 0 and NOTICE in resumed.out


def test_a_faulty_field_is_still_refused(cardlang):
    write("set.yaml", "game: gundam-war\ncards:\n- {id: BAD, type: UNIT, 色: 桃}\n")
    write("deck.txt", "10 BAD\n")
    result = cardlang("simulate", *DECKS, "--blank-uncompiled")
    assert result.status == 1 and "桃" in result.err and "--blank-uncompiled" not in result.err
