"""A card attacks if no blocker beats it, and blocks if it wins, trades well or saves the game."""

from __future__ import annotations

from typing import Any

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import NEVER, Tactics
from ...core.questions import Question
from ...core.things import Card
from ...core.windows import Offer
from ..combat import FIGHT, fighters_of, strength_of
from . import BLOCKS, Charge, ready_attackers

LAST = 0.1
"""The rating of an attack, which waits until nothing else gains anything."""


class Brawling(Tactics):
    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if not isinstance(offer, Charge):
            return None
        return LAST if self._attackers(look) else NEVER

    def answer(self, look: Outlook, question: Question) -> list[Any] | None:
        if question.topic == "attackers":
            return self._attackers(look) or None
        if question.topic == "blockers" and question.source:
            return self._blocker(look, question.source, list(question.options))
        return None

    def _kills(self, look: Outlook, card: Card, other: Card) -> bool:
        left = look.number(other, self.game.worn or "") - other.status.get("damage", 0)
        return bool(strength_of(look.state, card) >= left)

    def _attackers(self, look: Outlook) -> list[Card]:
        foes = fighters_of(look.state, look.me.opponent)
        ready = [card for card in ready_attackers(look.state) if strength_of(look.state, card)]
        if len(ready) > 2 * len(foes):
            return ready
        return [card for card in ready if not any(self._beats(look, foe, card) for foe in foes)]

    def _beats(self, look: Outlook, blocker: Card, card: Card) -> bool:
        if not look.permits(blocker.controller, "block", blocker=blocker, attacker=card):
            return False
        is_cheap = not self._kills(look, card, blocker) or look.worth(blocker) < look.worth(card)
        return is_cheap and self._kills(look, blocker, card)

    def _blocker(self, look: Outlook, card: Card, able: list[Card]) -> list[Card]:
        state = look.state
        able.sort(key=look.worth)
        good = [each for each in able if self._beats(look, each, card)]
        good += [each for each in able if not self._kills(look, card, each)]
        coming = (each for each in state.data[FIGHT] if each not in state.data[BLOCKS])
        is_fatal = sum(strength_of(state, each) for each in coming) >= look.peril()
        return (good or (able if is_fatal else []))[:1]


TACTICS = Brawling
