"""Earning, losing and spending the acting player's numbers. None goes below 0."""

from __future__ import annotations

from typing import NewType

from ..actions import action
from ..context import Context

Points = NewType("Points", str)
"""The name of a number that each player has."""


@action()
def gain_points(ctx: Context, field: Points, amount: int) -> None:
    ctx.actor.numbers[field] += max(amount, 0)


@action()
def lose_points(ctx: Context, field: Points, amount: int) -> None:
    ctx.actor.numbers[field] -= max(min(amount, ctx.actor.numbers[field]), 0)


@action(can=lambda ctx, field, amount: ctx.actor.numbers[field] >= amount)
def spend_points(ctx: Context, field: Points, amount: int) -> None:
    ctx.actor.numbers[field] -= max(amount, 0)
