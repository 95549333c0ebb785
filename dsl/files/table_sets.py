"""The cards of a table, whichever file its rows came from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from .cards import admit, card_id, repeated_field
from .formats.rows import Row
from .formats.xlsx_merges import as_cards
from .headers import Headers
from .source import CardSet, Cell, SourceCard

HEADER_SEARCH_ROWS = 50
"""How many filled rows may hold titles and notes before the header."""
HEADER_SEARCH_COLUMNS = 1000

_FORMULA_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"}


def find_header(rows: Iterable[Sequence[str]], headers: Headers) -> tuple[int, int]:
    """How many fields the likeliest header row names, and its index. No header scores 0."""
    best = 0, 0
    for index, row in zip(range(HEADER_SEARCH_ROWS), rows, strict=False):
        count = headers.count_fields(row[:HEADER_SEARCH_COLUMNS])
        if count > best[0]:
            best = count, index
    return best


def header_of(rows: Sequence[Row], headers: Headers) -> tuple[int, int]:
    return find_header(([cell.value for cell in row.cells.values()] for row in rows), headers)


def no_header(location: Location) -> InputError:
    message = tr("no header row was found")
    hint = tr("name the columns in a row above the cards: id, name, type, text")
    return InputError(Diagnostic("no-header", message, location, hint=hint))


def table_set(file: str, rows: Sequence[Row], headers: Headers) -> CardSet:
    count, index = header_of(rows, headers)
    if not count:
        raise no_header(Location(file))
    header = rows[index]
    titles = _values(header)
    names, repeats = headers.assign([titles.get(column, "") for column in range(header.width)])
    for column in repeats:
        raise InputError(repeated_field(headers.field(titles[column]) or "", header.cells[column]))
    result = CardSet(file, None, [])
    others = list(header.cells.values())[:HEADER_SEARCH_COLUMNS]
    result.diagnostics.extend(headers.near_misses(names, others))
    if "text" not in names:
        message = tr("no column is named text, so every card is read as having none")
        location = _locate(header)
        result.diagnostics.append(Diagnostic("no-text-column", message, location, "warning"))
    below = [row for row in rows[index + 1 :] if _values(row) != titles]  # Lists repeat headers.
    fields = {name: column for column, name in enumerate(names) if name in headers.fields}
    for row in as_cards(header, below, fields):
        _read_row(row, names, headers, result)
    return result


def _values(row: Row) -> dict[int, str]:
    return {column: cell.value for column, cell in row.cells.items()}


def _locate(row: Row) -> Location:
    return row.cells[min(row.cells)].whole()


def _is_note(cells: dict[str, Cell], names: list[str]) -> bool:
    if "text" in cells or len(names) <= 2:
        return False
    nameless = "name" in names and "name" not in cells and "type" not in cells
    return nameless or len(cells) == 1


def _read_row(row: Row, names: list[str], headers: Headers, into: CardSet) -> None:
    cells = {names[column]: cell for column, cell in row.cells.items() if column < len(names)}
    for column, text in row.shown.items():
        if column in row.cells and names[column] in ("id", "name"):
            cells[names[column]] = replace(row.cells[column], value=text)
    card = SourceCard(cells, _locate(row))
    faults = [
        replace(fault, card=card_id(card))
        for column, fault in row.faults.items()
        if column < len(names) and names[column] in headers.fields
    ]
    for name, cell in cells.items():
        if cell.value in _FORMULA_ERRORS and name in headers.fields:
            message = tr(
                "{field} holds the spreadsheet error {value}", field=name, value=cell.value
            )
            faults.append(Diagnostic("error-cell", message, cell.whole(), card=card_id(card)))
    if len(cells) < len(row.cells):
        message = tr(
            "this row has {count} cells, and the header only {width}",
            count=max(row.cells) + 1,
            width=len(names),
        )
        hint = tr("put a cell in double quotes if it holds the separator")
        location = next(cell for at, cell in row.cells.items() if at >= len(names)).whole()
        faults.append(Diagnostic("bad-row", message, location, card=card_id(card), hint=hint))
    elif not faults and _is_note(cells, names):
        message = tr("this row is skipped: it looks like a heading, a total or a note, not a card")
        into.diagnostics.append(Diagnostic("skipped-row", message, card.location, "warning"))
        return
    admit(card, faults, headers, into)
