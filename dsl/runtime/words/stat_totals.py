"""Reading a card's stats together, or as printed."""

from __future__ import annotations

from ..concepts import noun, predicate
from ..context import Context
from ..things import Card, Field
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
