"""A card that stays in play is played for what it is worth there."""

from __future__ import annotations

from collections.abc import Mapping

from ...bots.greedy.outlook import IN_HAND, Outlook
from ...bots.greedy.tactics import FIRST, NEVER, Tactics
from ...core.things import Card
from ...core.windows import Offer
from .plays import Play

ENOUGH_SOURCES = 5


def rate_permanent(look: Outlook, card: Card) -> float:
    return FIRST if look.is_source(card) else look.worth(card) - IN_HAND


class Playing(Tactics):
    def zones(self) -> Mapping[str, float]:
        return dict.fromkeys(self.settings.zones, 1.0)

    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if not isinstance(offer, Play):
            return None
        if offer.as_type:
            own = (card for card in look.state.in_play() if card.controller is look.me)
            return FIRST / 2 if sum(map(look.is_source, own)) < ENOUGH_SOURCES else NEVER
        if offer.spell or offer.way or look.state.stack or self._may_hinder(look, offer.card):
            return None
        return rate_permanent(look, offer.card)

    def _may_hinder(self, look: Outlook, card: Card) -> bool:
        """It can be set on either player's cards, and only its text says which is meant."""
        kinds = self.game.spec.mechanics.get("set_cards", {}).get("types", {})
        return card.printed.type in kinds and not kinds[card.printed.type].get("own_only")


TACTICS = Playing
