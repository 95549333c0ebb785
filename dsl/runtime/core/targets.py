"""Becoming a target: on play, when picked as an effect resolves, or by being one of 全ての."""

from __future__ import annotations

from typing import Any

from .context import Context
from .events import Event
from .history import is_watched, report
from .things import Card, Thing


def aim_at(ctx: Context, things: list[Any]) -> None:
    """Make targets of these things."""
    for thing in things:
        report(ctx.state, Event("target", ctx, {"subject": thing}), is_watched(ctx.state, "target"))


class Aims:
    """The targets of an effect that is resolving. It is `ctx.extra["aims"]` meanwhile."""

    def __init__(self, ctx: Context, declared: list[Thing]) -> None:
        self.ctx = ctx
        self.hits = [Event("resolve_on", ctx, {"subject": thing}) for thing in declared]
        self._swept: dict[Thing, int] = {}
        """What 全ての has taken in, and when."""
        self._found: tuple[list[Thing], int] | None = None
        self._watched = {kind: is_watched(ctx.state, kind) for kind in ("target", "resolve_on")}

    def picked(self, things: list[Thing]) -> None:
        self.hits += [Event("resolve_on", self.ctx, {"subject": thing}) for thing in things]

    def found(self, things: list[Thing] | None) -> None:
        """These could be targets. They are, if the text goes on to name this very list."""
        if self._found:
            last, clock = self._found
            if any(last is each for each in vars(self.ctx.the).values()):
                self._swept = dict.fromkeys(last, clock) | self._swept
        self._found = (things, self.ctx.state.clock) if things else None

    def finish(self) -> None:
        self.found(None)
        events = list(self.hits)
        for kind in self._watched if self._swept else ():
            events += [self._as_it_was(kind, *each) for each in self._swept.items()]
        for event in events:
            report(self.ctx.state, event, self._watched[event.kind])

    def _as_it_was(self, kind: str, thing: Thing, clock: int) -> Event:
        event = Event(kind, self.ctx, {"subject": thing})
        if isinstance(thing, Card) and thing.past and thing.past.clock >= clock:
            event.clock, event.where = clock, thing.past.zone
        return event
