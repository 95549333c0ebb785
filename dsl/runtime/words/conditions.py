"""Events that stand for a condition: on the game, on using an ability, or on being its target."""

from __future__ import annotations

from ..actions import action
from ..context import Context
from ..things import Thing
from .reasons import ThisEffect


@action(event_only=True, after_the_fact=True)
def come_true(ctx: Context) -> None:
    """A trigger's own condition starts to hold."""


@action(event_only=True)
def use_this_effect(ctx: Context, effect: ThisEffect) -> None:
    """A conditional ban on this is compiled as a requirement of the ability."""


@action(event_only=True, after_the_fact=True)
def resolve_on(ctx: Context, subject: Thing) -> None:
    """An effect that targets this has resolved."""
