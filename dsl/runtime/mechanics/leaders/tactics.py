"""A leader's worth is its player's distance from losing, which is counted already."""

from __future__ import annotations

from collections.abc import Mapping

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import Tactics
from ...core.things import Card

SHIELD = 0.5


class Leading(Tactics):
    def numbers(self) -> Mapping[str, float]:
        return {self.settings.shield: SHIELD}

    def adjust(self, look: Outlook, card: Card, worth: float) -> float:
        if card.zone.name != self.settings.zone:
            return worth
        stats = look.state.spec.stats if card.controller is look.state.active else ()
        return float(sum(look.number(card, each) for each in stats if each != self.game.worn))


TACTICS = Leading
