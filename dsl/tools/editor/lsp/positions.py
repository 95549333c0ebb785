"""Offsets in code points, to and from lines and columns in the units that the client counts."""

from __future__ import annotations

from bisect import bisect_right
from os.path import commonprefix

from lsprotocol import types

from cardlang.diagnostics.diagnostic import Span
from cardlang.files.documents import LINE_END

_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Positions:
    """Lines end only where the protocol says so: not at U+2028, as in `str.splitlines`."""

    def __init__(self, text: str, encoding: str) -> None:
        self.text = text
        self._codec, self._size = _UNITS[encoding]
        ends = list(LINE_END.finditer(text))
        self._starts = [0, *(each.end() for each in ends)]
        self._ends = [*(each.start() for each in ends), len(text)]

    def _units(self, text: str) -> int:
        return len(text.encode(self._codec, "surrogatepass")) // self._size

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        before = self.text[self._starts[line] : min(offset, self._ends[line])]
        return types.Position(line, self._units(before))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(span.end))

    def offset(self, position: types.Position) -> int:
        if position.line >= len(self._starts):
            return len(self.text)
        start, end = self._starts[position.line], self._ends[position.line]
        stops = range(start + 1, end + 1)
        return start + bisect_right(
            stops, position.character, key=lambda stop: self._units(self.text[start:stop])
        )

    def edits_to(self, new: str) -> list[types.TextEdit]:
        """The one edit that spans every difference."""
        if new == self.text:
            return []
        head = len(commonprefix([self.text, new]))
        tail = len(commonprefix([self.text[head:][::-1], new[head:][::-1]]))
        changed = self.range(Span(head, len(self.text) - tail))
        return [types.TextEdit(changed, new[head : len(new) - tail])]
