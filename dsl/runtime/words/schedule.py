"""The current and the next phase, step and turn."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NewType

from ..concepts import noun
from ..context import Context
from ..periods import TURN, Duration, Moment, Period
from ..things import Thing

NextMoment = NewType("NextMoment", Moment)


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
