"""The pool and the levels come back each turn, so they are there to be spent."""

from __future__ import annotations

from collections.abc import Mapping

from ...bots.greedy.outlook import IN_HAND
from ...bots.greedy.tactics import Tactics


class Spending(Tactics):
    def numbers(self) -> Mapping[str, float]:
        settings = self.settings
        return dict.fromkeys([settings.pool, *settings.levels], 0.1) | {settings.pool_size: IN_HAND}


TACTICS = Spending
