"""Random games of every pack. CARDLANG_GAMES sets how many of each."""

import json
import os
import random
import subprocess
import sys
from ast import literal_eval
from collections import Counter

import pytest

from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.core.layers import Layering
from cardlang.runtime.match.decks import look_up
from cardlang.runtime.match.session import Session, names
from cardlang.runtime.match.sight import Sight
from cardlang.tools.simulation import game_seed
from tests.runtime.match.invariants import GAMES, Referee, keep_nothing, play_checked, start, table

COUNT = int(os.environ.get("CARDLANG_GAMES", "2"))
EVERY_OFFER = bool(os.environ.get("CARDLANG_EVERY_OFFER"))
"""Otherwise, each action of each card is tried out once a game, besides those that are taken."""


@pytest.mark.parametrize("game", GAMES)
def test_the_packs_decks_are_legal(game):
    first, second = table(game).decks
    assert first.parts != second.parts
    for deck in (first, second):
        assert deck.faults + table(game).broken_rules(deck) == []


@pytest.mark.parametrize("game", GAMES)
def test_random_games_finish_and_keep_the_invariants(game):
    results = []
    while len(results) < COUNT or (not {"p1", "p2"} <= set(results) and len(results) < 30):
        seed = game_seed(0, len(results) + 1)
        results.append(play_checked(game, seed, None if EVERY_OFFER else set()).state.result)
    print(game, Counter(results))
    assert None not in results
    assert {"p1", "p2"} <= set(results)


@pytest.mark.parametrize("game", GAMES)
def test_every_action_on_offer_can_be_taken(game):
    assert play_checked(game, game_seed(1, 1)).trials > 0


def transcript(game, seed):
    match, chance = start(game, seed), random.Random(seed)
    session = match._session
    while session.question:
        session.answer(random_answer(session.question, chance))
    events = [each.to_json() for each in match.events("p1")]
    return ascii([session.answers, events, match.view("p2").to_json()])


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_in_a_new_process(game):
    script = f"from {__name__} import transcript; print(transcript({game!r}, 5))"
    other = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == transcript(game, 5)


@pytest.mark.parametrize("game", GAMES)
def test_keeping_results_changes_no_game(game, monkeypatch):
    kept = transcript(game, 6), [untold(game, seed) for seed in range(COUNT - 1)]
    keep_nothing(monkeypatch)
    assert transcript(game, 6) == kept[0]
    for seed, each in enumerate(kept[1]):
        assert untold(game, seed) == each, seed


def untold(game, seed):
    """A digest of every offer, answer and event, in a match that no player watches."""
    seen, chance = [], random.Random(seed)
    decks = [look_up(table(game).game, deck.parts) for deck in table(game).decks]
    session = Session(table(game).game, decks, seed, watched=False, journal=lambda _: seen)
    while question := session.question:
        seen.append(names(question.options))
        session.answer(random_answer(question, chance))
    told = [e if type(e) is list else (e.kind, getattr(e.subject, "number", 0)) for e in seen]
    return hash(ascii([told, session.answers, session.state.result]))


def test_an_event_tells_of_quoted_text_only_its_wording():
    events = json.dumps(literal_eval(transcript("hearthstone", 6))[1])
    assert '"lines": [{"printed": ' in events
    assert '"declares"' not in events


@pytest.mark.parametrize("game", GAMES)
def test_views_outlast_changes_that_they_did_not_read(game, monkeypatch):
    """One common concept whose footprint takes in the turn's events triples the derivations."""
    derivations, compute = [], Layering.compute
    monkeypatch.setattr(Layering, "compute", lambda self: derivations.append(compute(self)))
    decisions = 0
    for seed in range(4):
        session, chance = start(game, seed)._session, random.Random(seed)
        while session.question:
            session.answer(random_answer(session.question, chance))
        decisions += len(session.answers)
    assert len(derivations) < 2 * decisions


def test_the_invariants_notice_a_leak(monkeypatch):
    monkeypatch.setattr(Sight, "sees", lambda self, viewer, card: True)
    with pytest.raises(AssertionError, match="hidden card"):
        play_checked("evolution", 1, set())


def test_the_invariants_notice_a_card_in_two_places():
    referee = Referee(start("evolution", 1), random.Random(1))
    card = referee.state.cards[0]
    card.zone.cards.append(card)
    with pytest.raises(AssertionError, match="doubled"):
        referee.play()
