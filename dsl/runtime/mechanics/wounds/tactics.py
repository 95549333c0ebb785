"""A damaged card is worth what is left of it."""

from __future__ import annotations

from ...bots.greedy.outlook import STAT, Outlook
from ...bots.greedy.tactics import Tactics
from ...core.things import Card


class Wounding(Tactics):
    def adjust(self, look: Outlook, card: Card, worth: float) -> float:
        return max(worth - STAT * int(card.status.get("damage", 0)), 0.0)


TACTICS = Wounding
