"""Text as macOS may save it, with each voicing mark apart from its kana."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import KW_ONLY, replace

from cardlang.diagnostics.diagnostic import Location, Span
from cardlang.structs import struct

from .source import Cell, SourceCard

DECOMPOSED = re.compile("[ぁ-ヾ][\u3099\u309a]")


@struct
class _Composed(Cell):
    _: KW_ONLY
    typed: Cell

    def locate(self, span: Span) -> Location:
        start, end = span
        for match in DECOMPOSED.finditer(self.typed.value):
            lost = 2 - len(_compose(match))
            start, end = (at + lost * (at > match.start()) for at in (start, end))
        return self.typed.locate(Span(start, end))


def composed(card: SourceCard) -> SourceCard:
    """The card with each such pair as one character. Its cells still locate the text as typed."""
    cells = {
        name: _Composed(DECOMPOSED.sub(_compose, cell.value), cell.file, cell.line, typed=cell)
        for name, cell in card.cells.items()
        if DECOMPOSED.search(cell.value)
    }
    return replace(card, cells={**card.cells, **cells}) if cells else card


def _compose(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", match[0])
