"""Comparing cards by name."""

from __future__ import annotations

from ..concepts import predicate
from ..context import Context
from ..things import Card


@predicate()
def shares_name(ctx: Context, card: Card, other: Card) -> bool:
    return not set(ctx.view(card).names).isdisjoint(ctx.view(other).names)


@predicate()
def has_earlier_namesake(ctx: Context, card: Card, own_side: bool = False) -> bool:
    """Another card of its name and type came into play before it."""
    types = ctx.view(card).types
    return any(
        other.arrived < card.arrived
        and shares_name(ctx, card, other)
        and not types.isdisjoint(ctx.view(other).types)
        and (other.controller is card.controller or not own_side)
        for other in ctx.state.in_play()
    )
