"""Attacks between pieces on a grid. The defender may dodge, and then strike back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...concepts.movement import discard
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.questions import Effect, Question, ask_one
from ...core.state import State
from ...core.things import Card, Player
from ...core.windows import Offer, Window
from ..grid.board import occupants
from ..symbol_costs import can_settle, settle
from .attacks import BASIC, Arms, Attack, armed, is_guided
from .exchange import (
    Aftermath,
    Defence,
    Exchange,
    can_attack,
    dodge_attack,
    open_attack,
    other_dodges,
    return_attack,
    tap_piece,
)

TARGET = "target"


def _targets(ctx: Context, card: Card, among: Iterable[Card]) -> Iterator[Card]:
    """Those that the piece could tap to make a basic attack on."""
    if tap_piece.allowed(ctx, card):
        attack = armed(ctx, card, Attack(BASIC))
        for each in among:
            if each.controller is not card.controller and can_attack(ctx, each, card, attack):
                yield each


def _strike(ctx: Context, card: Card, target: Card) -> Effect:
    attack = armed(ctx, card, Attack(BASIC))
    yield from tap_piece(ctx.because(kind="cost"), card)
    yield from open_attack(ctx, target, card, attack)


class BasicAttack(Offer):
    verb = "attack"
    card: Card

    def __init__(self, card: Card) -> None:
        self.card = card

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player)
        targets = list(_targets(ctx, self.card, occupants(state).values()))
        yield from _strike(ctx, self.card, (yield from ask_one(player, TARGET, targets, self.card)))


class Dodge(Offer):
    verb = "dodge"
    card: Card

    def __init__(self, exchange: Exchange, way: tuple[str, int] | None = None) -> None:
        self.exchange = exchange
        self.card = exchange.target
        self.way = way
        self.via = way[0] if way else None

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player)
        paying = ctx.because(kind="cost")
        if self.way:
            options, count = other_dodges(ctx, self.card)[self.way], self.way[1]
            cards = yield Question(player, "pay", options, count, count, self.card)
            yield from discard(paying, cards)
        else:
            yield from settle(paying, self.exchange.attack.dodge or "")
        if (yield from dodge_attack(ctx, self.card)):
            self.exchange.averted = True


class Counter(Offer):
    verb = "counter"
    card: Card

    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange
        self.card = exchange.target

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player)
        ctx.extra["answering"] = True
        yield from _strike(ctx, self.card, self.exchange.attacker)
        yield from return_attack(ctx, self.card)


class Skirmish(Mechanic):
    needs = ("grid", "named_actions", "symbol_costs")

    Settings = Arms

    actions = {"attack": False, "dodge": False, "counter": False}

    def topics(self) -> Iterable[str]:
        return (TARGET,)

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        ctx = Context(state, window.player)
        if window.free:
            pieces = list(occupants(state).values())
            own = (card for card in pieces if card.controller is window.player)
            yield from (BasicAttack(card) for card in own if any(_targets(ctx, card, pieces)))
        elif isinstance(window, Defence):
            yield from self._dodges(ctx, window.exchange)
        elif isinstance(window, Aftermath) and self._can_counter(ctx, window.exchange):
            yield Counter(window.exchange)

    def _dodges(self, ctx: Context, exchange: Exchange) -> Iterator[Offer]:
        if exchange.is_there(exchange.target) and dodge_attack.allowed(ctx, exchange.target):
            if can_settle(ctx, exchange.attack.dodge or ""):
                yield Dodge(exchange)
            yield from (Dodge(exchange, way) for way in other_dodges(ctx, exchange.target))

    def _can_counter(self, ctx: Context, exchange: Exchange) -> bool:
        card, attacker = exchange.target, exchange.attacker
        return (
            exchange.attack.kind == BASIC
            and not exchange.is_answer
            and exchange.is_there(card)
            and exchange.is_there(attacker)
            and return_attack.allowed(ctx, card)
            and any(_targets(ctx, card, [attacker]))
        )

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        window = state.agenda[-1] if state.agenda else None
        if thing is None and isinstance(window, Defence | Aftermath):
            each, attack = window.exchange, window.exchange.attack
            parts = {"kind": attack.kind, "words": attack.words, "dodge": attack.dodge}
            return {"attack": {"attacker": each.attacker, "target": each.target} | parts}
        if isinstance(thing, Card) and is_guided(Context(state, state.active), thing):
            return {"guided": True}
        return {}
