"""Reasons for an event that are made of other reasons, and when it took place."""

from __future__ import annotations

from dataclasses import dataclass

from ..abilities import Keyword
from ..concepts import value
from ..context import Context
from ..events import Event, Reason
from ..periods import Duration, Period
from ..things import Player
from .reasons import caused_by


@value
@dataclass(frozen=True)
class Narrowed(Reason):
    reason: Reason
    by: Reason

    def explains(self, ctx: Context, event: Event) -> bool:
        return caused_by(ctx, event, self.reason) and caused_by(ctx, event, self.by)


@value
@dataclass(frozen=True)
class PlayOr(Reason):
    """The card's own play, or another reason."""

    reason: Reason

    def explains(self, ctx: Context, event: Event) -> bool:
        return bool(event.played) or caused_by(ctx, event, self.reason)


@value
@dataclass(frozen=True)
class KeywordUsedBy(Reason):
    keyword: Keyword
    player: Player

    def explains(self, ctx: Context, event: Event) -> bool:
        return (event.cause.keyword, event.cause.player) == (self.keyword.name, self.player)


def took_place_during(ctx: Context, event: Event, when: Period | Duration) -> bool:
    """The only duration that an event of this turn is dated by is the turn itself."""
    if isinstance(when, Duration):
        return True
    return when.name in event.periods and when.whose in (None, ctx.state.active)
