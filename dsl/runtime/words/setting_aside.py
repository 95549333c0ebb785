"""Taking cards out of every zone, for a later step to bring back."""

from __future__ import annotations

from ..actions import action
from ..context import Context
from ..questions import Asking
from ..things import Card
from .moving import move


@action(can=lambda ctx, cards: move.possible(ctx, cards, ctx.role("removed")))
def set_aside(ctx: Context, cards: list[Card]) -> Asking[list[Card]]:
    """A card that nothing brings back stays out of the game."""
    return (yield from move(ctx, cards, ctx.role("removed")))
