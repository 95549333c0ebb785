"""A deck list: a count and a card a line, under optional [part] headings."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from .. import limits
from ..diagnostics import Diagnostic, Fault, Location, Span
from ..messages import tr
from .documents import LINE_END, Document, read_document, text_document

DEFAULT_PART = "main"

_COMMENT = re.compile(r"^\s*[#＃]|\s[#＃](?=\s|$)")
_HEADING = re.compile(r"[\[［]([^\[\]［］]*)[\]］]")
_ENTRY = re.compile(r"(\d++)(?:[XＸ]\s++|\s*+[xｘ枚张張]\s++|\s*+×\s*+|\s++)(.+)")


@dataclass(frozen=True, slots=True)
class DeckEntry:
    count: int
    card: str
    """An id or a name, as typed."""
    part: str
    location: Location
    """Marks the id or name."""


@dataclass(frozen=True)
class DeckList:
    file: str
    entries: list[DeckEntry] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    headings: dict[str, Location] = field(default_factory=dict)
    """Where each part is first named."""


def read_deck(path: Path) -> DeckList:
    return _deck(read_document(path))


def parse_deck(text: str, file: str = "<text>") -> DeckList:
    """As `read_deck`, for text that is already decoded."""
    return _deck(text_document(text, file))


def _deck(document: Document) -> DeckList:
    lines = LINE_END.split(document.text.rstrip("\r\n\x1a"), maxsplit=limits.MAX_ROWS)
    limits.check_grid(len(lines), 1, document.file)
    deck = DeckList(document.file)
    if any(line.rstrip() == "cards:" for line in lines):
        message = tr("this is a set, and a deck is wanted here")
        hint = tr("name a deck, and give the set with --set")
        location = Location(document.file)
        deck.diagnostics.append(Diagnostic("bad-deck-line", message, location, hint=hint))
        return deck
    part = DEFAULT_PART
    for number, line in enumerate(lines, start=1):
        content = _COMMENT.split(line, maxsplit=1)[0].rstrip()
        whole = Span(len(content) - len(content.lstrip()), len(content))
        if not content:
            continue
        heading = _HEADING.fullmatch(content, whole.start)
        if heading and heading[1].strip():
            part = heading[1].strip()
            deck.headings.setdefault(part, _locate(deck, number, line, whole))
            continue
        try:
            count, name = _entry(content, whole)
        except Fault as fault:
            location = _locate(deck, number, line, fault.span)
            deck.diagnostics.append(
                Diagnostic(fault.code, fault.message, location, hint=fault.hint)
            )
        else:
            location = _locate(deck, number, line, name)
            deck.entries.append(DeckEntry(count, line[name.start : name.end], part, location))
    return deck


def _entry(content: str, whole: Span) -> tuple[int, Span]:
    entry = _ENTRY.fullmatch(content, whole.start)
    if entry is None:
        message = tr("a line of a deck is a count and a card, or a [part] heading")
        raise Fault(
            "bad-deck-line", whole, message, tr("write the count, a space, then the id or name")
        )
    count = limits.bounded_number(entry[1], Span(*entry.span(1)))
    if count == 0:
        message = tr("a count must be 1 or more")
        raise Fault(
            "bad-deck-line",
            Span(*entry.span(1)),
            message,
            tr("remove the line, or start it with #"),
        )
    return count, Span(*entry.span(2))


def _locate(deck: DeckList, number: int, line: str, span: Span) -> Location:
    return Location(deck.file, number, span.start + 1, line, span)
