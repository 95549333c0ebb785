"""A row of a table, whichever file it came from."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardlang.diagnostics.diagnostic import Diagnostic

from ..source import Cell


@dataclass(frozen=True, slots=True)
class Row:
    """A row that is not empty."""

    number: int
    cells: dict[int, Cell]
    """The filled cells, by their column from 0."""
    width: int
    faults: dict[int, Diagnostic] = field(default_factory=dict)
    """What is wrong with single cells. It matters only in a column that is read."""
    shown: dict[int, str] = field(default_factory=dict)
    """Numbers as their format shows them, which is what an id or a name is."""
    spans: dict[int, range] = field(default_factory=dict)
    """The further columns that each merged cell covers."""
    inherited: set[int] = field(default_factory=set)
    """The columns whose cell is merged with one above."""
