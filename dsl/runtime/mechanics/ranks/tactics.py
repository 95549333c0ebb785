"""A fighter is worth its rank. A leader's rank is its player's, and is priced as a stake."""

from __future__ import annotations

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import Tactics
from ...core.things import Card

RANK = 0.7


class Ranking(Tactics):
    def adjust(self, look: Outlook, card: Card, worth: float) -> float:
        if self.settings.fighter in look.state.view(card).types:
            return worth + RANK * look.number(card, self.settings.field)
        return worth


TACTICS = Ranking
