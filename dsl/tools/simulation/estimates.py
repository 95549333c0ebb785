"""Rates and effects, each with its interval."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from math import ceil, pi, sqrt
from statistics import NormalDist, fmean, median
from typing import Literal, NamedTuple

from msgspec import Struct

RISK = 0.05
"""That an interval misses the true value; for effects, that any of a report's intervals does."""
NOTABLE = 0.03
"""The effect that a long enough run is sure to find."""
THRESHOLD = NOTABLE / 2
"""A smaller estimate does not stand out. Half the estimates of a notable effect fall short of it,
so the line is drawn midway between that and none."""
MIN_VARIANCE = 4.0
"""Of a card's score. With less, too few games bear on it for a normal approximation."""
PLACES = 4

_Z = NormalDist().inv_cdf(1 - RISK / 2)


class Rate(Struct, frozen=True):
    """With Wilson's interval. The fractions are None when `of` is 0."""

    count: int
    of: int
    rate: float | None = None
    low: float | None = None
    high: float | None = None


def rate(count: int, of: int) -> Rate:
    if not of:
        return Rate(count, of)
    centre = (count + _Z**2 / 2) / (of + _Z**2)
    reach = _Z * sqrt(count * (of - count) / of + _Z**2 / 4) / (of + _Z**2)
    bounds = (count / of, max(0.0, centre - reach), min(1.0, centre + reach))
    return Rate(count, of, *(round(each, PLACES) for each in bounds))


class Slope(NamedTuple):
    value: float
    variance: float


def slope(
    sizes: Mapping[tuple[int, bool], int], drawn: Mapping[tuple[int, int, bool], int]
) -> Slope | None:
    """What one more copy of a card, drawn in place of another card, adds to the chance of winning.

    Games are compared only with those in which the deck drew as many cards (Mantel's stratified
    test for trend). If the card is like any other, the shuffle alone decides how many of those it
    is, so neither the deck's strength nor the length of the games it wins can pass for an effect.
    """
    copies, squares, in_wins = Counter[int](), Counter[int](), Counter[int]()
    for (size, each, won), games in drawn.items():
        copies[size] += each * games
        squares[size] += each * each * games
        in_wins[size] += each * games * won
    score = spread = variance = 0.0
    for size in sorted(copies):  # Sums of floats depend on their order.
        wins = sizes.get((size, True), 0)
        games = wins + sizes.get((size, False), 0)
        if games > 1:
            varied = squares[size] - copies[size] ** 2 / games
            score += in_wins[size] - copies[size] * wins / games
            spread += varied
            variance += varied * wins * (games - wins) / games / (games - 1)
    return Slope(score / spread, variance / spread**2) if variance >= MIN_VARIANCE else None


class Effect(Struct, frozen=True):
    """A card's slope, less that of its deck's median card."""

    value: float
    low: float
    high: float

    @property
    def verdict(self) -> Literal["strong", "weak"] | None:
        if abs(self.value) < THRESHOLD or self.low <= 0 <= self.high:
            return None
        return "strong" if self.value > 0 else "weak"

    def more_games(self, played: int) -> int:
        """0 if it stands out, or is known not to be notable. Else, enough to be sure of either.

        That takes an interval too narrow to hold both 0 and a notable effect.
        """
        if self.verdict or -NOTABLE < self.low <= self.high < NOTABLE:
            return 0
        return max(1, ceil(played * ((self.high - self.low) / NOTABLE) ** 2) - played)


def effects(slopes: Mapping[str, Slope], comparisons: int) -> dict[str, Effect]:
    """For one deck. The intervals hold together with all the `comparisons` (Bonferroni).

    One strong card lowers every other card's slope. Measuring from the median takes that out.
    """
    if len(slopes) < 2:
        return {}
    z = NormalDist().inv_cdf(1 - RISK / 2 / comparisons)
    centre = median(each.value for each in slopes.values())
    doubt = pi / 2 * fmean(each.variance for each in slopes.values()) / len(slopes)
    found = {}
    for card, each in slopes.items():
        value, reach = each.value - centre, z * sqrt(each.variance + doubt)
        found[card] = Effect(*(round(x, PLACES) for x in (value, value - reach, value + reach)))
    return found
