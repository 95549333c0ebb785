"""CSV, TSV and their like to rows."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location, Span
from cardlang.diagnostics.messages import tr

from .. import limits
from ..cells import TableCell
from ..documents import LINE_END, Document
from ..headers import Headers
from ..source import CardSet, Cell
from ..table_sets import HEADER_SEARCH_ROWS, find_header, no_header, table_set
from .rows import Row

DELIMITERS = ",\t;|"
_HEADER_SEARCH_CHARACTERS = 100_000


class _Record(NamedTuple):
    number: int
    start: int
    values: list[str] | None
    """None if the record cannot be read."""


def delimited_set(document: Document, headers: Headers) -> CardSet:
    count, delimiter = find_delimiter(document, headers)
    if not count:
        raise no_header(Location(document.file, doubtful_encoding=document.doubtful_encoding))
    rows: list[Row] = []
    faults: list[Diagnostic] = []
    filled = 0
    for number, start, values in split_records(document, delimiter):
        if values is None:
            faults.append(_unreadable(document, number, start))
            continue
        limits.check_grid(number, len(values), document.file)
        filled += len(values) - values.count("")
        limits.check_amount(filled, 0, document.file)
        if cells := _cells(document, number, start, values, delimiter):
            rows.append(Row(number, cells, len(values)))
    result = table_set(document.file, rows, headers)
    result.diagnostics.extend(faults)
    return result


def find_delimiter(document: Document, headers: Headers) -> tuple[int, str]:
    """The delimiter under which a header row names the most fields, and how many."""
    head = Document(document.file, document.text[:_HEADER_SEARCH_CHARACTERS])

    def fields_named(delimiter: str) -> int:
        rows = (
            row for _, _, row in split_records(head, delimiter) if row and any(map(str.strip, row))
        )
        return find_header(islice(rows, HEADER_SEARCH_ROWS), headers)[0]

    return max(((fields_named(each), each) for each in DELIMITERS), key=lambda found: found[0])


def split_records(document: Document, delimiter: str) -> Iterator[_Record]:
    # Spreadsheets may save a million empty rows after the last card.
    stream = io.StringIO(document.text.rstrip(delimiter + "\r\n\x1a"), newline="")
    reader = csv.reader(stream, delimiter=delimiter, strict=True, skipinitialspace=True)
    number = reread = 0
    while True:
        number += 1
        start = stream.tell()
        limits.check_grid(number, 1, document.file)
        try:
            yield _Record(number, start, next(reader))
        except StopIteration:
            return
        except csv.Error as error:
            # An unclosed quote swallows the rows below it, so go on from the very next line.
            reread += stream.tell() - start
            if reread > limits.MAX_CHARACTERS:
                raise InputError(_unreadable(document, number, start)) from error
            stream.seek(start)
            stream.readline()
            yield _Record(number, start, None)


def _cells(
    document: Document, row: int, start: int, values: list[str], delimiter: str
) -> dict[int, Cell]:
    text = document.text
    cells: dict[int, Cell] = {}
    for column, value in enumerate(values):
        while text.startswith(" ", start):
            start += 1
        quoted = text.startswith('"', start)
        end = start + len(value) + (value.count('"') + 2 if quoted else 0)
        if value.strip():
            cells[column] = TableCell(
                LINE_END.sub("\n", value) if "\r" in value else value,
                document.file,
                row,
                document=document,
                start=start,
                end=end,
                style="csv" if quoted else "plain",
                delimiter=delimiter,
            ).trimmed()
        start = end + 1
    return cells


def _unreadable(document: Document, row: int, start: int) -> Diagnostic:
    excerpt = LINE_END.split(document.text[start : start + 500], maxsplit=1)[0]
    return Diagnostic(
        "bad-row",
        tr(
            "a cell in this row has an unmatched double quote, or over {limit:,} characters",
            limit=csv.field_size_limit(),
        ),
        Location(document.file, row, 1, excerpt, Span(0, len(excerpt)), document.doubtful_encoding),
        hint=tr('end a quoted cell with ", and write "" for a quote inside it'),
    )
