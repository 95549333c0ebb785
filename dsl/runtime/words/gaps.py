"""Differences, shares, and amounts that depend on a condition."""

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


@noun()
def bundles_of(ctx: Context, number: int, size: int) -> int:
    """How many whole lots of a size there are."""
    return number // size if size > 0 else 0


@noun()
def by_case(ctx: Context, test: bool, then: int, otherwise: int) -> int:
    return then if test else otherwise
