"""A card that stays in play, has no stats and asks for no supply is one that gives it."""

from __future__ import annotations

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import Tactics
from ...core.things import Card


class Supplying(Tactics):
    def cost(self, look: Outlook, card: Card) -> int:
        return look.number(card, self.settings.total)

    def is_source(self, look: Outlook, card: Card) -> bool:
        view = look.state.view(card)
        spec = self.game.spec
        stays = any(spec.types[kind].stays for kind in view.types if kind in spec.types)
        return stays and not any(map(view.numbers.get, [self.settings.total, *spec.stats]))


TACTICS = Supplying
