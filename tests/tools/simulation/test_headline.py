"""What the balance page says before its tables."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from cardlang.compiler.decks import Table
from cardlang.compiler.loader import Loader
from cardlang.files.paths import distinct_names
from cardlang.packs.pack import load_pack
from cardlang.tools.simulation import Simulation, summary
from cardlang.tools.simulation.estimates import Effect
from cardlang.tools.simulation.page import page
from cardlang.tools.simulation.report import Length, report
from cardlang.tools.simulation.tally import Tally


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    pack, short = load_pack("abcd"), tmp_path_factory.mktemp("decks") / "short.txt"
    short.write_text("3 炎のクリスタル", encoding="utf-8")
    return Table(Loader(), pack, [pack.files("decks/*.txt")[0], short], [])


@pytest.fixture(scope="module")
def empty(table):
    parts = [deck.parts for deck in table.decks]
    simulation = Simulation(table.source, parts, 1, ("random", "random"), 10, True)
    return report(simulation, Tally(), 0, ["a", "b"])


@pytest.mark.parametrize(
    ("wins", "opening"),
    [
        ([70, 30], "#1 a is stronger"),
        ([30, 70], "#2 b is stronger"),
        ([55, 45], "It is too close to call"),
        ([2, 0], "It is too close to call"),
        ([0, 0], "No game had a winner"),
    ],
)
def test_one_sentence_says_which_deck_is_stronger(empty, wins, opening):
    assert summary.headline(replace(empty, wins=wins)).startswith(opening)


def test_an_illegal_deck_and_many_unfinished_games_are_flagged(table, empty):
    broken = [table.broken_rules(deck) for deck in table.decks]
    flagged = page(replace(empty, games=100, unfinished=30), table.game, broken)
    assert "#2 b is not a legal deck" in flagged and "#1 a is not" not in flagged
    assert "30 of 100 games did not finish" in flagged
    assert "did not finish" not in page(replace(empty, games=100, unfinished=3), table.game)


def test_decks_with_one_file_name_are_told_apart_by_their_folders():
    paths = [Path(each) for each in ("x/red/deck.txt", "x/blue/deck.txt", "x/own.txt", "x/own.txt")]
    assert distinct_names(paths) == ["red/deck.txt", "blue/deck.txt", "own.txt", "own.txt"]


def test_the_page_says_how_many_cards_could_be_judged(table, empty):
    """A card that is only made in play is in no deck, and does not count."""
    first, second = empty.decks
    effect, total = Effect(0.1, 0.05, 0.15), len(first.cards) + len(second.cards)
    made = replace(first.cards[0], copies=0, effect=effect)
    cards = [*(replace(each, effect=effect) for each in first.cards[:2]), *first.cards[2:], made]
    length = Length(**dict.fromkeys(Length.__struct_fields__, 1) | {"counts": [(1, 1)]})
    played = replace(empty, decks=[replace(first, cards=cards), second], length=length, wins=[1, 0])
    assert f"2 of the decks&#39; {total} cards could be judged." in page(played, table.game)
    assert summary.judged(empty) == f"0 of the decks' {total} cards could be judged."
