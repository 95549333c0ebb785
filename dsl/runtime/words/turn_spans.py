"""Durations that are counted in turns, and text that is not bound to its usual time."""

from __future__ import annotations

from typing import Any

from ..concepts import note, noun
from ..context import Context
from ..periods import Duration
from ..things import Player


@noun()
def through_next_turns(ctx: Context, count: int) -> Duration:
    """The rest of this turn, and that many more."""
    return Duration(turns=max(count, 0) + 1)


@noun()
def coming_turn_of(ctx: Context, player: Player) -> Duration:
    """Only that player's next turn, in a game whose turns alternate."""
    wait = 2 if player is ctx.state.active else 1
    return Duration(turns=wait + 1, after=wait)


@note(on=("Activated",))
def at_any_time() -> dict[str, Any]:
    return {"timing": None}
