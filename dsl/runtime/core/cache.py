"""Results that are kept until a part of the state that they were read from changes.

A change says which aspects of the state it touched, and a result holds those that it read.
"""

from __future__ import annotations

from typing import Any

RECORDS = 1
"""The turn's events and counts, players' outcomes, and `state.data`. Every change touches it."""
STATUS = 2
"""The states of cards, and their damage."""
PILES = 4
"""Which cards are where, outside play."""
STACK = 8
PLAYS = 16
"""Which cards have been played."""
BOARD = 32
"""Cards in play, coins, lasting effects and the turn. All depends on it."""
FACES = 64
"""Which cards there are and what each starts from."""
NUMBERS = 128
"""Players' numbers."""
ANYTHING = 255
TIME = 256
"""The moment in the turn, where it was read other than by asking about one period."""


class Kept:
    """A result, and what was read to get it."""

    __slots__ = ("aspects", "periods", "value")

    def __init__(self, aspects: int = 0) -> None:
        self.aspects = aspects
        self.periods: tuple[tuple[Any, bool], ...] = ()
        """Each period that was asked about, and whether it was now."""
        self.value: Any = None

    def rests_on(self, other: Kept) -> None:
        self.aspects |= other.aspects
        if other.periods:
            self.periods += tuple(each for each in other.periods if each not in self.periods)
