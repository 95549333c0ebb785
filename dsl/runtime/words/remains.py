"""Finding a destroyed card again, in games whose rules discard it before its triggers resolve."""

from __future__ import annotations

from ..context import Context
from ..things import Card


def follow(ctx: Context) -> None:
    """A card is still the one that was destroyed, if it has only gone to the discard pile."""
    pile = ctx.state.spec.roles.get("discard")
    for card in (ctx.source, *(event.subject for event in ctx.extra.get("events", ()))):
        if isinstance(card, Card) and card.zone.name == pile:
            if ctx.known.get(card) == card.life - 1:
                ctx.known[card] = card.life
