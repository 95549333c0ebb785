"""A turn of phases and steps, each with a rule action and windows before and after it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import msgspec

from cardlang.diagnostics.messages import tr

from ..concepts.time import NextMoment, reach
from ..core.actions import action
from ..core.cache import ANYTHING, BOARD
from ..core.changes import expire
from ..core.context import Context
from ..core.history import record
from ..core.immutable import Constant
from ..core.mechanic import Mechanic
from ..core.moments import listeners, may_hear
from ..core.periods import REACH, TURN, Duration, Moment, Period
from ..core.questions import Effect
from ..core.state import State
from ..core.text_index import WATCHES
from ..core.triggers import after_events
from ..core.windows import Task, Window

_HALVES = {"start": "before", "action": "action"}
_WATCHES = {(WATCHES, "carry_out"), (WATCHES, REACH)}
AFTER = " AF"
SKIPS = "skips"


@action()
def take_extra_turn(ctx: Context, period: Period | None = None) -> None:
    """The next turn is the named player's, or else the same player's again."""
    state = ctx.state
    state.data.setdefault("extra turns", []).append((period and period.whose) or state.active)


@action(event_only=True)
def carry_out(ctx: Context, moment: Moment) -> None:
    """A ban on a phase's start skips the phase, and one on its rule action skips only that."""


@action()
def skip_next(ctx: Context, moment: Moment | NextMoment) -> None:
    """Skip a phase or its rule action once: in the acting player's turn, unless it says whose."""
    period = Period(moment.period.name, moment.period.whose or ctx.actor)
    ctx.state.data.setdefault(SKIPS, []).append((Moment(moment.edge, period), None))


def _is_coming(ctx: Context, moment: Moment) -> bool:
    state, name = ctx.state, moment.period.name
    now = Moment(moment.edge, Period(name, state.active))
    if not moment.covers(now) or ctx.actor not in (ctx.you, state.active):
        return False
    tasks = (task for task in state.agenda if isinstance(task, Reach))
    is_ahead = any((task.edge, task.periods[-1]) == (moment.edge, name) for task in tasks)
    return is_ahead and (now, state.turn) not in state.data.get(SKIPS, ())


@action(can=_is_coming, reads=ANYTHING)
def skip_coming(ctx: Context, moment: Moment, period: Duration) -> None:
    """Skip one that this turn has still to bring. `period` is always this turn."""
    state = ctx.state
    now = Moment(moment.edge, Period(moment.period.name, state.active))
    state.data.setdefault(SKIPS, []).insert(0, (now, state.turn))


def _use_skip(state: State, moment: Moment) -> bool:
    skips = state.data.get(SKIPS, [])
    skips[:] = [each for each in skips if each[1] in (None, state.turn)]
    for skip in skips:
        if skip[0] == moment:
            skips.remove(skip)
            return True
    return False


