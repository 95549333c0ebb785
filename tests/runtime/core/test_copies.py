"""The fast copy of a match."""

import random

import pytest

from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.match.session import identities
from tests.runtime.match.invariants import GAMES, start


def play_on(engine, steps):
    """What is asked and where the cards are, at each of the next questions."""
    chance, told = random.Random(0), []
    while engine.question and len(told) < steps:
        state = engine.state
        zones = [[c.key for c in z.cards] for p in state.players for z in p.zones.values()]
        told.append((identities(engine.question.options), zones, state.turn))
        forced = engine.question.forced
        engine.answer(random_answer(engine.question, chance) if forced is None else forced)
    return told


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_plays_on_as_the_original_and_leaves_it_alone(game):
    session, chance = start(game, 3)._session, random.Random(3)
    while len(session.answers) < 25 or not session.engine.window:
        session.answer(random_answer(session.asked, chance))
    copied = play_on(session.engine.copy(), 150)
    assert len(copied) > 20
    assert play_on(session.engine, 150) == copied


def test_a_match_is_not_copied_in_the_middle_of_an_effect():
    session, chance = start("armored-infantry", 3)._session, random.Random(3)
    while session.engine.window:
        session.answer(random_answer(session.asked, chance))
    with pytest.raises(ValueError, match="only where a player may act"):
        session.engine.copy()
