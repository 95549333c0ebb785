"""The statistics, on made-up games whose truth is known."""

import random

import pytest

from cardlang.tools.simulation import Played
from cardlang.tools.simulation.estimates import Effect, effects, rate, slope
from cardlang.tools.simulation.tally import DeckTally

CARDS = "ABCDEFGHIJ"
DECK = [*"A" * 9, *"B", *"CDEFGHIJ" * 3]


@pytest.mark.parametrize(
    ("count", "of", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1), (81, 263, 0.2553, 0.3662)],
)
def test_wilson_intervals(count, of, low, high):
    assert (rate(count, of).low, rate(count, of).high) == (low, high)


def test_a_rate_of_nothing_has_no_value():
    assert rate(0, 0).rate is None


def judged(seed, games, bonus=0.0):
    """The deck wins far more of its long games, and each J drawn adds `bonus`."""
    chance, tally = random.Random(seed), DeckTally()
    for number in range(games):
        hand = chance.sample(DECK, size := chance.randint(4, 16))
        won = chance.random() < 0.04 * size + bonus * hand.count("J")
        drawn = {card: hand.count(card) for card in set(hand)}
        tally.add(Played(number, "p1" if won else "p2", 0, 0, 0, [drawn], [[]]), 0)
    slopes = {card: found for card in CARDS if (found := slope(tally.sizes, tally.drawn[card]))}
    return effects(slopes, len(slopes)), tally


def test_long_games_make_no_card_stand_out():
    found, tally = judged(0, 10_000)
    with_b = tally.drawn["B"]
    naive = rate(sum(n for (*_, won), n in with_b.items() if won), with_b.total())
    assert naive.low > rate(tally.seats[0, True], 10_000).high
    assert [each.verdict for each in found.values()] == [None] * len(CARDS)


def test_false_alarms_are_rare_over_all_the_cards_together():
    reports = [judged(seed, 300)[0] for seed in range(100)]
    assert min(map(len, reports)) == len(CARDS)
    assert sum(any(each.verdict for each in found.values()) for found in reports) <= 5


@pytest.mark.parametrize(("bonus", "verdict"), [(0.12, "strong"), (-0.08, "weak")])
def test_one_odd_card_is_measured_and_takes_no_other_with_it(bonus, verdict):
    found, _ = judged(1, 10_000, bonus)
    assert {card: each.verdict for card, each in found.items() if each.verdict} == {"J": verdict}
    assert found["J"].low < bonus < found["J"].high


def test_a_few_games_give_no_effect():
    assert judged(0, 15, 0.3)[0] == {}


def test_a_sure_but_tiny_effect_does_not_stand_out():
    assert Effect(0.01, 0.005, 0.015).verdict is None


def test_a_notable_effect_stands_out_though_its_estimate_falls_short():
    assert Effect(0.026, 0.016, 0.036).verdict == "strong"
    assert Effect(-0.026, -0.036, -0.016).verdict == "weak"


@pytest.mark.parametrize("value", [0.0, 0.01, 0.0149, 0.015, 0.03, -0.05])
def test_the_games_that_are_asked_for_settle_any_estimate(value):
    more = Effect(value, value - 0.06, value + 0.06).more_games(1000)
    assert more in (15_000, 15_001)
    reach = 0.06 * (1000 / (1002 + more)) ** 0.5
    assert Effect(value, value - reach, value + reach).more_games(1002 + more) == 0
