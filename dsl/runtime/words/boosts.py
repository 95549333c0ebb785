"""Gaining stats as an event, which other text can watch for and replace."""

from __future__ import annotations

from ..actions import action
from ..context import Context
from ..periods import Duration
from ..things import Card
from .modifying import Stats, gain_stats


@action(in_play_only=True, can=lambda ctx, card: card.zone.in_play)
def boost(ctx: Context, card: Card, stats: Stats) -> None:
    """The stats last for the turn."""
    gain_stats(ctx, card, stats, lasts=Duration())
