"""Writes changed values and new cards into a set's text. Comments and order stay."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath

from ..diagnostics import Span
from ..lint.findings import Edit, applied
from ..messages import tr
from ..reading import Document, Scalar, Tree, TreeList, TreeMap
from ..reading.delimited import find_delimiter
from ..reading.documents import LINE_END
from ..reading.headers import Headers
from ..reading.json_files import build_json
from ..reading.tables import HEADER_SEARCH_ROWS
from ..reading.yaml_recovery import build_yaml_set
from ..source import SourceCard
from . import Refusal

Values = Mapping[str, str]
Changed = Sequence[tuple[SourceCard, Values]]

_BARE = re.compile(r"(?!null$)[\w(（《【「〖](?:[^\s:#,\[\]{}]|:(?=\S)| (?=[^\s#]))*")


def rewritten(document: Document, headers: Headers, changed: Changed, new: Sequence[Values]) -> str:
    """The caller reads the result back, since no layout is ruled out beforehand."""
    is_tree = PurePath(document.file).suffix.lower() in (".yaml", ".yml", ".json")
    edits = (_TreeFile if is_tree else _TableFile)(document, headers).edits(changed, new)
    merged: dict[Span, str] = {}
    for span, text in edits:  # Insertions at one place keep their order.
        merged[span] = merged.get(span, "") + text
    return applied((Edit(*each) for each in merged.items()), document.text)


class _File:
    def __init__(self, document: Document, headers: Headers) -> None:
        self.document, self.text, self.headers = document, document.text, headers
        found = LINE_END.search(self.text)
        self.newline = found[0] if found else "\n"


class _TreeFile(_File):
    def edits(self, changed: Changed, new: Sequence[Values]) -> Iterator[Edit]:
        self.is_json = self.document.file.lower().endswith(".json")
        built = build_json(self.document) if self.is_json else build_yaml_set(self.document)[0]
        listed = built.root.get("cards") if isinstance(built.root, TreeMap) else built.root
        entries = [e for e in listed if isinstance(e, TreeMap)] if isinstance(listed, list) else []
        for card, values in changed:
            entry = next(each for each in entries if each.location == card.location)
            keys = {self.headers.field(key): key for key in entry if key not in entry.merged_keys}
            for name, value in values.items():
                if name in keys:
                    yield self._replace(entry[keys[name]], value, entry)
                else:
                    yield self._add(entry, name, value)
        if new and not entries:
            raise Refusal(tr("Write the set's first card in the file itself."))
        for values in new:
            yield self._append(entries[-1], {name: v for name, v in values.items() if v})

    def _is_flow(self, entry: TreeMap) -> bool:
        return self.text[entry.start] == "{"

    def _scalar(self, value: str) -> str:
        is_bare = not self.is_json and _BARE.fullmatch(value)
        return value if is_bare else json.dumps(value, ensure_ascii=False)

    def _pair(self, name: str, value: str) -> str:
        return f"{self._scalar(name)}: {self._scalar(value)}"

    def _replace(self, old: Tree, value: str, entry: TreeMap) -> Edit:
        scalars = list(_scalars(old))
        if not scalars or isinstance(old, TreeMap):
            return Edit.insert(entry.start, "")
        first = scalars[0]
        span = Span(first.start, _end(scalars[-1]))
        if first is old and self.text.startswith("|", first.start) and value and first.value:
            inner = first.trimmed().raw_span(Span(0, len(first.value.strip())))
            indent = " " * (self.document.locate(*inner).column - 1)
            return Edit(inner, value.replace("\n", self.newline + indent))
        return Edit(span, " " * (span.start == span.end) + self._scalar(value))

    def _add(self, entry: TreeMap, name: str, value: str) -> Edit:
        if self._is_flow(entry):
            return Edit.insert(self._closing(entry), ", " + self._pair(name, value))
        return Edit.insert(self._line_end(entry), self._indent(entry) + self._pair(name, value))

    def _append(self, last: TreeMap, values: Values) -> Edit:
        pairs = [self._pair(*each) for each in values.items()]
        where = last.location
        lead = where.excerpt[: where.column - 1]
        if self.is_json or not lead.strip().startswith("-"):
            return Edit.insert(self._closing(last) + 1, f",{self.newline}  {{{', '.join(pairs)}}}")
        card = self.newline + lead + self._indent(last).join(pairs)
        return Edit.insert(self._line_end(last), card)

    def _indent(self, entry: TreeMap) -> str:
        return self.newline + " " * (entry.location.column - 1)

    def _last(self, entry: TreeMap) -> int:
        return max(map(_end, [*_scalars(entry), *entry.key_cells.values()]), default=entry.start)

    def _closing(self, entry: TreeMap) -> int:
        return self.text.find("}", self._last(entry))

    def _line_end(self, entry: TreeMap) -> int:
        last = self._closing(entry) if self._is_flow(entry) else self._last(entry)
        found = LINE_END.search(self.text, last)
        return found.start() if found else len(self.text)


def _scalars(tree: Tree) -> Iterator[Scalar]:
    if isinstance(tree, Scalar):
        yield tree
    else:
        for each in tree if isinstance(tree, TreeList) else tree.values():
            yield from _scalars(each)


def _end(scalar: Scalar) -> int:
    """A block's own end is past the blank lines that follow it."""
    return scalar.start + len(scalar.document.text[scalar.start : scalar.end].rstrip())


class _TableFile(_File):
    def edits(self, changed: Changed, new: Sequence[Values]) -> Iterator[Edit]:
        self.delimiter = find_delimiter(self.document, self.headers)[1]
        stream, rows, start = io.StringIO(self.text, newline=""), [], 0
        for cells in csv.reader(stream, delimiter=self.delimiter, skipinitialspace=True):
            end = start + len(self.text[start : stream.tell()].rstrip("\r\n"))
            rows.append((Span(start, end), cells))
            start = stream.tell()
        filled = [row for row in rows if any(row[1])]
        header = max((row[1] for row in filled[:HEADER_SEARCH_ROWS]), key=self.headers.count_fields)
        self.columns = self.headers.assign(header)[0]
        for card, values in changed:
            span, cells = rows[card.location.line - 1]
            yield Edit(span, self._row(cells, values))
        for values in new:
            yield Edit.insert(filled[-1][0].end, self.newline + self._row([], values))

    def _row(self, cells: list[str], values: Values) -> str:
        cells = cells + [""] * (len(self.columns) - len(cells))
        for name, value in values.items():
            if name in self.columns:
                cells[self.columns.index(name)] = value
            elif value:
                raise Refusal(tr("The table has no column for {field}. Add one.", field=name))
        stream = io.StringIO()
        csv.writer(stream, delimiter=self.delimiter).writerow(cells)
        return stream.getvalue().removesuffix("\r\n")
