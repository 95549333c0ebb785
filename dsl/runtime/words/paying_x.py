"""X and the cost: the X that a card was played for, and an X that waits for the payment."""

from __future__ import annotations

from typing import Any

from ..concepts import note, noun
from ..context import Context
from ..things import Card

PLAYED_FOR = "played for"
"""In `state.data`: each card's life when it was last played for an X, and that X."""


@noun()
def x_played_for(ctx: Context, card: Card) -> int:
    """0 if it came into play in any other way. One that has just left play still knows it."""
    life, x = ctx.state.data.get(PLAYED_FOR, {}).get(card, (None, 0))
    return int(x) if life == card.life - bool(ctx.recall(card)) else 0


@note(on=("Activated",))
def counts_after_paying() -> dict[str, Any]:
    """Its X is read once its cost is paid."""
    return {}
