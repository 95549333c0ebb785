"""A plug-in's functions as concepts."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..core.abilities import Layer
from ..core.actions import Action
from ..core.cache import ANYTHING
from ..core.changes import Change
from ..core.concept import Noun, Predicate
from ..core.context import Context
from ..core.periods import Duration
from ..core.questions import Asking
from .guard import Guard, check_lasting, step

Function = Callable[..., Any]


def _traits(guard: Guard, **given: Any) -> dict[str, Any]:
    return {"reads": guard.reads & ANYTHING} | {name: each for name, each in given.items() if each}


class GuardedAction(Action):
    def __init__(self, function: Function, guard: Guard, can: Function | None, **traits: Any):
        given = _traits(guard, can=can and guard.query(can), **traits)
        super().__init__(function, given | {"changes": guard.changes & ANYTHING})
        self.function = guard.effect(function)

    def __call__(self, ctx: Context, *args: Any, **named: Any) -> Asking[list[Any]]:
        return step(ctx, self.name, super().__call__(ctx, *args, **named))


class GuardedChange(Change):
    def __init__(self, function: Function, guard: Guard, layer: Layer, **traits: Any) -> None:
        super().__init__(guard.query(function), layer, _traits(guard, **traits))

    def __call__(
        self, ctx: Context, *args: Any, lasts: Duration | None = None, **named: Any
    ) -> list[Any]:
        check_lasting(ctx, self.name, lasts)
        return super().__call__(ctx, *args, lasts=lasts, **named)


def guarded_noun(function: Function, guard: Guard, **traits: Any) -> Noun:
    return Noun(guard.query(function), _traits(guard, **traits))


def guarded_predicate(function: Function, guard: Guard, **traits: Any) -> Predicate:
    return Predicate(guard.query(function), _traits(guard, **traits))
