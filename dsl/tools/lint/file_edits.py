"""Edits a set file in place. Every other byte stays: comments, order, encoding, line ends."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.cells import FileCell, JoinedCell, Scalar, TableCell
from cardlang.files.documents import Document, read_bytes
from cardlang.files.source import CardSet, Cell
from cardlang.files.writing import write_atomic

from .findings import Edit, applied

Change = tuple[FileCell, list[Edit]]

_NEEDS_YAML_QUOTES = re.compile(r"""^[\[\]{},&*!|>'"%@`#]|^[-?:](?: |$)|: |:$| #""")
_FLOW_SYMBOLS = re.compile(r"[\[\]{},?]")
_FLOW_FOLLOWS = re.compile(r"[ \t]*[,\]}]")


class SetFile:
    """A set as it stands after the edits so far. Nothing is written before `save`."""

    def __init__(self, path: Path, read: Callable[[str | None], CardSet]) -> None:
        self.path = path
        self._read = read
        self.cards = read(None)
        cells = (_typed(cell, Span(0, 0)) for c in self.cards.cards for cell in c.cells.values())
        self._original = next((each[0].document for each in cells if each), None)
        self._document = self._original
        self._passes: list[tuple[Document, list[Edit]]] = []
        self.edits_made = 0

    @property
    def is_editable(self) -> bool:
        """A workbook is not."""
        return self._original is not None

    @property
    def changed(self) -> bool:
        return bool(self._passes)

    def apply(self, edits: Iterable[tuple[Cell, Edit]]) -> int:
        """Make the edits that leave the rest of the file reading as it did, and count them."""
        document = self._document
        if document is None:
            return 0
        changes: dict[int, Change] = {}
        for cell, edit in edits:
            if (found := _typed(cell, edit.span)) and _can_encode(edit.text, document):
                own, inner = changes.setdefault(found[0].start, (found[0], []))[1], found[1]
                if not any(Edit(inner, edit.text).touches(other) for other in own):
                    own.append(Edit(inner, edit.text))  # A YAML alias offers its edits again.
        sound = self._sound(list(changes.values()), document.text)
        if sound:
            raw = [each for change in sound for each in _raw_edits(*change)]
            self._passes.append((document, raw))
            self._document = replace(document, text=applied(raw, document.text))
            self.cards = self._read(self._document.text)
        made = sum(len(own) for _, own in sound)
        self.edits_made += made
        return made

    def _sound(self, changes: list[Change], text: str) -> list[Change]:
        """The changes after which the file, read again, holds just the values that are meant."""
        if not changes or self._reads_as_meant(changes, text):
            return changes
        half = len(changes) // 2
        return self._sound(changes[:half], text) + self._sound(changes[half:], text) if half else []

    def _reads_as_meant(self, changes: Sequence[Change], text: str) -> bool:
        meant = {cell.start: applied(edits, cell.value) for cell, edits in changes}
        try:
            after = self._read(applied((e for each in changes for e in _raw_edits(*each)), text))
        except InputError:
            return False
        expected = [meant.get(cell.start, cell.value) for cell in _cells(self.cards)]
        same_faults = len(after.diagnostics) == len(self.cards.diagnostics)
        return same_faults and [cell.value for cell in _cells(after)] == expected

    def diff(self) -> str:
        """A unified diff, whose lines keep their own ends so that it can be applied."""
        if self._original is None or self._document is None:
            return ""
        old, new = (re.findall(r".*\n|.+", each.text) for each in (self._original, self._document))
        lines = difflib.unified_diff(old, new, str(self.path), str(self.path))
        unended = "\n\\ No newline at end of file\n"
        return "".join(line if line.endswith("\n") else line + unended for line in lines)

    def save(self) -> None:
        """Bytes are spliced, since Shift_JIS has two codes for some characters."""
        if self._document is None or not self._passes:
            return
        data = read_bytes(self.path)
        for document, edits in self._passes:
            parts, at, kept, offset = [], 0, 0, len(document.encode(""))
            for (start, end), text in sorted(edits):
                offset += len(document.text[at:start].encode(document.encoding))
                parts += [data[kept:offset], text.encode(document.encoding)]
                offset += len(document.text[start:end].encode(document.encoding))
                at, kept = end, offset
            data = b"".join([*parts, data[kept:]])
        if data.decode(self._document.encoding, "replace").lstrip("\ufeff") != self._document.text:
            message = tr("the file changed while it was being checked, and is left alone")
            raise InputError(Diagnostic("unwritable-file", message, Location(str(self.path))))
        write_atomic(self.path, data)


def _typed(cell: Cell, span: Span) -> tuple[FileCell, Span] | None:
    """The scalar or table cell that holds all of a span, and the span within it."""
    if isinstance(cell, JoinedCell):
        item, inner = cell.item_at(span)
        return (item, inner) if inner.end - inner.start == span.end - span.start else None
    return (cell, span) if isinstance(cell, FileCell) else None


def _cells(cards: CardSet) -> Iterator[FileCell]:
    for cell in (cell for card in cards.cards for cell in card.cells.values()):
        yield from cell.items if isinstance(cell, JoinedCell) else ()
        yield from [cell] if isinstance(cell, FileCell) else ()


def _can_encode(text: str, document: Document) -> bool:
    return text.encode(document.encoding, "replace").decode(document.encoding) == text


def _raw_edits(cell: FileCell, edits: Sequence[Edit]) -> list[Edit]:
    """The same edits in the file's own text. A bare value gains quotes if it now needs them."""
    value = applied(edits, cell.value)
    if cell.style == "plain" and (quoted := _quoted(cell, value)):
        return [Edit(cell.raw_span(Span(0, len(cell.value))), quoted)]
    return [Edit(cell.raw_span(span), text) for span, text in edits]


def _quoted(cell: FileCell, value: str) -> str | None:
    if isinstance(cell, TableCell) and cell.delimiter in value:
        return '"' + value.replace('"', '""') + '"'
    if isinstance(cell, Scalar):
        in_flow = _FLOW_FOLLOWS.match(cell.document.text, cell.end)
        if _NEEDS_YAML_QUOTES.search(value) or (in_flow and _FLOW_SYMBOLS.search(value)):
            return json.dumps(value, ensure_ascii=False)
    return None
