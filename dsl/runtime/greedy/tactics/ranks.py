"""A fighter is worth its rank. A leader's rank is its player's, and is priced as a stake."""

from __future__ import annotations

from ...things import Card
from ..outlook import Outlook
from . import Tactics

RANK = 0.7


class Ranking(Tactics):
    def adjust(self, look: Outlook, card: Card, worth: float) -> float:
        if self.settings.fighter in look.state.view(card).types:
            return worth + RANK * look.number(card, self.settings.field)
        return worth


TACTICS = Ranking
