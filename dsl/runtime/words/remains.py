"""Finding a destroyed card again, in games whose rules discard it before its triggers resolve."""

from __future__ import annotations

from ..context import Context
from ..things import Card


def follow(ctx: Context, later: bool = False) -> None:
    """A card is still the one that was destroyed, if it has only gone to the discard pile."""
    pile = ctx.state.spec.roles.get("discard")
    # By a later moment the event is another, and the destroyed card is one of those named.
    seen = list(ctx.known) if later else [each.subject for each in ctx.extra.get("events", ())]
    for card in (ctx.source, *seen):
        if isinstance(card, Card) and card.zone.name == pile:
            if ctx.known.get(card) == card.life - 1:
                ctx.known[card] = card.life
