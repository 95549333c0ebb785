"""Reading a card's stats together, or as printed."""

from __future__ import annotations

from ..concepts import noun, predicate
from ..context import Context
from ..things import Card, Field
from .modifying import GAINED, Stats
from .numbers import Bound, compares


@noun()
def stat_total(ctx: Context, card: Card) -> int:
    return sum(ctx.number(card, field) or 0 for field in ctx.state.spec.stats)


@predicate()
def stat_total_is(ctx: Context, card: Card, bound: Bound | int) -> bool:
    return compares(ctx, stat_total(ctx, card), bound)


@noun()
def unmodified_number(ctx: Context, card: Card, field: Field) -> int:
    return card.base.numbers.get(field) or 0


@predicate()
def is_starred(ctx: Context, card: Card, field: Field, printed: bool = False) -> bool:
    """The field is `*`."""
    return (card.base if printed else ctx.view(card)).numbers.get(field, 0) is None


def _summed(modifiers: list[Stats]) -> Stats:
    columns = [[each.first, each.second, each.third] for each in modifiers]
    return Stats(*(sum(row[n] or 0 for row in columns) for n in range(3)))


@noun()
def stats_as_modifier(ctx: Context, cards: list[Card]) -> Stats:
    fields = ctx.state.spec.stats
    return _summed([Stats(*(ctx.view(c).numbers.get(f) for f in fields)) for c in cards])


@noun()
def modifiers_gained(ctx: Context, cards: list[Card]) -> Stats:
    return _summed([each for card in cards for each, _ in ctx.view(card).marks.get(GAINED, ())])
