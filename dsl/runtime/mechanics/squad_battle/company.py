"""Whom a card has fought beside this turn."""

from __future__ import annotations

from ...core.abilities import Quality
from ...core.cache import RECORDS
from ...core.concept import predicate
from ...core.context import Context
from ...core.things import Card
from .squads import join_battle


@predicate(reads=RECORDS)
def has_fought_beside(ctx: Context, card: Card, quality: Quality) -> bool:
    """It and a card with the quality, perhaps itself, have joined one side of one area."""
    joins = [event for event in ctx.state.history if event.kind == join_battle.name]
    sides = [event.where for event in joins if event.subject is card]
    return any(event.where in sides and quality.holds(ctx, event.subject) for event in joins)
