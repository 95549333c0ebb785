"""Qualities that compare tags, or ask only that a field has a value."""

from __future__ import annotations

from dataclasses import dataclass

from ..abilities import Keyword, Layer, Quality
from ..changes import change
from ..concepts import listed, predicate, value
from ..context import Context
from ..footprints import reads
from ..keeping import BOARD
from ..things import Card, Field, Thing
from .names import shares_name


@value
@dataclass(frozen=True)
class Valued(Quality):
    """Any value at all in a field."""

    field: Field

    def holds(self, ctx: Context, thing: Thing) -> bool:
        view = ctx.view(thing)
        return self.field in view.numbers or bool(view.tags.get(self.field))


@value
@dataclass(frozen=True)
class Both(Quality):
    one: Quality
    other: Quality

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return self.one.holds(ctx, thing) and self.other.holds(ctx, thing)


@value
@dataclass(frozen=True)
class AnyTag(Quality):
    """One of several tags, parted by slashes."""

    field: Field
    tags: str

    def holds(self, ctx: Context, thing: Thing) -> bool:
        own = ctx.view(thing).tags.get(self.field, frozenset())
        return self.tags in own or not own.isdisjoint(self.tags.split("/"))


@value
@dataclass(frozen=True)
class OtherTag(Quality):
    """Some tag of a field besides this one."""

    field: Field
    tag: str

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return any(tag != self.tag for tag in ctx.view(thing).tags.get(self.field, ()))


@value
@dataclass(frozen=True)
class Alike(Quality):
    """A tag in common with one of these cards: in one field, or in each of two."""

    cards: list[Card]
    field: Field
    also: Field | None = None

    @reads(BOARD)
    def holds(self, ctx: Context, thing: Thing) -> bool:
        own, none = ctx.view(thing).tags, frozenset[str]()
        fields = [self.field, self.also] if self.also else [self.field]
        return any(
            all(own.get(name, none) & ctx.view(card).tags.get(name, none) for name in fields)
            for card in listed(self.cards)
        )


@value
@dataclass(frozen=True)
class Unlike(Alike):
    """A value in the first field, but not alike."""

    cards: list[Card]
    field: Field
    also: Field | None = None

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return Valued(self.field).holds(ctx, thing) and not super().holds(ctx, thing)


@predicate()
def has_namesake_in_play(ctx: Context, card: Card) -> bool:
    """Its player has another card of its name and type in play."""
    types = ctx.view(card).types
    return any(
        other is not card
        and other.controller is card.controller
        and not types.isdisjoint(ctx.view(other).types)
        and shares_name(ctx, card, other)
        for other in ctx.state.in_play()
    )


@change(Layer.RULES)
def seem_to(ctx: Context, card: Card, keyword: Keyword, field: Field, number: int) -> None:
    """A keyword's effects read this number in place of the card's own."""
    marks, name = ctx.state.derived.edit(card).marks, f"to {keyword.name}"
    marks[name] = marks.get(name, {}) | {field: number}


@change(Layer.RULES, topic="limits")
def exempt_from_limit(ctx: Context, card: Card, keyword: Keyword) -> None:
    """Its uses of the keyword neither count towards its player's limit nor are stopped by it."""
    marks = ctx.state.derived.mark(card)
    marks["unlimited"] = (*marks.get("unlimited", ()), keyword.name)


@predicate()
def is_in_other_hands(ctx: Context, card: Card) -> bool:
    """A player other than its owner controls it."""
    past = ctx.recall(card)
    return (past.controller if past else card.controller) is not card.owner
