"""Cards that switch the game's own rules off, and effects that are ended early."""

from __future__ import annotations

from typing import NewType

from ..abilities import Layer
from ..actions import action
from ..changes import change
from ..context import Context
from ..things import Card

RuleName = NewType("RuleName", str)
"""The name of a rule clause of the pack."""


@change(Layer.FORM)
def repeal(ctx: Context, rule: RuleName) -> None:
    ctx.state.derived.repealed.add(rule)


@action()
def end_effects_of(ctx: Context, card: Card) -> None:
    """End what the card's text has left behind or has waiting."""
    state = ctx.state
    state.lasting = [each for each in state.lasting if each.ctx.source is not card]
    state.delayed = [each for each in state.delayed if each.ctx.source is not card]
    for pending in (*state.stack, *state.triggered):
        if pending.card is card and pending.ability:
            pending.negated = True
