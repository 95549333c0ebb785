"""A turn of frames that both players share. The clock jumps from stop to stop, and never ticks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...core.cache import BOARD, RECORDS
from ...core.concept import noun
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.pending import Pending as Pending
from ...core.periods import TURN
from ...core.questions import Effect, ask_one
from ...core.resolution import Resolution
from ...core.state import State
from ...core.things import Card, Player, Thing
from ...core.windows import Offer, Task, Window
from ..phases import Expire, Reach


class Cast(Resolution):
    """An effect that resolves when its time has run."""

    left = 0


@dataclass
class Timeline:
    frame: int = 0
    casts: list[Cast] = field(default_factory=list)
    """Oldest first."""
    stops: list[int] = field(default_factory=list)
    """Frames at which another mechanic has something new to offer, every turn."""


def timeline(state: State) -> Timeline:
    found: Timeline = state.data.setdefault("timeline", Timeline())
    return found


@noun(reads=RECORDS)
def frame_number(ctx: Context) -> int:
    return timeline(ctx.state).frame


class WaitUntil(Offer):
    """Pass, but have the clock stop at a frame before the next event."""

    verb = "wait"

    def __init__(self, frame: int | None = None) -> None:
        self.frame = frame


class SharedFrame(Window):
    """The leader acts first. Two passes in a row move the clock."""

    free = True
    waits = True

    def __init__(self, state: State) -> None:
        self.clock = state.game.mechanic(CastingClock)
        self.frame = timeline(state).frame
        self.player = state.active
        self.wishes: list[int] = []
        """For each pass in a row, the latest frame that its player wants to act at."""

    def hands_over(self, state: State) -> bool:
        return not self.wishes

    def idle(self, offers: Sequence[Offer], goal: str | None) -> Offer:
        frame = self.clock.frame_of(goal or "")
        return WaitUntil(frame) if frame is not None and frame > self.frame else offers[0]

    def passed(self, state: State) -> Effect:
        self._wait(state, self.clock.settings.frames)
        yield from ()

    def acted(self, state: State, offer: Offer) -> Effect:
        if isinstance(offer, WaitUntil):
            frames = range(self.frame + 1, self.clock.next_event(state))
            self._wait(
                state, offer.frame or (yield from ask_one(self.player, "frame", frames, None))
            )
        else:
            self.wishes = []
            yield from offer.perform(state, self.player)

    def _wait(self, state: State, frame: int) -> None:
        self.wishes.append(frame)
        self.player = self.player.opponent
        if len(self.wishes) == len(state.players):
            state.agenda.remove(self)
            state.schedule(Jump(min(*self.wishes, self.clock.next_event(state))))


@dataclass
class Jump(Task):
    frame: int

    def run(self, state: State) -> Effect:
        settings, line = state.game.mechanic(CastingClock).settings, timeline(state)
        gained = min(self.frame, settings.casting_frames) - min(line.frame, settings.casting_frames)
        for cast in line.casts:
            cast.left -= gained
        state.periods = (TURN, settings.main)
        if self.frame < settings.frames:
            line.frame = self.frame
            state.schedule(OpenFrame())
        state.schedule(FinishCasts())
        state.touch(0)
        state.pass_time()
        yield from ()


class FinishCasts(Task):
    """One at a time, so that checks and triggers come between them."""

    def run(self, state: State) -> Effect:
        casts = timeline(state).casts
        if due := next((cast for cast in casts if cast.left <= 0), None):
            casts.remove(due)
            state.schedule(self)
            state.tick(0)
            yield from due.resolve()


class OpenFrame(Task):
    def run(self, state: State) -> Effect:
        unit = state.game.mechanic(CastingClock).settings.unit
        state.arrive(f"{timeline(state).frame}{unit}")
        state.schedule(SharedFrame(state))
        yield from ()


@dataclass
class SharedTurn(Task):
    number: int

    def run(self, state: State) -> Effect:
        state.turn, state.history, state.counts = self.number, [], {}
        state.active = leader(state)
        timeline(state).frame = 0
        clock = state.game.mechanic(CastingClock)
        state.schedule(*clock.startup(), *clock.rest_of_turn(state, 0))
        state.tick(BOARD)
        yield from ()


def leader(state: State) -> Player:
    return state.players[(state.turn - 1) % len(state.players)]


class CastingClock(Mechanic):
    runs_turns = True

    class Settings(Mechanic.Settings):
        frames: int
        """In a turn."""
        casting_frames: int
        """Casts advance during this many frames of a turn, and stall in the rest."""
        unit: str
        """What a frame is called."""
        startup: str
        """The phase that opens a turn."""
        startup_steps: list[str]
        """Each has a rule action. Start-of-turn effects follow the last."""
        main: str
        """The phase in which frames pass."""
        cleanup: str
        """The phase that closes a turn."""
        default: str
        """Where a scenario starts if it does not say."""

    actions = {"wait": False}

    def periods(self) -> Iterable[str]:
        settings = self.settings
        return [settings.startup, *settings.startup_steps, settings.main, settings.cleanup]

    def topics(self) -> Iterable[str]:
        return ["frame"]

    def frame_of(self, moment: str) -> int | None:
        match = re.fullmatch(rf"(0|[1-9]\d{{0,6}}){re.escape(self.settings.unit)}", moment)
        return int(match[1]) if match and int(match[1]) < self.settings.frames else None

    def has_moment(self, moment: str) -> bool:
        return self.frame_of(moment) is not None

    def next_event(self, state: State) -> int:
        line = timeline(state)
        due = (line.frame + cast.left for cast in line.casts)
        return min(
            [
                self.settings.frames,
                *(frame for frame in due if frame <= self.settings.casting_frames),
                *(frame for frame in line.stops if frame > line.frame),
            ]
        )

    def startup(self) -> Iterator[Task]:
        phase = (TURN, self.settings.startup)
        yield from _opening(phase)
        for step in self.settings.startup_steps:
            yield from _opening((*phase, step))
            yield from _closing((*phase, step))
        yield from (Reach("start", (TURN,)), Expire("start", TURN))
        yield from _closing(phase)
        yield from _opening((TURN, self.settings.main))

    def rest_of_turn(self, state: State, frame: int) -> Iterator[Task]:
        yield Jump(frame)
        yield from _closing((TURN, self.settings.main))
        yield from _opening((TURN, self.settings.cleanup))
        yield Reach("end", (TURN,))
        yield from _closing((TURN, self.settings.cleanup))
        yield from (Expire("end", TURN), SharedTurn(state.turn + 1))

    def begin(self, state: State, at: str | None) -> None:
        state.active = leader(state)
        frame = None if at is None else self.frame_of(at or self.settings.default)
        if frame is None:
            state.agenda.insert(0, SharedTurn(state.turn))
        else:
            timeline(state).frame = frame
            state.agenda[:0] = reversed(list(self.rest_of_turn(state, frame)))

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        if isinstance(window, SharedFrame) and self.next_event(state) > window.frame + 1:
            yield WaitUntil()

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        return {} if thing else {"frame": timeline(state).frame}

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if key == "frame" and isinstance(thing, Player):
            return timeline(state).frame
        return NotImplemented


def _opening(periods: tuple[str, ...]) -> list[Task]:
    return [Reach("start", periods), Expire("start", periods[-1]), Reach("action", periods)]


def _closing(periods: tuple[str, ...]) -> list[Task]:
    return [Reach("end", periods), Expire("end", periods[-1])]
