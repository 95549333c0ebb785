"""Events that stand for a condition: on the game, or on using an ability."""

from __future__ import annotations

from ..actions import action
from ..context import Context
from .reasons import ThisEffect


@action(event_only=True)
def come_true(ctx: Context) -> None:
    """A trigger's own condition starts to hold."""


@action(event_only=True)
def use_this_effect(ctx: Context, effect: ThisEffect) -> None:
    """A conditional ban on this is compiled as a requirement of the ability."""
