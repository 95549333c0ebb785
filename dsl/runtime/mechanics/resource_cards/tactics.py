"""The least useful card becomes a resource, and resources are kept for playing cards."""

from __future__ import annotations

from ...bots.greedy.outlook import IN_PLAY, Outlook
from ...bots.greedy.tactics import FIRST, NEVER, Tactics
from ...core.things import Card
from ...core.windows import Offer
from . import PlayAsResource

SPARE = 2
"""Resources to have beyond the highest threshold in hand, as each price turns some."""
USUAL = 4
"""The threshold to expect of a card that is not drawn yet."""


class Resourcing(Tactics):
    def cost(self, look: Outlook, card: Card) -> int:
        return look.number(card, self.settings.threshold)

    def is_source(self, look: Outlook, card: Card) -> bool:
        return self.settings.type in look.state.view(card).types

    def rate(self, look: Outlook, offer: Offer) -> float | None:
        state = look.state
        if isinstance(offer, PlayAsResource):
            built = sum(self.is_source(look, c) for c in state.in_play() if c.controller is look.me)
            wanted = max([USUAL, *(self.cost(look, card) for card in look.hand())]) + SPARE
            idle = self.settings.threshold not in state.view(offer.card).numbers
            if idle or built < min(wanted, USUAL + len(look.hand())):
                return FIRST - (0 if idle else IN_PLAY + look.use(offer.card))
            return NEVER
        if offer.verb in ("play", "use") and state.active is look.me and not state.stack:
            return NEVER if self._is_early(look) else None
        return None

    def _is_early(self, look: Outlook) -> bool:
        """Whether the turn has yet to reach the period in which cards are played."""
        order = [name for each in self.game.mechanics for name in each.periods()]
        now, period = look.state.periods[-1], self.settings.period
        return now in order and period in order and order.index(now) < order.index(period)


TACTICS = Resourcing
