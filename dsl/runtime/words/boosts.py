"""Gaining stats as an event, which other text can watch for and replace."""

from __future__ import annotations

from ..actions import action
from ..concepts import noun
from ..context import Context
from ..periods import Duration
from ..things import Card
from .modifying import Stats, gain_stats


@action(in_play_only=True, can=lambda ctx, card: card.zone.in_play, changes=0)
def boost(ctx: Context, card: Card, stats: Stats) -> None:
    """The stats last for the turn."""
    gain_stats(ctx, card, stats, lasts=Duration())


@noun(reads_event="boost")
def stats_just_gained(ctx: Context, sign: int = 1) -> Stats:
    """Those of the gain that set this trigger off; with a `sign` of -1, their opposite."""
    stats = (ctx.event or ctx.extra["events"][0]).stats
    return Stats(*(each and each * sign for each in (stats.first, stats.second, stats.third)))
