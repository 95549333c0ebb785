"""A plug-in's mechanic, with a guard on each hook, and the actions that it offers."""

from __future__ import annotations

from collections.abc import Callable, Generator
from inspect import isfunction
from typing import Any

import msgspec

from ..core import windows
from ..core.cache import ANYTHING
from ..core.context import Context
from ..core.mechanic import Mechanic
from ..core.questions import Effect
from ..core.state import State
from ..core.things import Card, Player
from .guard import Guard

_EFFECTS = ("take_damage", "pay")
_WRITERS = ("prepare", "begin", "observe", "settled", "hold", "write")


class Offer(windows.Offer):
    """Something that a player may do. `effect` gets them as `ctx.you`, and `card` as its source.

    Copies of a match share `effect`, so it must hold no card and no player of its own.
    """

    def __init__(
        self, verb: str, effect: Callable[[Context], Effect | None], card: Card | None = None
    ) -> None:
        self.verb = verb
        self.effect = effect
        self.card = card

    def perform(self, state: State, player: Player) -> Effect:
        yield from self.effect(Context(state, player, self.card).seal()) or ()


def guarded_mechanic(kind: type[Mechanic], guard: Guard) -> type[Mechanic]:
    hooks = {
        name: _hook(name, getattr(kind, name), guard)
        for name, unused in vars(Mechanic).items()
        if isfunction(unused) and getattr(kind, name) is not unused
    }
    if "__init__" in hooks:
        hooks["__init__"] = _settings_first(hooks["__init__"])
    return type(kind.__name__, (kind,), hooks)


def _settings_first(init: Callable[..., None]) -> Callable[..., None]:
    """Settings of the wrong type are the pack's fault."""

    def checked(self: Mechanic, spec: Any, settings: Any) -> None:
        msgspec.convert(settings, type(self).Settings)
        init(self, spec, settings)

    return checked


def _hook(name: str, method: Callable[..., Any], guard: Guard) -> Callable[..., Any]:
    def effect(self: Mechanic, ctx: Context, *args: Any) -> Any:
        return guard.run(ctx, lambda: method(self, ctx, *args))

    def other(self: Mechanic, *args: Any) -> Any:
        first = args[0] if args else None
        first = first.state if isinstance(first, Context) else first
        state = first if isinstance(first, State) else None
        result = guard.call(state, lambda: _settled(method(self, *args)))
        if state and name in _WRITERS:
            state.touch(guard.changes & ANYTHING)
        if name == "offers":
            return [Offer(each.verb, guard.effect(each.effect), each.card) for each in result]
        return result

    return effect if name in _EFFECTS else other


def _settled(result: Any) -> Any:
    return list(result) if isinstance(result, Generator) else result
