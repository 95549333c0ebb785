"""Where the game stands in time, and how long things last."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NewType

from ..core.actions import action
from ..core.concept import note, noun, predicate, value
from ..core.context import Context
from ..core.periods import TURN, Duration, Moment, Once, Period, Stay
from ..core.things import Card, Player, Thing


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


NextMoment = NewType("NextMoment", Moment)


@value
@dataclass(frozen=True)
class NextPeriod:
    """A phase or step, when it next comes."""

    period: Period


@value
@dataclass(frozen=True)
class Departure:
    """A card's leaving play, as the end of a duration."""

    card: list[Card]


@noun()
def current_phase(ctx: Context) -> Period:
    return Period("".join(ctx.state.periods[1:2]))


@noun()
def current_step(ctx: Context) -> Period:
    """A phase that has no steps is its own one step."""
    periods = ctx.state.periods
    phases = ctx.state.spec.mechanics.get("phases", {}).get("phases", ())
    divided = any(phase["name"] in periods[-1:] and phase.get("steps") for phase in phases)
    return Period("" if divided or len(periods) < 2 else periods[-1])


@dataclass(frozen=True, repr=False)
class NamedStep(Thing):
    """A step or phase, as something to pick."""

    name: str

    @property
    def key(self) -> str:
        return self.name

    def covers(self, other: object) -> bool:
        return other == self


@noun()
def steps_of_turn(ctx: Context) -> list[NamedStep]:
    phases = ctx.state.spec.mechanics.get("phases", {}).get("phases", ())
    return [NamedStep(step["name"]) for phase in phases for step in phase.get("steps", ())]


@noun()
def only_during(ctx: Context, steps: list[NamedStep]) -> Duration:
    return Duration(within=(Period(steps[0].name if steps else ""),))


@noun()
def only_within(ctx: Context, periods: list[Period], lasts: Duration | None = None) -> Duration:
    return replace(lasts or Duration(), within=tuple(periods))


@noun()
def phases_of_turn(ctx: Context) -> list[NamedStep]:
    phases = ctx.state.spec.mechanics.get("phases", {}).get("phases", ())
    return [NamedStep(phase["name"]) for phase in phases]


@noun()
def starts_of_other_phases(ctx: Context, kept: list[NamedStep]) -> list[Moment]:
    return [Moment("start", Period(each.name)) for each in phases_of_turn(ctx) if each not in kept]


@noun()
def until_next(ctx: Context, moment: Moment | NextMoment) -> Duration:
    """Until the moment comes in a period that has not begun yet."""
    period = moment.period
    if (moment.edge, period.name) != ("end", TURN):
        return Duration(moment, turns=None)
    return Duration(turns=3 if period.whose is ctx.state.active else 2)


@noun()
def until_gone(ctx: Context, cards: list[Card]) -> Duration:
    """Until one of these leaves play. If one has left already, no time at all."""
    return Stay(turns=None, cards=tuple((card, ctx.known.get(card, card.life)) for card in cards))


@noun()
def only_once(ctx: Context, lasts: Duration) -> Duration:
    return Once(lasts.until, lasts.turns, lasts.after, lasts.within, lasts)


@noun()
def during_next(ctx: Context, period: Period) -> Duration:
    """All of that period, in the next turn that has it and has not begun."""
    after = 2 if period.whose is ctx.state.active else 1
    return Duration(turns=after + 1, after=after, within=(period,))


@noun()
def through_next_turns(ctx: Context, count: int) -> Duration:
    """The rest of this turn, and that many more."""
    return Duration(turns=max(count, 0) + 1)


@noun()
def coming_turn_of(ctx: Context, player: Player) -> Duration:
    """Only that player's next turn, in a game whose turns alternate."""
    wait = 2 if player is ctx.state.active else 1
    return Duration(turns=wait + 1, after=wait)


@note(on=("Activated",))
def at_any_time() -> dict[str, Any]:
    return {"timing": None}
