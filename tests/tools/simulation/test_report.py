"""What the balance report counts, and how it is shown."""

import re
from collections import Counter
from pathlib import Path

import pytest

from cardlang.compiler.decks import pack_decks
from cardlang.compiler.loader import Loader
from cardlang.packs.pack import built_in_games
from cardlang.runtime.match.session import Session
from cardlang.tools.simulation import game_seed
from cardlang.tools.simulation.games import play_out
from cardlang.tools.simulation.report import report
from cardlang.tools.simulation.run import run
from tests.commands import write
from tests.tools.simulation import race


def standing_out(found):
    return {
        (deck["name"], card["id"]): card["stands_out"]
        for deck in found["decks"]
        for card in deck["cards"]
        if card["stands_out"]
    }


def test_it_singles_out_a_card_that_is_too_strong(simulate):
    options = ("--games", 500, "--swap-seats", "--format", "json", "--html", "out/report.html")
    found = simulate("rigged", "even", *options).json
    assert standing_out(found) == {("rigged.txt", "STRONG"): "strong"}
    assert found["decks"][0]["won"]["low"] > 0.5
    page = Path("out/report.html").read_text("utf-8")
    (outliers,) = re.findall(r'<ul class="outliers">.*?</ul>', page, re.S)
    assert re.findall(r"名前\w+", outliers) == ["名前STRONG"]
    assert "得点を5得る。" in outliers


def test_equal_cards_do_not_stand_out_in_unequal_decks(simulate):
    found = simulate("quick", "even", "--games", 500, "--format", "json").json
    assert found["decks"][0]["won"]["low"] > 0.6
    assert all(card["effect"] for deck in found["decks"] for card in deck["cards"])
    assert standing_out(found) == {}


def test_wins_and_bots_follow_the_decks_when_seats_are_swapped(versus):
    fixed = versus("even", "slow", bots=("greedy", "random"))
    turned = versus("slow", "even", bots=("random", "greedy"))
    swapped = versus("even", "slow", bots=("greedy", "random"), swap_seats=True)
    games = [(fixed if number % 2 else turned).play(number) for number in range(1, 11)]
    assert [swapped.play(number) for number in range(1, 11)] == games
    found = report(swapped, run(swapped, 10), 10, ["even", "slow"])
    as_p1 = sum(game.result == "p1" for game in games[::2])
    as_p2 = sum(game.result == "p2" for game in games[1::2])
    even = found.decks[0]
    assert (even.won_as_p1.count, even.won_as_p2.count, even.won_as_p2.of) == (as_p1, as_p2, 5)
    assert found.wins == [as_p1 + as_p2, 10 - as_p1 - as_p2]
    assert {card.id for card in even.cards} == set("ABCDEF")


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_a_games_record_agrees_with_the_table_at_its_end(versus, bot):
    simulation, firsts = versus("rigged", "slow", bots=(bot, "random")), set()
    for number in range(1, 9):
        session = Session(simulation.game, simulation.parts, game_seed(0, number))
        play_out(session, simulation.bots, 1000)
        game, state = simulation.play(number), session.state
        assert game.first == (state.active.seat + state.turn - 1) % 2
        firsts.add(game.first)
        for player in state.players:
            out = [c for c in state.cards if c.owner is player and c.zone.name != "山札"]
            assert game.drawn[player.seat] == Counter(card.printed.id for card in out)
            played = {card.printed.id for card in out if card.zone.name != "手札"}
            assert set(game.played[player.seat]) == played
    assert firsts == {0, 1}


def test_the_figures_agree_with_the_games(versus):
    simulation = versus("rigged", "even")
    games = [simulation.play(number) for number in range(1, 41)]
    found = report(simulation, run(simulation, 40), 40, ["rigged", "even"])
    assert found.first_player.count == sum(game.result == f"p{game.first + 1}" for game in games)
    assert found.decks[0].won_going_first.of == sum(game.first == 0 for game in games)
    turns = sorted(game.turns for game in games)
    assert (found.length.p10, found.length.median, found.length.p90) == tuple(turns[3::16])
    (card,) = (card for card in found.decks[0].cards if card.id == "STRONG")
    drawn = [game.result for game in games if "STRONG" in game.drawn[0]]
    played = [game.result for game in games if "STRONG" in game.played[0]]
    assert (card.copies, card.drawn.count, card.played.count) == (3, len(drawn), len(played))
    assert card.won_when_drawn.count == drawn.count("p1")
    assert card.won_when_played.count == played.count("p1")


