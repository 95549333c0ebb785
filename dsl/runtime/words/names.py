"""Comparing cards by name."""

from __future__ import annotations

from ..concepts import predicate
from ..context import Context
from ..things import Card


@predicate()
def shares_name(ctx: Context, card: Card, other: Card) -> bool:
    names = ctx.view(other).names
    for name in ctx.view(card).names:
        if name in names:
            return True
    return False


@predicate()
def has_earlier_namesake(ctx: Context, card: Card, own_side: bool = False) -> bool:
    """Another card of its name and type came into play before it."""
    view, views = ctx.view(card), ctx.state.views
    for name in view.names:
        for other in ctx.state.in_play():
            if name in views[other].names and other.arrived < card.arrived:
                if other.controller is card.controller or not own_side:
                    if not view.types.isdisjoint(views[other].types):
                        return True
    return False
