"""The edits that put values into a CSV or TSV set, one cell each."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.files.documents import LINE_END, Document
from cardlang.files.formats.delimited import find_delimiter, split_records
from cardlang.files.headers import Headers
from cardlang.files.source import SourceCard
from cardlang.files.table_sets import find_header

from ...lint.findings import Edit
from . import Refusal


class TableFile:
    def __init__(self, document: Document, headers: Headers) -> None:
        self.text = document.text.rstrip("\x1a")
        self.delimiter = find_delimiter(document, headers)[1]
        self.rows = list(split_records(document, self.delimiter))
        filled = [row for row in self.rows if row.values and any(map(str.strip, row.values))]
        header = filled[find_header((row.values or [] for row in filled), headers)[1]]
        self.columns = headers.assign([title.strip() for title in header.values or []])[0]
        ending = LINE_END.match(self.text, self._cells(header.start)[-1].end)
        self.newline = ending[0] if ending else "\n"

    def change(self, card: SourceCard, values: Mapping[str, str]) -> Iterator[Edit]:
        cells, placed = self._cells(self.rows[card.location.line - 1].start), self._placed(values)
        for column, span in enumerate(cells):
            if column in placed:
                was_quoted = self.text.startswith('"', span.start)
                yield Edit(span, self._written(placed[column], was_quoted))
        lacking = range(len(cells), max(placed, default=0) + 1)
        for column in lacking:
            yield Edit.insert(cells[-1].end, self.delimiter + self._written(placed.get(column, "")))

    def append(self, values: Mapping[str, str]) -> Edit:
        """Above the empty rows that end the file."""
        placed = self._placed(values)
        cells = (self._written(placed.get(column, "")) for column in range(len(self.columns)))
        ending = LINE_END.search(self.text, len(self.text.rstrip(self.delimiter + "\r\n")))
        end = ending.start() if ending else len(self.text)
        return Edit.insert(end, self.newline + self.delimiter.join(cells))

    def delete(self, cards: Sequence[SourceCard]) -> Iterator[Edit]:
        for card in cards:
            start = self.rows[card.location.line - 1].start
            ending = LINE_END.search(self.text, self._cells(start)[-1].end)
            yield Edit(Span(start, ending.end() if ending else len(self.text)), "")

    def _cells(self, start: int) -> list[Span]:
        """Those of the row that starts here, with their quotes, and the empty ones too."""
        cell = re.compile(rf' *("(?:[^"]|"")*+"|[^{self.delimiter}\r\n]*)([{self.delimiter}])?')
        spans = []
        while found := cell.match(self.text, start):
            spans.append(Span(*found.span(1)))
            start = found.end()
            if not found[2]:
                break
        return spans

    def _placed(self, values: Mapping[str, str]) -> dict[int, str]:
        for name, value in values.items():
            if value and name not in self.columns:
                raise Refusal(tr("The table has no column for {field}. Add one.", field=name))
        return {n: values[name] for n, name in enumerate(self.columns) if name in values}

    def _written(self, value: str, quoted: bool = False) -> str:
        if quoted or any(each in value for each in self.delimiter + '"\r\n'):
            return '"' + value.replace('"', '""') + '"'
        return value
