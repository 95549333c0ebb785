"""An effect that fails as it resolves."""

from __future__ import annotations

from ..actions import action
from ..context import Context
from ..questions import Fizzle
from .reasons import ThisEffect


@action(changes=0)
def call_off(ctx: Context, effect: ThisEffect) -> None:
    """Nothing more of this effect happens."""
    raise Fizzle
