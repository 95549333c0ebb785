"""Stands between the runtime and a plug-in's functions.

The compiler knows what generated code reads and changes, and that it is well-formed. Of a plug-in's
nothing is known, so a guard tells the caches, and turns each slip into an error with a line.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import IntFlag
from functools import partial, wraps
from typing import Any, TypeVar

from cardlang.diagnostics.diagnostic import Location
from cardlang.diagnostics.messages import tr

from ..core import cache
from ..core.context import Context
from ..core.questions import Asking, Fizzle, GameOver, Question
from ..core.registry import Provider
from ..core.state import State

T = TypeVar("T")
_NOT_BEGUN = "not begun"
"""In a context's extras: the steps that were called, and that nothing has run yet."""


class Aspect(IntFlag):
    """A part of the game that code reads or changes. To name too few makes play wrong."""

    BOARD = cache.BOARD | cache.NUMBERS
    STATUS = cache.STATUS
    PILES = cache.PILES
    STACK = cache.STACK
    PLAYS = cache.PLAYS
    FACES = cache.FACES
    RECORDS = cache.RECORDS
    TIME = cache.TIME
    EVERYTHING = cache.ANYTHING | cache.TIME


@dataclass(frozen=True)
class Guard:
    provider: Provider
    where: Location
    """It is blamed for an exception that passes no line of the plug-in."""
    reads: int = Aspect.EVERYTHING.value
    changes: int = Aspect.EVERYTHING.value

    def call(self, state: State | None, run: Callable[[], T]) -> T:
        if state and state.reads:
            state.reads.aspects |= self.reads
        try:
            return run()
        except (Fizzle, GameOver):
            raise
        except Exception as error:
            self.provider.blame(error, self.where)
            raise

    def query(self, function: Callable[..., T]) -> Callable[..., T]:
        """For a function of a context that neither acts nor asks."""

        @wraps(function)
        def guarded(ctx: Context, *args: Any, **named: Any) -> T:
            result = self.call(ctx.state, lambda: function(ctx, *args, **named))
            if isinstance(result, Generator) or ctx.extra.pop(_NOT_BEGUN, None):
                reason = tr("a test, a list or continuous text cannot act, ask or yield")
                raise self.provider.fault(reason, self.where)
            return result

        return guarded

    def effect(self, function: Callable[..., Any]) -> Callable[..., Asking[Any]]:
        """For a function of a context that may act and ask. It need not be a generator."""

        @wraps(function)
        def guarded(ctx: Context, *args: Any, **named: Any) -> Asking[Any]:
            return self.run(ctx, lambda: function(ctx, *args, **named))

        return guarded

    def run(self, ctx: Context, begin: Callable[[], Any]) -> Asking[Any]:
        state, changing = ctx.state, ctx.state.changing
        state.changing |= self.changes & cache.ANYTHING
        try:
            result = self.call(state, begin)
            if isinstance(result, Generator):
                result = yield from self._stepped(state, result)
            state.touch(0)
        finally:
            state.changing = changing
        for name in ctx.extra.pop(_NOT_BEGUN, ()):
            reason = tr("{name} did nothing: write yield from before it", name=name)
            raise self.provider.fault(reason, self.where)
        return result

    def _stepped(self, state: State, steps: Asking[T]) -> Asking[T]:
        answer: Any = None
        while True:
            is_done, item = self.call(state, partial(_advance, steps, answer))
            if is_done:
                result: T = item
                return result
            if not isinstance(item, Question):
                raise self.provider.fault(tr("write yield from in place of yield"), self.where)
            answer = yield item


def _advance(steps: Asking[Any], answer: Any) -> tuple[bool, Any]:
    """Whether it has ended, with its result or else its question."""
    try:
        return False, steps.send(answer)
    except StopIteration as stop:
        return True, stop.value


def step(ctx: Context, name: str, steps: Asking[T]) -> Asking[T]:
    """An action or a question, such that its caller's guard can tell if it is never run."""
    waiting = ctx.extra.setdefault(_NOT_BEGUN, [])
    waiting.append(name)

    def run() -> Asking[T]:
        waiting.remove(name)
        ctx.state.touch(0)  # Its caller may have changed something by hand.
        return (yield from steps)

    return run()


def check_lasting(ctx: Context, name: str, lasts: object) -> None:
    """Outside continuous text, a change with no duration would do nothing."""
    if lasts is None and ctx.state.derived.stage is None:
        raise ValueError(tr("outside continuous text, {name} needs lasts", name=name))
