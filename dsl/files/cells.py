"""Cells that know which characters of their file they came from."""

from __future__ import annotations

import re
from dataclasses import KW_ONLY, field, replace
from functools import cached_property
from typing import Self

from cardlang.diagnostics.diagnostic import Location, Span
from cardlang.structs import struct

from .alignment import QUOTED, Style, align
from .documents import Document
from .limits import MAX_TEXT_LENGTH
from .source import Cell

_UNSURE = re.compile("[\r\x85\\\\]|''|\"\"")
_LONGEST_ALIGNED = 12 * MAX_TEXT_LENGTH + 2
"""The longest field in quotes, all in escapes. Anything longer is located as a whole."""


@struct
class FileCell(Cell):
    """A value typed at `start` to `end` of a document's text, quotes included."""

    _: KW_ONLY
    document: Document = field(repr=False, compare=False)
    start: int
    end: int
    style: Style = "plain"
    untrimmed: str | None = field(default=None, repr=False)
    """The value with the blanks round it, if `trimmed` took any off."""

    @property
    def quoted(self) -> bool:
        return self.style in QUOTED

    def trimmed(self) -> Self:
        value = self.value.strip()
        return self if value == self.value else replace(self, value=value, untrimmed=self.value)

    @property
    def _lead(self) -> int:
        return self.untrimmed.index(self.value) if self.untrimmed else 0

    @cached_property
    def _origins(self) -> list[Span]:
        value = self.untrimmed or self.value
        origins = align(value, self.document.text, self.start, self.end, self.style)
        return origins[self._lead : self._lead + len(self.value)]

    def _is_as_typed(self, first: int) -> bool:
        """Most values have no escape or folding, and need not be aligned."""
        typed = self.document.text[first : self.end - self.quoted]
        return typed == self.value and not (self.untrimmed or _UNSURE.search(typed))

    def raw_span(self, span: Span) -> Span:
        """The range of `document.text` to rewrite in order to change `span` of the value."""
        first = self.start + self.quoted
        if 0 <= span.start < span.end <= len(self.value) and self._is_as_typed(first):
            return Span(first + span.start, first + span.end)
        origins = self._origins
        if not origins:
            return Span(self.start, self.end)
        if span.start >= len(origins):
            return Span(origins[-1].end, origins[-1].end)
        start = origins[span.start].start
        if span.end <= span.start:
            return Span(start, start)
        return Span(start, origins[min(span.end, len(origins)) - 1].end)


@struct
class Scalar(FileCell):
    """A YAML or JSON value as typed: `No`, `001` and `null` are all still text."""

    @property
    def is_null(self) -> bool:
        return self.style == "plain" and self.value in ("", "~", "null")

    def locate(self, span: Span) -> Location:
        if self.end - self.start > _LONGEST_ALIGNED:
            return self.document.locate(self.start, self.end)
        return self.document.locate(*self.raw_span(span))


@struct
class TableCell(FileCell):
    """A cell of a delimited table. Its line is the row, and columns count within the cell."""

    _: KW_ONLY
    delimiter: str

    def locate(self, span: Span) -> Location:
        typed = Cell(self.untrimmed or self.value, self.file, self.line)
        location = typed.locate(Span(span.start + self._lead, span.end + self._lead))
        doubt = self.document.doubtful_encoding
        return replace(location, doubtful_encoding=doubt) if doubt else location


@struct
class JoinedCell(Cell):
    """The items of a list, with one character between each and the next."""

    _: KW_ONLY
    items: tuple[Scalar, ...]

    def item_at(self, span: Span) -> tuple[Scalar, Span]:
        """The item in which `span` starts, and the span within that item."""
        offset = 0
        for item in self.items[:-1]:
            if span.start <= offset + len(item.value):
                break
            offset += len(item.value) + 1
        else:
            item = self.items[-1]
        return item, Span(span.start - offset, min(span.end - offset, len(item.value)))

    def locate(self, span: Span) -> Location:
        item, within = self.item_at(span)
        return item.locate(within)
