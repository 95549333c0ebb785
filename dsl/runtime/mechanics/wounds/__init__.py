"""Damage that stays on a card and comes off a number: healing, wear, and dying together."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...concepts.damage import Blow, Damage, deal_damage
from ...concepts.modifiers import SET_AT
from ...concepts.movement import move, owners
from ...core.actions import action, offer_for_replacing
from ...core.cache import STATUS
from ...core.concept import predicate
from ...core.context import Context
from ...core.events import Event
from ...core.mechanic import Mechanic
from ...core.questions import Asking, Effect
from ...core.references import NumberFieldRef
from ...core.spec import Spec
from ...core.state import State
from ...core.things import Card, Thing

MOST_SHOTS = 1000
_WHOLE = "whole"
"""In a damaged card's states: its undamaged number, and when that was set, as last seen."""


def _is_in_play(ctx: Context, card: Card) -> bool:
    return isinstance(card, Card) and card.zone.in_play


@predicate(reads=STATUS)
def is_dying(ctx: Context, card: Card) -> bool:
    """It is destroyed, or has nothing left, but is still in play."""
    if not card.zone.in_play:
        return False
    state, status = ctx.state, card.status
    whole = state.numbers(card, field := state.game.worn or "")
    is_spent = field in whole and (whole[field] or 0) <= (status.get("damage") or 0)
    return is_spent or bool(status.get("destroyed"))


@predicate(reads=STATUS)
def is_overkilled(ctx: Context, card: Card) -> bool:
    """It has more damage than it could take."""
    whole = ctx.state.view(card).numbers.get(ctx.state.game.worn or "") or 0
    return bool(card.status.get("damage", 0) > whole)


def _depart(ctx: Context, events: list[Event]) -> Effect:
    gone = yield from move(ctx, [event.subject for event in events], owners(ctx, "discard"))
    for event in events:
        event.cancelled = event.subject not in gone


@action(can=_is_in_play, prepare=_depart, leaves="discard", reads=STATUS)
def die(ctx: Context, card: Card) -> None:
    """Go from play to the discard pile, with all others that die now."""


def _describe_healing(ctx: Context, event: Event) -> None:
    damage = event.subject.status.get("damage", 0)
    event.roles["amount"] = damage if event.amount is None else max(min(event.amount, damage), 0)


@action(can=_is_in_play, describe=_describe_healing, in_play_only=True, changes=STATUS)
def heal(ctx: Context, card: Card, amount: int | None = None) -> bool:
    """Take off so much damage, or all of it. To heal nothing is no event."""
    if amount:
        card.status["damage"] -= amount
    return bool(amount)


@action(can=_is_in_play, in_play_only=True, changes=STATUS)
def wear(ctx: Context, card: Card, amount: int) -> bool:
    """It loses so much, though nothing deals it damage."""
    card.status["damage"] = card.status.get("damage", 0) + max(amount, 0)
    return amount > 0


@action(can=_is_in_play, in_play_only=True, changes=STATUS)
def leave_with(ctx: Context, card: Card, amount: int) -> None:
    """It has so much left, or all that it can have. That is neither damage nor healing."""
    whole = ctx.state.view(card).numbers.get(ctx.state.game.worn or "") or 0
    card.status["damage"] = max(whole - amount, 0)


@action(changes=0)
def scatter_damage(ctx: Context, targets: list[Card], damage: Damage) -> Asking[list[Card]]:
    """One point at a time, each to one of them at random that is not yet dying."""
    whole = Event("deal_damage", ctx, {"target": None, "damage": damage, "source": ctx.source})
    yield from offer_for_replacing(ctx.state, [whole])
    hit: list[Card] = []
    ctx.state.depth -= 1  # Triggers follow each point.
    try:
        for _ in range(0 if whole.cancelled else min(whole.damage.amount or 0, MOST_SHOTS)):
            if alive := [c for c in targets if c.zone.in_play and not is_dying(ctx, c)]:
                shot = Blow(1, damage.kind, share=True)
                hit += yield from deal_damage(ctx, ctx.state.random.choice(alive), shot)
    finally:
        ctx.state.depth += 1
    return hit


@action(can=_is_in_play, changes=0, in_play_only=True)
def deal_rolled_damage(ctx: Context, card: Card, least: int, most: int) -> Asking[bool]:
    """Any amount between the two, at random for each card."""
    amount = least + ctx.state.random.below(max(most - least, 0) + 1)
    return bool((yield from deal_damage(ctx, card, Damage(amount))))


class Wounds(Mechanic):
    class Settings(Mechanic.Settings):
        field: NumberFieldRef
        """The number that damage comes off. Lowering it only caps what is left."""

    roles = ("discard",)
    reviewed = STATUS

    def __init__(self, spec: Spec, settings: Mapping[str, Any]) -> None:
        super().__init__(spec, settings)
        self.worn = self.settings.field

    def review(self, state: State) -> None:
        for card in state.in_play():
            if not card.status:
                continue
            if not (damage := card.status.get("damage")):
                card.status.pop(_WHOLE, None)
                continue
            view, field = state.view(card), self.settings.field
            now = view.numbers.get(field) or 0, view.marks.get(SET_AT, {}).get(field, 0)
            whole, set_at = card.status.get(_WHOLE, now)
            card.status[_WHOLE] = now
            left = 0 if now[1] > set_at else max(damage - max(whole - now[0], 0), 0)
            if left != damage:
                card.status["damage"] = left
                state.tick(STATUS)

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if isinstance(thing, Card) and key == "damage":
            return thing.status.get(key, 0)
        if isinstance(thing, Card) and key == self.settings.field:
            whole = state.view(thing).numbers.get(key)
            return whole and whole - thing.status.get("damage", 0)
        return NotImplemented

    def shown(self, state: State, thing: Thing | None) -> Mapping[str, Any]:
        is_hurt = isinstance(thing, Card) and thing.status.get("damage")
        return {"damage": self.read(state, thing, "damage")} if thing and is_hurt else {}

    def write(self, state: State, thing: Thing, key: str, value: Any) -> bool:
        if isinstance(thing, Card) and key == "damage" and type(value) is int and value >= 0:
            thing.status[key] = value
            return True
        return False
