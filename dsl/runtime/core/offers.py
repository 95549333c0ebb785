"""Listing what a player may do, without working it all out again at each window.

Most windows differ from the last only in the time, and most offers fail on their timing.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from .abilities import Activated
from .cache import TIME, Kept
from .context import Context
from .moments import depends_on_sides_only
from .periods import ANY_TIME, Period
from .state import State
from .things import Player
from .windows import Offer

Time = tuple[str, int | None, str | None]
"""A period, with a seat for its player."""


class Candidate:
    """An offer that is made at certain times (None: at all times), if it is open then."""

    __slots__ = ("asked_at", "is_open", "offer", "times")

    def __init__(self, offer: Offer, periods: Iterable[Period] | None) -> None:
        self.offer = offer
        self.times = None if periods is None else [_time(each) for each in periods]
        self.asked_at = -1
        self.is_open = False


def _time(period: Period) -> Time:
    return period.name, period.whose.seat if period.whose else None, period.half


@lru_cache(maxsize=1024)
def _times(periods: tuple[str, ...], seat: int, half: str | None) -> frozenset[Time]:
    names = (ANY_TIME, *periods)
    return frozenset((n, s, h) for n in names for s in (None, seat) for h in (None, half))


def timing_of(ctx: Context, ability: Activated) -> list[Period] | None:
    if ability.timing is None:
        return None
    if ctx.state.reads:
        ctx.state.reads.aspects |= ability.reads
    return ability.timing(ctx)


def is_fixed(ability: Activated) -> bool:
    """Whether its timing depends on nothing but who uses it."""
    return ability.timing is None or depends_on_sides_only(ability.timing)


def open_offers(state: State, player: Player, candidates: list[Candidate]) -> list[Offer]:
    offers: list[Offer] = []
    if not candidates:
        return offers
    is_not_now = _times(state.periods, state.active.seat, state.half).isdisjoint
    for each in candidates:
        if each.times is not None and is_not_now(each.times):
            continue
        if each.asked_at != state.changes:
            reads = state.reads = Kept()
            each.is_open = each.offer.is_open(state, player)
            each.asked_at = -1 if reads.periods or reads.aspects >= TIME else state.changes
            state.reads = None
        if each.is_open:
            offers.append(each.offer)
    return offers
