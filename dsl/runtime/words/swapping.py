"""Cards outside play changing places."""

from __future__ import annotations

from ..actions import action
from ..context import Context
from ..questions import Asking
from ..things import Card
from .moving import move
from .places import End


def _can_swap(ctx: Context, cards: list[Card], others: list[Card]) -> bool:
    return bool(cards and others) and not any(card.zone.in_play for card in cards + others)


@action(can=_can_swap)
def exchange(ctx: Context, cards: list[Card], others: list[Card]) -> Asking[list[Card]]:
    """Each lot goes where the other was: on top, if that is a pile."""
    ways = [(cards, others[0].zone), (others, cards[0].zone)]
    for lot, zone in ways:
        yield from move(
            ctx, lot, End(zone, "top", True) if ctx.state.spec.zones[zone.name].pile else zone
        )
    return cards + others
