"""A record of the cards that were played, entered play, died or were discarded, all match long."""

from __future__ import annotations

from typing import NamedTuple

from ..core.cache import PILES, RECORDS, TIME
from ..core.concept import noun, predicate
from ..core.context import Context
from ..core.events import Event
from ..core.mechanic import Mechanic
from ..core.printed import Printed
from ..core.spec import ZoneSpec
from ..core.state import NOWHERE, State
from ..core.things import Card, Player, Zone
from .card_play.plays import FROM_AN_END

_KINDS = ("play", "enter", "die", "discard")
_READS = RECORDS | TIME


class Entry(NamedTuple):
    turn: int
    clock: int
    side: Player
    card: Card
    printed: Printed
    """What the card was then."""


def _recorded(ctx: Context, kind: str, turn: int | None = None, since: int = -1) -> list[Card]:
    """One stand-in for each time, as printed. A card does not look back on its own play.

    No event names a stand-in, since its card may have been played face down.
    """
    entries: list[Entry] = ctx.state.data["chronicle"][kind]
    found = [each for each in entries if turn in (None, each.turn) and each.clock > since]
    if kind == "play" and found and found[-1].card is ctx.source:
        found.pop()
    shelves = {each: Zone(NOWHERE, each, ZoneSpec(seen_by="none")) for each in ctx.state.players}
    return [
        Card(-n, each.printed, each.side, shelves[each.side]) for n, each in enumerate(found, 1)
    ]


@noun(reads=_READS, remembers=True)
def played_so_far(ctx: Context) -> list[Card]:
    return _recorded(ctx, "play")


@noun(reads=_READS, remembers=True)
def played_this_turn(ctx: Context) -> list[Card]:
    return _recorded(ctx, "play", ctx.state.turn)


@noun(reads=_READS, remembers=True)
def played_last_turn(ctx: Context) -> list[Card]:
    """In the latest turn of this text's player that is over."""
    state = ctx.state
    return _recorded(ctx, "play", state.turn - (2 if state.active is ctx.you else 1))


@noun(reads=_READS, remembers=True)
def played_hereafter(ctx: Context) -> list[Card]:
    """Since the lasting effect that asks was set up."""
    return _recorded(ctx, "play", since=ctx.state.derived.now)


@noun(reads=_READS, remembers=True)
def entered_so_far(ctx: Context) -> list[Card]:
    return _recorded(ctx, "enter")


@noun(reads=_READS, remembers=True)
def died_so_far(ctx: Context) -> list[Card]:
    return _recorded(ctx, "die")


@noun(reads=_READS, remembers=True)
def died_this_turn(ctx: Context) -> list[Card]:
    return _recorded(ctx, "die", ctx.state.turn)


@noun(reads=_READS, remembers=True)
def discarded_so_far(ctx: Context) -> list[Card]:
    return _recorded(ctx, "discard")


@predicate(reads=PILES | RECORDS)
def is_outermost(ctx: Context, card: Card) -> bool:
    """It is at either end of a hand, or has just been played from there."""
    if card.zone.name == ctx.state.spec.roles["hand"]:
        return card in (card.zone.cards[0], card.zone.cards[-1])
    return ctx.state.data.get(FROM_AN_END) is card


class Chronicle(Mechanic):
    """Text can count the recorded cards, and copy them."""

    needs = ("card_play",)
    roles = ("hand",)

    def prepare(self, state: State) -> None:
        state.data["chronicle"] = {kind: [] for kind in _KINDS}

    def observes(self, kind: str) -> bool:
        return kind in _KINDS

    def observe(self, state: State, event: Event) -> None:
        card = event.subject
        holder = card.past if event.kind == "die" and card.past else card
        side = event.actor if event.kind == "play" else holder.controller
        entry = Entry(state.turn, state.clock, side, card, card.printed)
        state.data["chronicle"][event.kind].append(entry)
        state.touch(RECORDS)
