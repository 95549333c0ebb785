"""`cardlang.env`."""

import random
from itertools import permutations

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from cardlang.env import env
from cardlang.env.picking import Picking
from cardlang.runtime import Decision, IllegalAnswer, Option
from tests.runtime.match.invariants import GAMES, table

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")


def made(game, **options):
    return env(table(game).game, [deck.parts for deck in table(game).decks], **options)


def play(environment, seed):
    """Each agent's reward, and whether the match was cut short."""
    environment.reset(seed)
    chance, ends = random.Random(seed), {}
    for agent in environment.agent_iter():
        seen, reward, is_over, is_cut, _ = environment.last()
        if is_over or is_cut:
            ends[agent] = reward, is_cut
        environment.step(
            None if agent in ends else chance.choice(np.flatnonzero(seen["action_mask"]))
        )
    return ends


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_pettingzoos_tests(game):
    api_test(made(game), num_cycles=150)
    seed_test(lambda: made(game), num_cycles=50)


def test_a_pack_plays_its_own_decks_to_a_reward_even_one_option_a_page():
    environment = env("evolution", max_options=1, render_mode="ansi")
    ends = play(environment, 1)
    winner = environment.match.result.winner
    assert ends == {each: (1 if each == winner else -1, False) for each in ("p1", "p2")}
    assert "p1" in str(environment.view("p1").players) and environment.render()


def test_a_long_match_is_truncated():
    assert play(made("gundam-war", max_steps=5), 1) == {"p1": (0, True), "p2": (0, True)}


def test_an_action_outside_the_mask_changes_nothing():
    environment = made("gundam-war")
    environment.reset(1)
    before = environment.last()[0]
    for action in (int(np.argmin(before["action_mask"])), -1, None):
        with pytest.raises(IllegalAnswer):
            environment.step(action)
    assert np.array_equal(environment.last()[0]["observation"], before["observation"])


def test_an_observation_holds_only_that_players_view():
    first, second = [*table("gundam-war").game.cards][:2]
    environment, seen = made("gundam-war"), []
    for hidden in (first, second):
        piles = {"手札": [{"card": hidden}], "本国": [{"card": hidden, "count": 9}]}
        own = {"手札": [{"type": "GENERATION"}], "本国": piles["本国"]}
        environment.reset(len(seen), {"position": {"p1": own, "p2": piles}})
        seen.append({each: environment.observe(each) for each in ("p1", "p2")})
    assert environment.agent_selection == "p1" and not seen[0]["p2"]["action_mask"].any()
    assert np.array_equal(*(each["p1"]["observation"] for each in seen))
    hands = (environment.tables(each["p2"]["observation"])["cards"][0] for each in seen)
    assert not np.array_equal(*hands)


def test_picking_reaches_every_allowed_answer_and_no_other():
    def accepts(answer):
        return sum(answer) % 3 == 0 and 4 not in answer

    options = [Option(str(n), "value", str(n)) for n in range(6)]

    def reached(start):
        picking = Picking(Decision(0, "p1", "choose", options, 2, 3, None), accepts)
        for each in start:
            picking.pick(each)
        assert picking.can_stop or picking.open
        deeper = (answer for each in picking.open for answer in reached((*start, each)))
        return {*deeper, *([start] if picking.can_stop else [])}

    assert reached(()) == {e for n in (2, 3) for e in permutations(range(6), n) if accepts(e)}
