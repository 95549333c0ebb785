"""Differences and halves."""

from __future__ import annotations

from ..concepts import noun
from ..context import Context


@noun()
def gap_between(ctx: Context, one: int, other: int) -> int:
    return abs(one - other)


@noun()
def half_of(ctx: Context, number: int) -> int:
    """Rounded down."""
    return number // 2
