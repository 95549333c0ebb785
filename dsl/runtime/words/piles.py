"""Drawing, shuffling, and seeing hidden cards."""

from __future__ import annotations

from typing import NewType

from ..actions import action, record
from ..concepts import noun
from ..context import Context
from ..events import Event
from ..questions import Asking
from ..things import Card, Place, Player
from .moving import move

Tally = NewType("Tally", int)
"""A number of cards, written as cards: カード2枚, 2张牌."""


@action(can=lambda ctx, count: count > 0 and bool(ctx.role("deck").cards), yields=Card)
def draw(ctx: Context, count: Tally) -> Asking[list[Card]]:
    return (yield from move(ctx, ctx.role("deck").cards[:count], ctx.role("hand")))


@action()
def draw_these(ctx: Context, cards: list[Card]) -> Asking[list[Card]]:
    """Draw from a place other than the top of the deck. To triggers it is still a draw."""
    drawn = yield from move(ctx, cards, ctx.role("hand"))
    if drawn:
        record(ctx.state, Event("draw", ctx, {"count": len(drawn)}))
    return drawn


@action()
def shuffle(ctx: Context, place: Place, by: Player | None = None) -> None:
    for zone in place.zones:
        ctx.state.random.shuffle(zone.cards)


@action(opens_choice=True)
def look_at(ctx: Context, card: Card) -> None:
    """The event tells the acting player what the card is."""
    ctx.extra.setdefault("seen", {})[card] = card.life


@action()
def reveal(ctx: Context, card: Card) -> None:
    """The event tells both players what the card is."""
    ctx.extra.setdefault("seen", {})[card] = card.life


@noun(unseen=True)
def the_rest(ctx: Context, cards: list[Card]) -> list[Card]:
    """Of the cards that were seen, those that have not been moved since."""
    return [card for card in cards if ctx.extra.get("seen", {}).get(card) == card.life]
