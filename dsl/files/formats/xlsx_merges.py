"""Merged cells. A file keeps the value in the first, and it stands for them all."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .. import limits
from .rows import Row

if TYPE_CHECKING:  # Any table is read through here, and most are no workbook.
    from .xlsx_looks import Place


def fill_down(rows: Mapping[int, Row], merged: Iterable[tuple[Place, Place]], file: str) -> None:
    """Repeat each value in the rows below it that have something of their own."""
    end, cells, characters = max(rows, default=0), 0, 0
    for (top, left), (bottom, right) in merged:
        first, column = rows.get(top), left - 1
        if first is None or not (column in first.cells or column in first.faults):
            continue
        cell, numbers = first.cells.get(column), range(top, min(bottom, end) + 1)
        cells += len(numbers) * max(1, min(right, first.width) - column)
        characters += len(numbers) * len(cell.value if cell else "")
        limits.check_area(cells, file)
        limits.check_amount(0, characters, file)
        for row in filter(None, map(rows.get, numbers)):
            row.spans[column] = range(left, min(right, row.width))
            for hidden in row.spans[column]:  # A value may linger under a merged cell.
                row.cells.pop(hidden, None)
            if row is not first:
                row.inherited.add(column)
                row.cells.update({column: replace(cell, line=row.number)} if cell else {})
                row.faults.update({column: first.faults[column]} if column in first.faults else {})
                row.shown.update({column: first.shown[column]} if column in first.shown else {})


def as_cards(header: Row, rows: Sequence[Row], fields: Mapping[str, int]) -> list[Row]:
    """A row for each card, with a cell for each field. `fields` gives the column of each."""
    identity, text = fields.get("id", fields.get("name")), fields.get("text")
    cards: list[Row] = []
    for row in rows:
        for column in header.spans.keys() & fields.values():
            for other in filter(row.cells.__contains__, header.spans[column]):
                _join(row, column, row, other, "\n" if column == text else " ")
        own = {*row.cells, *row.faults}.difference(row.inherited).intersection(fields.values())
        if cards and identity in row.inherited and own <= {text}:
            for column in own:  # The card goes on, with another line of its text.
                _join(cards[-1], column, row, column, "\n")
            continue
        if len(row.cells) > 1 and (
            fields.get("name") in row.cells or fields.get("type") in row.cells
        ):
            _fill_across(row, fields.values())  # Otherwise it is a heading or a total.
        cards.append(row)
    return cards


def _join(row: Row, column: int, source: Row, other: int, separator: str) -> None:
    if other in source.faults:
        row.faults.setdefault(column, source.faults[other])
    if cell := source.cells.get(other):
        first = row.cells.get(column)
        row.cells[column] = (
            replace(first, value=first.value + separator + cell.value) if first else cell
        )


def _fill_across(row: Row, columns: Iterable[int]) -> None:
    for column in columns:
        for first, others in row.spans.items():
            if column in others and first in row.cells:
                row.cells[column] = row.cells[first]
