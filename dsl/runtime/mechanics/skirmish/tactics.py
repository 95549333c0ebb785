"""Attack whenever possible, the enemy whose loss is nearest and greatest. Dodge and counter."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from ...bots.greedy.outlook import STAT, Outlook
from ...bots.greedy.stakes import empty_position
from ...bots.greedy.tactics import NEVER, Tactics
from ...core.context import Context
from ...core.flow import settle
from ...core.game import Game
from ...core.printed import Printed
from ...core.questions import GameOver, Question
from ...core.things import Card
from ...core.windows import Offer
from ..grid.board import CELL, board_of, occupants
from . import TARGET, BasicAttack, Counter, Dodge
from .exchange import wound_piece

ATTACK = 0.5
WOUNDED = 0.6
"""The share of its worth that a piece keeps once the next wound would destroy it."""


class Skirmishing(Tactics):
    def __init__(self, game: Game, settings: Any) -> None:
        super().__init__(game, settings)
        states = game.spec.states.items()
        marks = [(name, value) for name, state in states for value in state.values]
        self._frail = [mark for mark in marks if self._falls_to_a_wound(*mark)]

    def _falls_to_a_wound(self, name: str, value: Any) -> bool:
        state = empty_position(self.game)
        ctx, kind = Context(state, state.active), board_of(state).pieces[0]
        card = state.create(Printed(self.game, {"type": kind}), ctx.role("home"))
        card.status |= {CELL: (1, 1), name: value}
        with suppress(GameOver):
            next(wound_piece(ctx, card), None)
            next(settle(state), None)
        return not card.zone.in_play or bool(card.status.get("destroyed"))

    def _is_frail(self, card: Card) -> bool:
        return any(card.status.get(name) == value for name, value in self._frail)

    def adjust(self, look: Outlook, card: Card, worth: float) -> float:
        worth += STAT * look.number(card, self.settings.reach)
        return worth * WOUNDED if self._is_frail(card) else worth

    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if isinstance(offer, Dodge):
            return NEVER if self._is_reserved(look, offer) else 2.0 if offer.way else 1.0
        return ATTACK if isinstance(offer, BasicAttack | Counter) else None

    def _is_reserved(self, look: Outlook, dodge: Dodge) -> bool:
        """The last card in hand is kept for a wounded piece that must not be lost."""
        is_vital = look.known.stakes.is_vital
        if is_vital(dodge.card) or dodge.way or len(look.hand()) > 1:
            return False
        own = (card for card in occupants(look.state).values() if card.controller is look.me)
        return any(is_vital(card) and self._is_frail(card) for card in own)

    def answer(self, look: Outlook, question: Question) -> list[Any] | None:
        if question.topic != TARGET or question.text:
            return None

        def loss(card: Card) -> float:
            return look.worth(card) * (1 if self._is_frail(card) else 1 - WOUNDED)

        return [max(question.options, key=loss)]


TACTICS = Skirmishing
