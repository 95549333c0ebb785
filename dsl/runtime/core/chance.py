"""A match's chance. Replays rest on it, and Python does not promise to keep its own shuffle."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Chance:
    """Draws from the Mersenne Twister's raw bits. No line here may change what it draws."""

    def __init__(self, seed: int) -> None:
        self._bits = random.Random(seed)

    def below(self, limit: int) -> int:
        while (drawn := self._bits.getrandbits(limit.bit_length())) >= limit:
            pass
        return drawn

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """From many items it draws again on a repeat; from few, it draws among those left."""
        room = 0 if count <= 5 else next(4**n for n in range(64) if 4**n >= 3 * count)
        if len(items) > 21 + room:
            places: dict[int, None] = {}
            while len(places) < count:
                places[self.below(len(items))] = None
            return [items[place] for place in places]
        left, taken = list(items), []
        for _ in range(count):
            place = self.below(len(left))
            taken.append(left[place])
            left[place] = left[-1]
            left.pop()
        return taken
