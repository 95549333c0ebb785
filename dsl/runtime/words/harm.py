"""Damage and destruction. The pack's rules say what follows from each."""

from __future__ import annotations

from dataclasses import dataclass

from ..actions import action, record, report
from ..concepts import noun, predicate, value
from ..context import Context
from ..events import Event, Reason
from ..keeping import STATUS
from ..questions import Asking
from ..things import Card, Field, Thing
from ..triggers import is_watched
from .numbers import Bound


@value
@dataclass(frozen=True)
class Damage(Reason):
    """Of kind `effect`, `battle` or a mechanic's own. In a pattern, None matches any."""

    amount: int | None = None
    kind: str | None = None

    traits = {"needs": ("amount",)}

    def covers(self, other: object) -> bool:
        if not isinstance(other, Damage) or self.amount not in (None, other.amount):
            return False
        battle = other.kind == "battle"
        return self.kind in (None, other.kind) or (self.kind == "effect" and not battle)

    def explains(self, ctx: Context, event: Event) -> bool:
        return self.covers(event.damage or event.cause.damage)


@value
@dataclass(frozen=True)
class SizedDamage(Damage):
    """In a pattern, damage whose amount is within a bound."""

    bound: Bound = Bound()

    def covers(self, other: object) -> bool:
        return (
            isinstance(other, Damage) and super().covers(other) and self.bound.covers(other.amount)
        )


def _can_be_hurt(ctx: Context, target: Thing, damage: Damage) -> bool:
    if isinstance(target, Card) and not target.zone.in_play:
        return False
    return damage.amount is not None


@action(can=_can_be_hurt, in_play_only=True, event_only=("source",), changes=STATUS)
def deal_damage(
    ctx: Context, target: Thing, damage: Damage, source: Thing | None = None
) -> Asking[bool]:
    """A card keeps its damage. For anything else, a mechanic says what damage does."""
    if (damage.amount or 0) <= 0:
        return False
    if isinstance(target, Card):
        target.status["damage"] = target.status.get("damage", 0) + damage.amount
        target.status["hurt by"] = ctx.because(damage=damage).cause
        return True
    for mechanic in ctx.state.game.mechanics:
        if (
            yield from mechanic.take_damage(ctx.because(damage=damage), target, damage.amount or 0)
        ):
            return True
    return False


@noun()
def damage_on(ctx: Context, card: Card) -> int:
    return int(ctx.status(card, "damage") or 0)


@predicate()
def damage_reaches(ctx: Context, card: Card, field: Field) -> bool:
    return bool(0 < damage_on(ctx, card) >= (ctx.number(card, field) or 0))


@action(can=lambda ctx, card: bool(card.status.get("damage")), changes=STATUS)
def clear_damage(ctx: Context, card: Card) -> None:
    card.status.pop("damage", None)
    card.status.pop("hurt by", None)


def _intact(ctx: Context, card: Card) -> bool:
    return card.zone.in_play and not card.status.get("destroyed")


@action(can=_intact, in_play_only=True, changes=STATUS)
def destroy(ctx: Context, card: Card) -> bool:
    """Mark a card and the cards on it as destroyed."""
    if not _intact(ctx, card):
        return True
    for each in [card, *card.attached()]:
        if _intact(ctx, each):
            each.status |= {"destroyed": True, "destroyed by": ctx.cause}
            if each is not card:
                record(ctx.state, Event("destroy", ctx, {"card": each}))
    return True


@action(can=_intact, changes=0)
def destroy_by_its_damage(ctx: Context, card: Card) -> Asking[bool]:
    return bool((yield from destroy(ctx.because(card.status.get("hurt by")), card)))


@action(can=_intact, changes=0)
def destroy_regardless(ctx: Context, card: Card) -> Asking[bool]:
    return bool((yield from destroy(ctx.because(unstoppable=True), card)))


@action(
    can=lambda ctx, card: card.zone.in_play and bool(card.status.get("destroyed")), changes=STATUS
)
def cancel_destruction(ctx: Context, card: Card) -> None:
    for each in [card, *card.attached()]:
        if each is not card and each.status.get("destroyed"):
            event = Event("cancel_destruction", ctx, {"card": each})
            report(ctx.state, event, is_watched(ctx.state, event.kind))
        for mark in ("destroyed", "destroyed by", "damage", "hurt by"):
            each.status.pop(mark, None)
