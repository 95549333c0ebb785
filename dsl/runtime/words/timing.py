"""Where the game stands in time."""

from __future__ import annotations

from ..actions import action
from ..concepts import noun, predicate
from ..context import Context
from ..periods import Moment, Period
from ..things import Thing


@action(event_only=True)
def reach(ctx: Context, moment: Moment) -> None:
    """The game comes to a moment. Triggers hang on this."""


@predicate()
def is_during(ctx: Context, period: Period) -> bool:
    return period.is_now(ctx.state)


@noun()
def turn_number(ctx: Context) -> int:
    return ctx.state.turn


@action(event_only=True)
def target(ctx: Context, subject: Thing) -> None:
    """Be named as the target of an effect. Bans on it narrow every choice of targets."""
