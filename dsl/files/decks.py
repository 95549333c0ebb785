"""A deck list: a card a line, perhaps with a count, under optional headings."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from cardlang.diagnostics.diagnostic import Diagnostic, Fault, Location, Span
from cardlang.diagnostics.messages import tr

from . import deck_lines, limits
from .deck_lines import Reading, Wanted
from .documents import LINE_END, Document, read_document

DEFAULT_PART = "main"


class Known(Protocol):
    """What a game has, which settles how a line is read."""

    def pick(self, readings: Sequence[Wanted]) -> int | None:
        """The index of the first that names a card."""

    def part(self, name: str) -> str | None:
        """The part of a deck that a heading names."""


@dataclass(frozen=True, slots=True)
class DeckEntry:
    count: int
    wanted: Wanted
    part: str
    location: Location
    """Marks the id or name."""

    @property
    def card(self) -> str:
        return self.wanted.card


@dataclass(frozen=True)
class DeckList:
    file: str
    entries: list[DeckEntry] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    headings: dict[str, Location] = field(default_factory=dict)
    """Where each part is first named."""


def read_deck(path: Path, known: Known | None = None, language: str | None = None) -> DeckList:
    """Without `known`, each line is read by its shape alone."""
    document = read_document(path, language)
    lines = LINE_END.split(document.text.rstrip("\r\n\x1a"), maxsplit=limits.MAX_ROWS)
    limits.check_grid(len(lines), 1, document.file)
    if any(line.rstrip() == "cards:" for line in lines):
        message = tr("this is a set, and a deck is wanted here")
        hint = tr("name a deck, and give the set with --set")
        fault = Diagnostic("bad-deck-line", message, Location(document.file), hint=hint)
        return DeckList(document.file, diagnostics=[fault])
    deck, part, total = DeckList(document.file), DEFAULT_PART, 0
    for number, line in enumerate(lines, start=1):
        if not line.strip() or deck_lines.is_comment(line):
            continue
        meant = _meant(line, known)
        if isinstance(meant, str):
            whole = Span(len(line) - len(line.lstrip()), len(line.rstrip()))
            deck.headings.setdefault(part := meant, _locate(document, number, line, whole))
            continue
        try:
            count = _count(line, meant.digits)
        except Fault as bad:
            location = _locate(document, number, line, bad.span)
            deck.diagnostics.append(Diagnostic(bad.code, bad.message, location, hint=bad.hint))
            continue
        location = _locate(document, number, line, meant.name)
        deck.entries.append(DeckEntry(count, meant.wanted, part, location))
        if (total := total + count) > limits.MAX_DECK_CARDS:
            message = tr("a deck can hold at most {most} cards", most=limits.MAX_DECK_CARDS)
            return DeckList(document.file, diagnostics=[Diagnostic("deck-size", message, location)])
    return deck


def _meant(line: str, known: Known | None) -> Reading | str:
    """A line's card, or else the part that it heads. A card's name is never taken for a heading."""
    name, marked = deck_lines.heading(line) or ("", False)
    if known:
        readings = deck_lines.readings(line)
        if (index := known.pick([each.wanted for each in readings])) is not None:
            return readings[index]
        if name and (part := known.part(name) or known.part(deck_lines.bare(name))):
            return part
    return name if marked else deck_lines.likeliest(line)


def _count(line: str, span: Span | None) -> int:
    if span is None:
        return 1
    if count := limits.bounded_number(line[span.start : span.end], span):
        return count
    message = tr("a count must be 1 or more")
    raise Fault("bad-deck-line", span, message, tr("remove the line, or start it with #"))


def _locate(document: Document, number: int, line: str, span: Span) -> Location:
    return Location(document.file, number, span.start + 1, line, span, document.doubtful_encoding)
