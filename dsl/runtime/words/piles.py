"""Drawing, shuffling, and seeing hidden cards."""

from __future__ import annotations

from typing import NewType

from ..actions import action
from ..context import Context
from ..questions import Asking
from ..things import Card, Place
from .moving import move

Tally = NewType("Tally", int)
"""A number of cards, written as cards: カード2枚, 2张牌."""


@action(can=lambda ctx, count: count > 0 and bool(ctx.role("deck").cards), yields=Card)
def draw(ctx: Context, count: Tally) -> Asking[list[Card]]:
    return (yield from move(ctx, ctx.role("deck").cards[:count], ctx.role("hand")))


@action()
def shuffle(ctx: Context, place: Place) -> None:
    for zone in place.zones:
        ctx.state.random.shuffle(zone.cards)


@action(opens_choice=True)
def look_at(ctx: Context, card: Card) -> None:
    """The event tells the acting player what the card is."""


@action()
def reveal(ctx: Context, card: Card) -> None:
    """The event tells both players what the card is."""
