"""The pool comes back each turn, so it is there to be spent."""

from __future__ import annotations

from collections.abc import Mapping

from ...bots.greedy.outlook import IN_HAND, Outlook
from ...bots.greedy.tactics import Tactics
from ...core.things import Card


class Pooling(Tactics):
    def numbers(self) -> Mapping[str, float]:
        settings = self.settings
        return {
            settings.pool: 0.05,
            settings.size: IN_HAND,
            settings.owed: -0.5,
            settings.locked: 0,
        }

    def cost(self, look: Outlook, card: Card) -> int:
        return look.number(card, self.settings.cost)


TACTICS = Pooling
