"""Deck lists as people type them, and as other tools export them."""

from pathlib import Path

import pytest

from cardlang import load_game
from cardlang.compiler.decks import Table
from cardlang.compiler.loader import Loader
from tests.commands import write

DECKS = Path(__file__).parent / "decks"
NAMES = {
    "AA-1": "試作機",
    "AA-2": "試作機 x3",
    "AA-3": "《試作機》",
    "AA-4": "火 // 氷",
    "AA-5": "7 人の整備士",
    "AA-6": "試作機 (AA) 1",
    "AA-7": "作戦:",
    "AA-8": "切り札3枚",
    "AA-9": "改良機",
}
pytestmark = pytest.mark.usefixtures("cardlang")


def load(deck, game="gundam-war", sets=()):
    return Table(Loader(game), load_game(game), [deck], sets).decks[0]


def typed(text, more=""):
    rows = "".join(f"{key},{name},UNIT,\n" for key, name in NAMES.items())
    return load(
        write("deck.txt", text), sets=[write("set.csv", f"id,name,type,text\n{rows}{more}")]
    )


@pytest.mark.parametrize(
    ("name", "clean", "game"),
    [
        ("count-after", "clean", "gundam-war"),
        ("count-after-times", "clean", "gundam-war"),
        ("no-count", "clean", "gundam-war"),
        ("set-code", "clean", "gundam-war"),
        ("slashes", "clean", "gundam-war"),
        ("heading", "heading.clean", "evolution"),
    ],
)
def test_a_list_is_its_clean_one(cardlang, name, clean, game):
    deck = load(DECKS / f"{name}.txt", game)
    assert (deck.parts, deck.faults) == (load(DECKS / f"{clean}.txt", game).parts, [])
    assert cardlang("deck", DECKS / f"{name}.txt", "--game", game).status == 0
    pages = []
    for each in (name, clean):
        assert cardlang("print", DECKS / f"{each}.txt", "--game", game).status == 0
        pages.append(Path("cards.html").read_text("utf-8").partition("<article")[2])
    assert pages[0] == pages[1] != ""


@pytest.mark.parametrize(
    ("name", "game", "encoding"),
    [("clean.txt", "gundam-war", "cp932"), ("heading.txt", "evolution", "gbk")],
)
def test_a_list_in_its_languages_older_encoding(name, game, encoding):
    deck = load(write(name, (DECKS / name).read_text("utf-8"), encoding), game)
    assert (deck.parts, deck.faults) == (load(DECKS / name, game).parts, [])


@pytest.mark.parametrize(
    "line",
    [
        *("3 改良機", "3x 改良機", "x3 改良機", "3枚 改良機", "3改良機", "3,改良機"),
        *("改良機 x3", "改良機×3", "改良機　×３", "改良機 3枚", "改良機3枚", "改良機\t3"),
        *("3 改良機 // 切り札", "改良機 x3 # 切り札", "// 2 試作機\n3 改良機"),
        *("3 《改良機》", "3枚 《改良機》", "《改良機》×3", "3 「改良機」"),
        *("3 改良機 (AA) 9", "3 [AA] 改良機", "3 AA-9 改良機", "改良機 (AA-9) x3"),
        *("Deck\n3 改良機", "メイン (3枚)\n3 改良機", "Main:\n3 改良機", "改良機\n" * 3),
    ],
)
def test_three_copies(line):
    deck = typed(line)
    assert (deck.parts, deck.faults) == ({"main": ["AA-9"] * 3}, [])


@pytest.mark.parametrize(("key", "name"), NAMES.items())
def test_a_name_that_looks_marked_stays_whole(key, name):
    deck = typed(f"{name}\n2 {name}\n{name} ×4\n1 {name} // メモ\n")
    assert (deck.parts, deck.faults) == ({"main": [key] * 8}, [])


def test_a_set_code_chooses_among_cards_of_one_name():
    deck = typed("1 改良機 (BB) 1\n1 改良機 (AA)\n1 改良機", more="BB-001,改良機,UNIT,速攻\n")
    assert deck.parts == {"main": ["BB-001", "AA-9"]}
    assert [(each.code, each.location.line) for each in deck.faults] == [("ambiguous-card", 3)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("3 AA-1 改良機", "unknown-card"),
        ("改造機 x3", "unknown-card"),
        ("改良機 x0", "bad-deck-line"),
        ("Sideboard:\n1 改良機", "unknown-part"),
        ("改良機 x2001", "deck-size"),
    ],
)
def test_a_line_that_cannot_be_meant_is_refused(text, code):
    deck = typed(text)
    assert (deck.parts, [each.code for each in deck.faults]) == ({}, [code])