def test_a_card_that_is_searched_for_is_not_drawn(versus):
    simulation = versus("searching", "slow")
    games = [simulation.play(number) for number in range(1, 11)]
    assert any("SEARCH" in game.played[0] for game in games)
    for game in games:
        assert sum(game.drawn[0].values()) == 2 + (game.turns + (game.first == 0)) // 2


@pytest.mark.parametrize("name", built_in_games())
def test_every_pack_tells_who_began_and_what_was_drawn_and_played(name):
    decks = pack_decks(Loader(name, None, None).pack_for_folder(Path()))
    simulation = race.simulation(name, decks, max_decisions=150)
    game = simulation.play(1)
    session = Session(simulation.game, simulation.parts, game_seed(0, 1), narrated=True)
    play_out(session, simulation.bots, 150)
    assert game.decisions == len(session.answers)
    events = [each.versions[2] for each in session.sight.events]
    turn = next(e for e in events if e.kind == "reach" and "turn" in str(e.roles["moment"]))
    assert turn.actor == f"p{game.first + 1}"
    for seat in (0, 1):
        draws = [e for e in events if e.kind == "draw" and e.actor == f"p{seat + 1}"]
        assert sum(game.drawn[seat].values()) >= max(4, len(draws) // 2)
        assert game.played[seat]


def test_a_deck_that_always_goes_first_is_pointed_out(simulate, pack, tmp_path):
    folder = tmp_path / "fixed"
    race.write_pack(folder)
    write(folder / "game.yaml", race.GAME.replace("  scripted_opening: {period: 準備}\n", ""))
    write(folder / "game.rules", race.RULES.split("\n", 1)[1])
    options = ("--game", folder, "--games", 10)
    fixed = simulate("even", "slow", *options, "--no-swap-seats").out
    assert "#1 even.txt always went first" in fixed
    assert "always" not in simulate("even", "slow", *options).out
    assert "always" not in simulate("even", "slow", "--games", 10, "--no-swap-seats").out


@pytest.mark.parametrize(
    ("options", "swapped"), [([], True), (["--swap-seats"], True), (["--no-swap-seats"], False)]
)
def test_seats_are_swapped_unless_that_is_turned_off(simulate, options, swapped):
    found = simulate("even", "slow", "--games", 2, "--format", "json", *options).json
    assert found["swap_seats"] is swapped


def test_the_page_keeps_a_cards_words_as_text_and_fetches_nothing(simulate):
    name = "<script>alert(1)</script><img src=//x>"
    card = f"{{id: A, name: '{name}', type: 催し, text: '(自軍行動フェイズ):得点を2得る。'}}"
    cards = write("cards.yaml", f"cards:\n  - {card}\n")
    result = simulate("even", "slow", "--games", 5, "--set", cards, "--html", "report.html")
    page = Path("report.html").read_text("utf-8")
    assert name in result.out
    assert "&lt;script&gt;alert(1)&lt;/script&gt;" in page
    assert not re.search(r"<(script|img|link)|https?:|url\(", page)


def test_a_run_with_no_finished_game_has_a_report(simulate):
    options = ("--games", 2, "--max-decisions", 1, "--html", "report.html")
    assert "2 unfinished" in simulate("even", "slow", *options).out
    assert "2 unfinished" in Path("report.html").read_text("utf-8")


@pytest.mark.parametrize("target", ["folder", "file/report.html", "{pack}/even.txt"])
def test_a_page_that_cannot_be_written_is_refused_before_any_game(simulate, pack, target):
    Path("folder").mkdir()
    write("file", "")
    result = simulate("even", "slow", "--games", 1, "--html", target.format(pack=pack))
    assert (result.status, result.out) == (2, "")
    assert "error[unwritable-file]" in result.err
