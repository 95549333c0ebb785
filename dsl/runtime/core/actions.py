"""Actions: the concepts that change the game. Each is also the event of the same name."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from inspect import signature
from types import GeneratorType
from typing import Any

from .abilities import Continuous
from .cache import ANYTHING
from .concept import Concept, listed, unique
from .context import Context
from .events import Event
from .held_text import report_applied
from .history import count_applied, is_stopped, record
from .periods import ONCE
from .questions import Asking, Effect, Fizzle
from .spreading import written_out
from .state import State
from .text_index import SELF_BANNED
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
        self._can_roles = list(signature(self.can).parameters)[1:] if self.can else []
        self._describe = traits.get("describe")
        self._prepare = traits.get("prepare")
        self._is_held = traits.get("is_held")
        defaults = function.__defaults__ or ()
        self._blank = dict.fromkeys(self.roles)
        self._blank.update(zip(reversed(self.roles), reversed(defaults), strict=False))
        self._is_self_banned = self.name in SELF_BANNED
        idle = function.__code__.co_code == _nothing.__code__.co_code
        self.changes: int = traits.get("changes", 0 if idle else ANYTHING)
        """The aspects that its own code can touch; other actions that it calls say theirs."""

    def _written_out(self, stops: bool) -> Callable[..., Any]:
        can, asked = self.can, self._can_roles
        return written_out(self._blank, self.takes_many, can, asked, self.reads, stops)

    @cached_property
    def _rows(self) -> Callable[..., list[dict[str, Any]]]:
        return self._written_out(stops=False)

    @cached_property
    def possible(self) -> Callable[..., bool]:
        """Whether it applies to any subject, bans aside."""
        return self._written_out(stops=True)

    def _events(self, ctx: Context, args: tuple[Any, ...], named: dict[str, Any]) -> list[Event]:
        events: list[Any] = self._rows(ctx, *args, **named)
        for at, row in enumerate(events):
            events[at] = Event(self.name, ctx, row)
        if self._describe:
            for event in events:
                self._describe(ctx, event)
        return events

    def among(self, ctx: Context, things: list[Any], *args: Any, **named: Any) -> list[Any]:
        return [thing for thing in things if self.possible(ctx, thing, *args, **named)]

    def allowed(self, ctx: Context, *args: Any, **named: Any) -> bool:
        state = ctx.state
        bans = state.derived.watches(self.name)[0]
        if not bans and not self._is_self_banned:
            return self.possible(ctx, *args, **named)
        for row in self._rows(ctx, *args, **named):
            event = Event(self.name, ctx, row)
            if self._describe:
                self._describe(ctx, event)
            if not is_stopped(state, event, bans):
                return True
        return False

    def __call__(self, ctx: Context, *args: Any, **named: Any) -> Asking[list[Any]]:
        state = ctx.state
        events = self._events(ctx, args, named)
        outcome: list[Any] = []
        if events:
            if state.reads:
                state.reads.aspects |= ANYTHING
            bans, replacements = state.derived.watches(self.name)
            if state.onlooker and not state.depth:
                state.onlooker.look()
            proposed = events
            if bans or self._is_self_banned:
                events = [event for event in events if not is_stopped(state, event, bans)]
            changing = state.changing
            state.depth += 1
            try:
                if replacements:
                    for event in events:
                        yield from _intercept(state, event)
                    events = [event for event in events if not event.cancelled]
                if self._is_held and (bans or replacements):
                    stopped = [event.subject for event in proposed if event not in events]
                    events = [event for event in events if not self._is_held(ctx, event, stopped)]
                state.changing |= self.changes
                if self._prepare:
                    yield from self._prepare(ctx, events)
                for event in events:
                    if event.cancelled:
                        continue
                    result = self.function(ctx, **event.roles)
                    if type(result) is GeneratorType:
                        result = yield from result
                    if result is not False:
                        outcome += result if type(result) is list else listed(event.subject)
                        record(state, event, self.changes)
            finally:
                state.depth -= 1
                state.changing = changing
        if not state.depth:
            yield from after_events(state)
        return outcome if len(outcome) < 2 else unique(outcome)


def _nothing() -> None:
    """What the code of an action is like, if it is only an event."""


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


def offer_for_replacing(state: State, events: list[Event]) -> Effect:
    """For events that follow from an action's own, and so are not proposed by themselves."""
    for event in events:
        yield from _intercept(state, event)


def _intercept(state: State, event: Event) -> Effect:
    """Let each replacement act once, oldest first. None applies to what it causes itself."""
    running: list[Any] = state.data.setdefault("replacing", [])
    for watch in state.derived.watches(event.kind)[1]:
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
            if not (yield from _is_released(ctx)):
                continue
            event.cancelled = watch.cancels
            running.append(key)
            try:
                yield from watch.body(ctx)
            except Fizzle:
                pass
            finally:
                running.remove(key)
            declined = ctx.extra.pop("declined", False)
            if not declined:
                count_applied(ctx)
                if began := ctx.extra.get(ONCE):
                    state.lasting = [each for each in state.lasting if each.began != began]
                    state.tick()
            if ctx.source and ctx.text and type(ctx.text.ability) is Continuous and not declined:
                report_applied(ctx, False)


def _is_released(ctx: Context) -> Asking[bool]:
    for releases in ctx.state.game.hooks("releases"):
        if not (yield from releases(ctx)):
            return False
    return True


def carry_on(ctx: Context) -> None:
    """An optional replacement was declined: the event happens after all."""
    assert ctx.event is not None
    ctx.event.cancelled = False
    ctx.extra["declined"] = True
