"""The greedy bot: what it finds in a pack, what it sees, and how it plays."""

import os
import random
import subprocess
import sys
from contextlib import contextmanager

import pytest

from cardlang.runtime import GreedyBot, Match, RandomBot
from cardlang.runtime.bots.greedy.bot import greedy_answer
from cardlang.runtime.bots.greedy.outlook import Outlook
from cardlang.runtime.bots.greedy.stakes import Stakes
from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.core.chance import Chance
from cardlang.runtime.core.things import Card
from tests.bench.bots import greedy_won
from tests.runtime.match.invariants import GAMES, start, table


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("abcd", {("HP", 0, False), ("ライブラリ", 0, False)}),
        ("armored-infantry", set()),
        ("evolution", {("位阶", 0, False), ("位阶", 12, True), ("牌库", -1, False)}),
        ("gundam-war", {("本国", 0, False), ("汚染", 10, False)}),
        ("gundam-war-nexa", {("本国", 0, False)}),
    ],
)
def test_it_finds_what_wins_and_loses_in_the_clauses(game, expected):
    found = Stakes(table(game).game).stakes
    assert {(each.meter.name, each.end, each.wins) for each in found} == expected


def test_it_finds_the_card_that_must_not_be_lost():
    session, chance = start("armored-infantry", 1)._session, random.Random(1)
    while len(cards := session.state.in_play()) < 4:
        session.answer(random_answer(session.asked, chance))
    stakes = Stakes(session.state.game)
    assert {card.printed.name for card in cards if stakes.is_vital(card)} == {"破晓号", "铁幕号"}


@pytest.mark.parametrize("game", GAMES)
def test_it_beats_the_random_bot(game):
    decks = [deck.parts for deck in table(game).decks]
    assert sum(greedy_won(table(game).game, decks, 0, number) for number in range(1, 9)) >= 6


@contextmanager
def other_secrets(session, chance):
    """Every card that the player cannot see is any other, in another order, with other chance."""
    state, question = session.state, session.asked
    offered = [getattr(each, "card", None) for each in question.options]
    offered += question.options if question.shows else []
    hidden = [c for c in state.cards if not session.sight.sees(question.player, c)]
    hidden = [card for card in hidden if card not in offered]
    faces = [(card, card.printed, card.base) for card in hidden]
    picked_from = [each.zone for each in question.options if type(each) is Card]
    orders = {c.zone: list(c.zone.cards) for c in hidden if c.zone.seen_by != "all"}
    luck = state.random
    for card in hidden:
        card.printed = chance.choice(list(state.game.cards.values()))
        card.base = card.base if card.zone.in_play else card.printed.view
    for zone in orders:
        if question.shows or zone not in picked_from:  # A blind pick is of a place.
            chance.shuffle(zone.cards)
    state.random = Chance(chance.getrandbits(32))
    state.tick()
    yield
    for card, printed, base in faces:
        card.printed, card.base = printed, base
    for zone, cards in orders.items():
        zone.cards[:] = cards
    state.random = luck
    state.tick()


def disagreements(game, seed, decisions=120):
    """One bot plays the match, and its twin is shown other secrets at each decision."""
    match, chance = start(game, seed), random.Random(seed)
    bot, twin, other = GreedyBot(seed), GreedyBot(seed), RandomBot(seed)
    while (decision := match.decision) and decision.number < decisions:
        if decision.player == ("p1", "p2")[seed % 2]:
            keys = bot.choose(match)
            with other_secrets(match._session, chance):
                if twin.choose(match) != keys:
                    yield decision
        else:
            keys = other.choose(match)
        match.answer(decision.player, keys)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_their_order_and_future_chance_change_no_answer(game, seed):
    assert list(disagreements(game, seed)) == []


def test_that_check_notices_a_bot_that_peeks(monkeypatch):
    monkeypatch.setattr(Outlook, "sees", lambda self, card: True)
    assert any(next(disagreements("evolution", seed), None) for seed in range(6))


def answers(game):
    session, chance = start(game, 5)._session, random.Random(5)
    while session.question and len(session.answers) < 80:
        session.answer(greedy_answer(session, chance))
    return session.answers


def test_a_seed_repeats_in_a_new_process():
    """Which has played the packs in another order."""
    script = f"from {__name__} import *; print(ascii([answers(g) for g in GAMES[::-1]][::-1]))"
    other = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == ascii([answers(game) for game in GAMES])


@pytest.mark.parametrize("game", GAMES)
def test_its_thinking_leaves_the_match_as_it_was(game):
    match, bot = start(game, 4), GreedyBot(4)
    while (decision := match.decision) and decision.number < 100:
        match.answer(decision.player, bot.choose(match))
    again = Match.from_replay(table(game).game, match.replay())
    assert again.events("p1") == match.events("p1")
    assert again.view("p2") == match.view("p2")


def test_it_has_no_answer_once_the_match_is_over():
    match = start("abcd", 1)
    match.concede("p1")
    with pytest.raises(ValueError, match="the match is over"):
        GreedyBot().choose(match)
