"""Several steps of an effect as one batch of events."""

from __future__ import annotations

from collections.abc import Iterator

from ..actions import simultaneously
from ..context import Context
from ..questions import Effect
from ..triggers import after_events


def all_at_once(ctx: Context) -> Iterator[None]:
    """A loop of one pass, inside which no trigger or check looks at the game."""
    with simultaneously(ctx.state):
        yield


def end_batch(ctx: Context) -> Effect:
    if not ctx.state.depth:
        yield from after_events(ctx.state)
