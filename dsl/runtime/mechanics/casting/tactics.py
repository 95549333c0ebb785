"""Cards of a type that is rationed each turn are sources, and are cast first."""

from __future__ import annotations

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import Tactics
from ...core.things import Card
from ...core.windows import Offer
from ..card_play.tactics import rate_permanent
from . import CastCard


class Casting(Tactics):
    def cost(self, look: Outlook, card: Card) -> int:
        return look.number(card, self.settings.points_field) if self.settings.limits else 0

    def is_source(self, look: Outlook, card: Card) -> bool:
        return not look.state.view(card).types.isdisjoint(self.settings.limits)

    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if isinstance(offer, CastCard) and not offer.spell:
            return rate_permanent(look, offer.card) + 0.1 * bool(offer.ability)
        return None


TACTICS = Casting
