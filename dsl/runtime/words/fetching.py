"""Getting cards other than by drawing: from inside a pile, or from outside the game."""

from __future__ import annotations

from typing import NewType

from ..actions import action
from ..concepts import noun
from ..context import Context
from ..questions import Asking, Question
from ..state import PLAYED
from ..things import Card, Place
from .moving import move
from .piles import shuffle
from .places import End

LibraryName = NewType("LibraryName", str)
"""The name of a card in one of the pack's `library` sets."""


@action(yields=Card)
def search_out(ctx: Context, cards: list[Card], place: Place, count: int) -> Asking[list[Card]]:
    """Take that many of these cards, or all there are, into the hand. Then shuffle the pile."""
    options, count = sorted(cards, key=lambda card: card.number), max(min(count, len(cards)), 0)
    picked = yield Question(ctx.actor, "choose", options, count, count, ctx.source, shows=True)
    found = yield from move(ctx, picked, ctx.role("hand"))
    yield from shuffle(ctx, place)
    return found


@action(
    can=lambda ctx, to: len(to.zones) == 1 and not to.zones[0].in_play,
    yields=Card,
)
def print_cards(
    ctx: Context, name: LibraryName, count: int, to: Place, shuffled: bool = False
) -> Asking[list[Card]]:
    """New cards belong to the player whose zone they are made in."""
    state, (zone,) = ctx.state, to.zones
    printed = state.game.find(name)
    assert printed is not None
    made = [state.create(printed, zone) for _ in range(count)]
    edge = to.edge if isinstance(to, End) else "top" if state.spec.zones[zone.name].pile else ""
    if made and edge == "top":
        zone.cards[:] = made + zone.cards[: -len(made)]
    if shuffled:
        yield from shuffle(ctx, zone)
    return made


@noun(unseen=True)
def every_zone(ctx: Context) -> list[Place]:
    """Both players' zones, and the cards that are played but have not resolved."""
    names = [*ctx.state.spec.zones, PLAYED]
    return [player.zones[name] for player in ctx.state.players for name in names]
