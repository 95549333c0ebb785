"""What an event happened by, and where and when."""

from __future__ import annotations

from dataclasses import dataclass

from ..core.abilities import Keyword
from ..core.concept import listed, value
from ..core.context import Context
from ..core.events import Event, Reason
from ..core.periods import Duration, Period
from ..core.things import Card, Place, Player


@value
@dataclass(frozen=True)
class CardEffect(Reason):
    """An effect of a card's text, narrowed by player or keyword."""

    of: Player | Keyword | None = None

    def explains(self, ctx: Context, event: Event) -> bool:
        cause = event.cause
        if isinstance(self.of, Keyword):
            return cause.keyword == self.of.name
        return cause.kind in ("effect", "cost") and self.of in (None, cause.player)


@value
@dataclass(frozen=True)
class EffectOf(Reason):
    """An effect of one of these cards."""

    cards: list[Card]

    traits = {"selects_from": "every_card"}

    def explains(self, ctx: Context, event: Event) -> bool:
        return event.cause.kind in ("effect", "cost") and event.cause.source in listed(self.cards)


@value
@dataclass(frozen=True)
class RuleAction(Reason):
    """What the rules do in a period."""

    period: Period | None = None

    def explains(self, ctx: Context, event: Event) -> bool:
        state = ctx.state
        during = self.period is None or self.period.is_now(state)
        return event.cause.kind in ("rule", "battle") and state.half == "action" and during


@value
@dataclass(frozen=True)
class OtherThan(Reason):
    reason: Reason

    def explains(self, ctx: Context, event: Event) -> bool:
        return not caused_by(ctx, event, self.reason)


def caused_by(ctx: Context, event: Event, reasons: Reason | list[Reason]) -> bool:
    return any(reason.explains(ctx, event) for reason in listed(reasons))


def took_place_in(ctx: Context, event: Event, places: list[Place]) -> bool:
    return any(event.where in place.zones for place in places)


@value
@dataclass(frozen=True)
class ThisEffect(Reason):
    def explains(self, ctx: Context, event: Event) -> bool:
        return (event.cause.source, event.cause.text) == (ctx.cause.source, ctx.cause.text)


@value
@dataclass(frozen=True)
class ThisUse(ThisEffect):
    """Not an earlier use of the same text."""

    def explains(self, ctx: Context, event: Event) -> bool:
        return event.clock >= ctx.since and super().explains(ctx, event)


@value
@dataclass(frozen=True)
class Earlier(Reason):
    """Anything, so long as it was before the events that this text is reacting to."""

    def explains(self, ctx: Context, event: Event) -> bool:
        return event.clock < ctx.since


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
