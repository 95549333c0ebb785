"""A disaster cannot be known beforehand, and is a risk to the player who provokes it."""

from __future__ import annotations

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import Tactics
from ...core.things import Card

RISK = 8.0


class Dreading(Tactics):
    def adjust(self, look: Outlook, card: Card, worth: float) -> float:
        return -RISK if card.zone.name == self.settings.zone else worth


TACTICS = Dreading
