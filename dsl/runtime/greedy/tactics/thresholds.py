"""A card that stays in play and asks for no supply is one that gives it."""

from __future__ import annotations

from ...things import Card
from ..outlook import Outlook
from . import Tactics


class Supplying(Tactics):
    def cost(self, look: Outlook, card: Card) -> int:
        return look.number(card, self.settings.total)

    def is_source(self, look: Outlook, card: Card) -> bool:
        view = look.state.view(card)
        return bool(view.types) and self.settings.specific not in view.numbers


TACTICS = Supplying
