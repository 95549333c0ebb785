"""Pieces go where they can strike the best enemy. One that must not be lost keeps away."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...bots.greedy.outlook import STAT, Outlook
from ...bots.greedy.tactics import NEVER, Tactics
from ...core.context import Context
from ...core.questions import Question
from ...core.things import Card
from ...core.windows import Offer
from .board import CELL, Cell, distance, occupants
from .travel import TO, Travel, destinations

MOVE = 1.0
"""A move comes after plays, and before attacks."""
STEP = 0.3
"""Each step nearer to the best enemy."""


class Manoeuvring(Tactics):
    def adjust(self, look: Outlook, card: Card, worth: float) -> float:
        return worth + STAT * look.number(card, self.settings.speed)

    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if not isinstance(offer, Travel):
            return None
        card, score = offer.card, self._scorer(look, offer.card)
        best = max(map(score, destinations(Context(look.state, look.me), card)))
        return MOVE if best > score(card.status[CELL]) else NEVER

    def answer(self, look: Outlook, question: Question) -> list[Any] | None:
        if question.topic != TO or question.source is None or not look.sees(question.source):
            return None
        return [max(question.options, key=self._scorer(look, question.source))]

    def _scorer(self, look: Outlook, card: Card) -> Callable[[Cell], float]:
        field = self.game.spec.mechanics.get("skirmish", {}).get("reach", "")
        reach, vital = look.number(card, field), look.known.stakes.is_vital(card)
        enemies = [
            (
                cell,
                look.worth(each),
                look.number(each, field),
                look.number(each, self.settings.speed),
            )
            for cell, each in occupants(look.state).items()
            if each.controller is not look.me
        ]
        goal = max(enemies, key=lambda each: each[1], default=None)

        def score(cell: Cell) -> float:
            if goal is None:
                return 0.0
            gaps = [(distance(cell, at), worth, far, fast) for at, worth, far, fast in enemies]
            prize = max([worth for gap, worth, _, _ in gaps if gap <= reach], default=0.0)
            danger = sum([(gap <= far) + (gap <= far + fast) for gap, _, far, fast in gaps])
            if vital:
                return min(prize, 1.0) - danger
            return prize / 4 - STEP * max(distance(cell, goal[0]) - reach, 0) - danger / 10

        return score


TACTICS = Manoeuvring
