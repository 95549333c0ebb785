"""A poor hand is redrawn, and stocked draws are taken."""

from __future__ import annotations

from collections.abc import Mapping

from ...bots.greedy.outlook import IN_HAND, Outlook
from ...bots.greedy.tactics import FIRST, NEVER, Tactics
from ...core.windows import Offer
from ..mulligans.tactics import is_poor
from . import DrawStock, Redraw


class Renewing(Tactics):
    def numbers(self) -> Mapping[str, float]:
        return {self.settings.stock: IN_HAND}

    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if isinstance(offer, Redraw):
            return 2 * FIRST if is_poor(look, for_free=True) else NEVER
        if isinstance(offer, DrawStock):
            return FIRST if len(look.me.zones[self.game.spec.roles["deck"]].cards) > 5 else NEVER
        return None


TACTICS = Renewing
