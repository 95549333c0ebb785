"""Amounts, and comparing them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NewType

from ..core.abilities import Quality
from ..core.cache import RECORDS
from ..core.concept import note, noun, predicate, value
from ..core.context import Context
from ..core.things import Card, Field, Place, Thing

Rank = NewType("Rank", int)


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

    traits = {"never_bare": True}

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
def exceeds(ctx: Context, number: int, other: int) -> bool:
    return number > other


@noun()
def capped(ctx: Context, number: int, most: int) -> int:
    return min(number, most)


@noun()
def at_least(ctx: Context, number: int, least: int) -> int:
    return max(number, least)


@noun(transparent=True)
def total(ctx: Context, number: int) -> int:
    """Of several things together, where a comparison would otherwise be about each."""
    return number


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


@noun()
def gap_between(ctx: Context, one: int, other: int) -> int:
    return abs(one - other)


@noun()
def half_of(ctx: Context, number: int) -> int:
    """Rounded down."""
    return number // 2


@noun()
def bundles_of(ctx: Context, number: int, size: int) -> int:
    """How many whole lots of a size there are."""
    return number // size if size > 0 else 0


@noun()
def by_case(ctx: Context, test: bool, then: int, otherwise: int) -> int:
    return then if test else otherwise


PLAYED_FOR = "played for"
"""In `state.data`: each card's life when it was last played for an X, and that X."""


@noun(reads=RECORDS)
def x_played_for(ctx: Context, card: Card) -> int:
    """0 if it came into play in any other way. One that has just left play still knows it."""
    life, x = ctx.state.data.get(PLAYED_FOR, {}).get(card, (None, 0))
    return int(x) if life == card.life - bool(ctx.recall(card)) else 0


@note(on=("Activated",))
def counts_after_paying() -> dict[str, Any]:
    """Its X is read once its cost is paid."""
    return {}
