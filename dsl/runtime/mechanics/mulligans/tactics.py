"""A hand is kept if it can get going."""

from __future__ import annotations

from typing import Any

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import FIRST, NEVER, Tactics
from ...core.questions import Question
from ...core.things import Card
from ...core.windows import Offer
from . import SWAP, Keep, Redraw, Swap

CHEAP = 2
SMALL = 5
"""A hand of so few cards is kept with one source."""


def is_poor(look: Outlook, for_free: bool) -> bool:
    """Whether to redraw. One is choosier when the next hand is no smaller."""
    hand = look.hand()
    sources = sum(map(look.is_source, hand))
    others = [card for card in hand if not look.is_source(card)]
    if "resource_cards" in look.state.spec.mechanics:
        return for_free and not any(0 < look.cost(card) <= CHEAP for card in others)
    if not any(map(look.cost, others)):
        return not others and len(hand) >= SMALL
    return sources < (2 if for_free else 1)


def _dear(look: Outlook) -> list[Card]:
    return [card for card in look.hand() if look.cost(card) > CHEAP + 1]


class Redrawing(Tactics):
    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if isinstance(offer, Redraw):
            wanted = offer.count >= SMALL - 1 and is_poor(look, offer.count >= len(look.hand()))
            return FIRST + offer.count if wanted else NEVER
        if isinstance(offer, Swap):
            return FIRST if _dear(look) else NEVER
        return 1.0 if isinstance(offer, Keep) else None

    def answer(self, look: Outlook, question: Question) -> list[Any] | None:
        return _dear(look)[: question.most] or None if question.topic == SWAP else None


TACTICS = Redrawing
