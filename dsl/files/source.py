"""Cards as their author saved them: text values that remember where they stand."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardlang.diagnostics.diagnostic import Diagnostic, Location, Span
from cardlang.structs import struct

PLAYS_AS = "plays_as"
"""The field whose wording is compiled in place of `text`."""


@struct
class Cell:
    """One value of a file, as text. A list's items are joined with spaces."""

    value: str
    file: str = "<text>"
    line: int = 1

    def locate(self, span: Span) -> Location:
        """Where part of the value stands. Formats with their own columns override this."""
        start = self.value.rfind("\n", 0, span.start) + 1
        excerpt = self.value[start:].split("\n", 1)[0].rstrip("\r")
        marked = Span(span.start - start, min(span.end - start, len(excerpt)))
        return Location(self.file, self.line, span.start + 1, excerpt, marked)

    def whole(self) -> Location:
        return self.locate(Span(0, len(self.value)))


@dataclass(frozen=True)
class SourceCard:
    """A card's non-empty cells, by the game's own field names, other columns included."""

    cells: Mapping[str, Cell]
    location: Location
    mentions: tuple[str, ...] = ()
    """The names of other cards of its set that occur in its text."""

    def get(self, name: str) -> str:
        cell = self.cells.get(name)
        return cell.value if cell else ""

    def played(self, name: str = "text") -> Cell | None:
        """The cell that is compiled for a field of card text."""
        return (self.cells.get(PLAYS_AS) if name == "text" else None) or self.cells.get(name)

    @property
    def played_text(self) -> str:
        return self.get(PLAYS_AS) or self.get("text")

    @property
    def id(self) -> str:
        return self.get("id") or self.get("name") or f"#{self.location.line}"


@dataclass(frozen=True)
class CardSet:
    file: str
    game: str | None
    cards: list[SourceCard]
    diagnostics: list[Diagnostic] = field(default_factory=list)
