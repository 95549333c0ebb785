"""Amounts, and comparing them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NewType

from ..abilities import Quality
from ..concepts import noun, predicate, value
from ..context import Context
from ..things import Card, Field, Place, Thing

Delta = NewType("Delta", int)
"""A number written with a sign."""
Total = NewType("Total", str)
"""A sum of fields. It can be read, but not changed."""
Peer = NewType("Peer", Card)
"""A card whose value in some field is the one to match."""


@value
@dataclass(frozen=True)
class Bound:
    least: int | None = None
    most: int | None = None

    def covers(self, number: object) -> bool:
        return (
            isinstance(number, int)
            and (self.least is None or number >= self.least)
            and (self.most is None or number <= self.most)
        )


@value
@dataclass(frozen=True)
class Measure(Quality):
    """A number field within a bound. A thing without that field has no such measure."""

    field: Field | Total
    bound: Bound | int

    def holds(self, ctx: Context, thing: Thing) -> bool:
        number = ctx.number(thing, self.field)
        return number is not None and compares(ctx, number, self.bound)


@noun()
def number_of(ctx: Context, thing: Thing, field: Field) -> int:
    return ctx.number(thing, field) or 0


@noun()
def count(ctx: Context, things: list[Thing]) -> int:
    """How many things there are; for a place, how many cards it holds."""
    return sum(
        sum(len(ctx.contents(zone)) for zone in thing.zones) if isinstance(thing, Place) else 1
        for thing in things
    )


@noun(operator="-")
def negative(ctx: Context, one: int) -> int:
    return -one


@noun(operator="+")
def plus(ctx: Context, one: int, other: int) -> int:
    return one + other


@noun(operator="-")
def minus(ctx: Context, one: int, other: int) -> int:
    return one - other


@noun(operator="*")
def times(ctx: Context, one: int, other: int) -> int:
    return one * other


@predicate()
def compares(ctx: Context, number: int, bound: Bound | int) -> bool:
    return bound.covers(number) if isinstance(bound, Bound) else number == bound


@predicate()
def number_is(ctx: Context, thing: Thing, field: Field, bound: Bound | int) -> bool:
    return Measure(field, bound).holds(ctx, thing)


@predicate()
def exceeds(ctx: Context, number: int, other: int) -> bool:
    return number > other


@noun()
def capped(ctx: Context, number: int, most: int) -> int:
    return min(number, most)


@noun(transparent=True, on_resolution=True)
def when_resolving(ctx: Context, number: int) -> int:
    return number


@noun(transparent=True)
def when_played(ctx: Context, number: int) -> int:
    return number


@noun(transparent=True)
def peer(ctx: Context, cards: list[Card]) -> list[Peer]:
    return [Peer(card) for card in cards]


@noun()
def extremes(ctx: Context, things: list[Thing], field: Field | Total, highest: bool) -> list[Thing]:
    numbers = {each: n for each in things if (n := ctx.number(each, field)) is not None}
    best = (max if highest else min)(numbers.values(), default=None)
    return [each for each, number in numbers.items() if number == best]


@predicate(superlative=True)
def is_extreme(ctx: Context, thing: Thing, field: Field | Total, highest: bool) -> bool:
    """Among everything in play. In a selection, among the things that fit the rest of it."""
    return thing in extremes(ctx, ctx.state.in_play(), field, highest)
