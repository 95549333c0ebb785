"""Replays rest on these draws, so their values are pinned."""

from cardlang.runtime.core.chance import Chance


def draws(chance):
    cards = list(range(50))
    chance.shuffle(cards)
    samples = [chance.sample(range(size), count) for size, count in [(6, 3), (40, 2), (200, 7)]]
    return [cards[:5], chance.choice("abcdefg"), *samples]


def test_the_draws_are_those_that_released_replays_were_made_with():
    assert draws(Chance(7)) == [
        [24, 35, 14, 31, 10],
        "c",
        [2, 0, 4],
        [36, 3],
        [158, 52, 127, 174, 136, 109, 198],
    ]
