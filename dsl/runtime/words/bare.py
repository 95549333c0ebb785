"""Cards with no text, and bare stats as a keyword's argument."""

from __future__ import annotations

from ..concepts import noun, predicate
from ..context import Context
from ..things import Card
from .modifying import Stats


@predicate()
def is_textless(ctx: Context, card: Card) -> bool:
    return not card.base.texts


@noun(transparent=True)
def given_stats(ctx: Context, stats: Stats) -> Stats:
    """A keyword's argument, read as a change to stats."""
    return stats
