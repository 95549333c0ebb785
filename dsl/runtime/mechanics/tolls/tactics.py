"""A number that pays for cards keeps from turn to turn, so it is worth what it could buy."""

from __future__ import annotations

from collections.abc import Mapping

from ...bots.greedy.tactics import Tactics

POINT = 1.0


class Saving(Tactics):
    def numbers(self) -> Mapping[str, float]:
        return dict.fromkeys(self.settings.prices.values(), POINT)


TACTICS = Saving