class Phase(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    windows: list[str] = msgspec.field(default_factory=lambda: ["before", "after"])
    """Whether players may act `before` and `after` its rule action."""
    steps: list[Phase] = []


@dataclass
class Reach(Task, Constant):
    """Come to the start, rule action, end or cleanup of the innermost period."""

    edge: str
    periods: tuple[str, ...]

    def run(self, state: State) -> Effect | None:
        edge, name = self.edge, self.periods[-1]
        state.go_to(self.periods, _HALVES.get(edge, "after"))
        state.unprompted = 0
        state.pass_time()
        if not state.is_calm or state.depth or _is_awaited(state, edge, name):
            return self._announce(state)
        record(state, state.moment_event(edge, name))
        if state.is_calm and len(state.fresh) == 1:
            state.fresh.clear()
            return None
        return after_events(state)

    def _announce(self, state: State) -> Effect:
        moment = Moment(self.edge, Period(self.periods[-1], state.active))
        ctx = Context(state, state.active)
        is_allowed = not state.derived.bans("carry_out") or carry_out.allowed(ctx, moment)
        if is_allowed and not _use_skip(state, moment):
            yield from reach(ctx, moment)
        elif self.edge == "start" and len(self.periods) > 1:
            while state.agenda[-1] != Expire("end", self.periods[-1]):
                state.agenda.pop()


class Aftermath(Reach):
    """The turn's effects have ended. Unless some text waits for this, it takes no time."""

    def run(self, state: State) -> Effect | None:
        return super().run(state) if listeners(state, self.edge, TURN) else None


def _is_awaited(state: State, edge: str, name: str) -> bool:
    """Whether any text could ban, replace or be triggered by this moment."""
    if state.data.get(SKIPS):
        return True
    if not _WATCHES.isdisjoint(state.derived.keys) or listeners(state, edge, name):
        return True
    for each in state.delayed:
        if may_hear(each.ability, edge, name, each.ctx.you is state.active):
            return True
    return False


@dataclass
class Expire(Task, Constant):
    edge: str
    period: str

    def run(self, state: State) -> None:
        expire(state, self.edge, self.period)


@dataclass
class Open(Task, Constant):
    """Let the players act."""

    moment: str
    periods: tuple[str, ...]
    half: str

    def run(self, state: State) -> None:
        state.go_to(self.periods, self.half)
        state.arrive(self.moment)
        for opening in state.game.hooks("window"):
            if window := opening(state):
                state.agenda.append(window)
                return
        state.agenda.append(OwnTurn(state))


class OwnTurn(Window):
    """The turn's player acts, until they pass."""

    free = True

    def __init__(self, state: State) -> None:
        self.player = state.active


@dataclass
class NextTurn(Task):
    first: bool = False

    def run(self, state: State) -> Effect:
        if not self.first:
            state.turn += 1
            extra = state.data.get("extra turns")
            state.active = extra.pop() if extra else state.active.opponent
        state.history, state.counts = [], {}
        state.tick(BOARD)
        state.schedule(*state.game.mechanic(Phases).turn)
        yield from ()


class Phases(Mechanic):
    runs_turns = True

    class Settings(Mechanic.Settings):
        phases: list[Phase]
        """In order. Each may have steps."""
        default: str
        """Where a scenario starts if it does not say."""

    @cached_property
    def turn(self) -> list[Task]:
        return [
            Reach("start", (TURN,)),
            Expire("start", TURN),
            *(task for phase in self.settings.phases for task in self._phase(phase, (TURN,))),
            Reach("end", (TURN,)),
            Reach("cleanup", (TURN,)),
            Expire("end", TURN),
            Aftermath("aftermath", (TURN,)),
            NextTurn(),
        ]

    def _phase(self, phase: Phase, within: tuple[str, ...]) -> Iterator[Task]:
        periods = (*within, phase.name)
        yield Reach("start", periods)
        yield Expire("start", phase.name)
        for step in phase.steps:
            yield from self._phase(step, periods)
        if not phase.steps:
            early = "before" in phase.windows
            if early:
                yield Open(phase.name, periods, "before")
            yield Reach("action", periods)
            if "after" in phase.windows:
                yield Open(phase.name + (AFTER if early else ""), periods, "after")
        yield Reach("end", periods)
        yield Expire("end", phase.name)

    def periods(self) -> Iterable[str]:
        return dict.fromkeys(task.periods[-1] for task in self.turn if isinstance(task, Reach))

    def faults(self) -> Iterator[tuple[str, str]]:
        if not self.has_moment(self.settings.default):
            yield "default", tr("no player can act in {name}", name=self.settings.default)

    def has_moment(self, moment: str) -> bool:
        return any(isinstance(task, Open) and task.moment == moment for task in self.turn)

    def begin(self, state: State, at: str | None) -> None:
        at = self.settings.default if at == "" else at
        if at is None or not self.has_moment(at):
            state.agenda.insert(0, NextTurn(first=True))
            return
        tasks = self.turn
        start = next(n for n, t in enumerate(tasks) if isinstance(t, Open) and t.moment == at)
        state.agenda[:0] = reversed(tasks[start:])
