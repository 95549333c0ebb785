"""Actions: the concepts that change the game. Each is also the event of the same name."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import GeneratorType
from typing import Any

from .concepts import Concept, listed, unique
from .context import Context
from .events import Event
from .periods import REACH
from .questions import Asking, Effect, Fizzle
from .state import State
from .triggers import after_events


class Action(Concept):
    """Carried out on all its subjects at once. Returns the subjects that it happened to.

    The function handles one subject. It may ask questions. It returns False if nothing happened,
    or a list of things to stand as its outcome.
    """

    kind = "action"

    def __init__(self, function: Callable[..., Any], traits: dict[str, Any]) -> None:
        super().__init__(function, traits)
        self.can: Callable[..., bool] | None = traits.get("can")
        self._can_roles = list(inspect.signature(self.can).parameters)[1:] if self.can else []
        self._defaults = {
            role: parameter.default
            for role, parameter in inspect.signature(function).parameters.items()
            if parameter.default is not parameter.empty
        }

    def _events(self, ctx: Context, args: tuple[Any, ...], named: dict[str, Any]) -> list[Event]:
        given = [self._defaults | row for row in self.spread(args, named)]
        rows = [{role: row[role] for role in self.roles} for row in given]
        events = [
            Event(self.name, ctx, row)
            for row in rows
            if not any(map(ctx.has_lost, row.values()))
            if not self.can or self.can(ctx, *(row[role] for role in self._can_roles))
        ]
        if describe := self.traits.get("describe"):
            for event in events:
                describe(ctx, event)
        return events

    def possible(self, ctx: Context, *args: Any, **named: Any) -> bool:
        """Whether it applies to any subject, bans aside."""
        return bool(self._events(ctx, args, named))

    def among(self, ctx: Context, things: list[Any], *args: Any, **named: Any) -> list[Any]:
        return [thing for thing in things if self.possible(ctx, thing, *args, **named)]

    def allowed(self, ctx: Context, *args: Any, **named: Any) -> bool:
        return any(not is_banned(ctx.state, event) for event in self._events(ctx, args, named))

    def __call__(self, ctx: Context, *args: Any, **named: Any) -> Asking[list[Any]]:
        state = ctx.state
        events = [event for event in self._events(ctx, args, named) if not is_banned(state, event)]
        outcome: list[Any] = []
        with simultaneously(state):
            for event in events:
                yield from _intercept(state, event)
            events = [event for event in events if not event.cancelled]
            if prepare := self.traits.get("prepare"):
                yield from prepare(ctx, events)
            for event in events:
                if event.cancelled:
                    continue
                result = self.function(ctx, **event.roles)
                if isinstance(result, GeneratorType):
                    result = yield from result
                if result is not False:
                    outcome += result if isinstance(result, list) else listed(event.subject)
                    record(state, event)
        if not state.depth:
            yield from after_events(state)
        return unique(outcome)


def action(**traits: Any) -> Callable[[Callable[..., Any]], Action]:
    return lambda function: Action(function, traits)


@contextmanager
def simultaneously(state: State) -> Iterator[None]:
    """Actions inside are one batch to triggers and checks."""
    state.depth += 1
    try:
        yield
    finally:
        state.depth -= 1


def record(state: State, event: Event) -> None:
    if event.kind == REACH:
        state.pass_time()
    else:
        state.tick()
    state.history.append(event)
    state.fresh.append(event)
    if state.journal is not None:
        state.journal.append(event)
    for mechanic in state.game.mechanics:
        mechanic.observe(state, event)


def is_banned(state: State, event: Event) -> bool:
    if event.cause.unstoppable:
        return False
    return any(
        not ban.ctx.has_lost(event.subject) and ban.test(ban.ctx, event)
        for ban in state.derived.bans.of(event.kind)
    )


def _intercept(state: State, event: Event) -> Effect:
    """Let each replacement act once, oldest first. None applies to what it causes itself."""
    running: list[Any] = state.data.setdefault("replacing", [])
    for watch in state.derived.replacements.of(event.kind):
        key = (watch.body, watch.ctx.source)
        if event.cancelled or key in running or watch.ctx.has_lost(event.subject):
            continue
        if watch.body and watch.test(watch.ctx, event):
            ctx = watch.ctx.fork()
            if ctx.source is None and state.spec.options.get("rules_keep_causes"):
                ctx.cause = event.cause
            ctx.event = event
            ctx.since = state.clock
            for name, roles in watch.binds:
                role = next((each for each in roles.split() if each in event.roles), roles)
                setattr(ctx.the, name, listed(getattr(event, role)))
            event.cancelled = watch.cancels
            running.append(key)
            try:
                yield from watch.body(ctx)
            except Fizzle:
                pass
            finally:
                running.remove(key)


def carry_on(ctx: Context) -> None:
    """An optional replacement was declined: the event happens after all."""
    assert ctx.event is not None
    ctx.event.cancelled = False
