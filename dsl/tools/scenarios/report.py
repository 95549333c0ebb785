"""A scenario's outcome as text for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wcwidth import wcswidth

from cardlang.diagnostics.messages import tr

from .failures import Comparison
from .runner import Outcome


def report(outcome: Outcome) -> Iterator[str]:
    """Its log, and above that why it did not pass: the reason, and expected beside actual."""
    yield from outcome.message.splitlines()
    if outcome.comparisons:
        yield ""
        yield from _table(outcome.comparisons)
    if outcome.events and outcome.message:
        yield ""
    yield from outcome.events


def _table(comparisons: Sequence[Comparison]) -> Iterator[str]:
    rows = [("", tr("expected"), tr("actual"), "")]
    rows += [
        (c.what, c.expected, c.actual, "" if c.holds else tr("<- differs")) for c in comparisons
    ]
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (n - wcswidth(cell)) for cell, n in zip(row, widths, strict=True))
        yield "  ".join(cells).rstrip()
