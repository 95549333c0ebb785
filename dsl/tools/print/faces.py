"""A card's face: its paragraphs, in the largest type at which all of them fit.

The browser's fonts are unknown, so widths are overestimated. Lengths are in millimetres.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardlang.diagnostics.messages import tr
from cardlang.files.source import SourceCard
from cardlang.packs.pack import Pack

from ..titles import split_field, title_of, value_title

WIDTH, HEIGHT, PADDING = 63, 88, 3.5
LEADING = 1.35
GAP = 0.5
"""Between paragraphs, in ems of the card's type."""
SIZES = [points * 25.4 / 72 for points in (10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5)]
SCALES = {"name": 1.25, "kind": 0.85, "fields": 0.85, "stats": 1.25, "text": 1, "heading": 0.85}
_LINE_SLACK = 1.5
"""Ems lost at the end of a line, since punctuation may not start the next."""
_RULES = 1.5
"""Kept free for the lines drawn across the card, and for rounding."""
_BREAK = re.compile(r"\r\n|[\r\n]|<br ?/?>", re.I)
_PIECE = 300
"""Characters of a paragraph that always fit on one card."""


@dataclass(frozen=True)
class Paragraph:
    role: str
    text: str


@dataclass(frozen=True)
class Face:
    size: float
    paragraphs: list[Paragraph]


def faces(card: SourceCard, pack: Pack) -> list[Face]:
    """One face, unless the text is too long even for the smallest type: then it runs on."""
    paragraphs = list(_paragraphs(card, pack))
    for size in SIZES:
        if _fits(paragraphs, size):
            return [Face(size, paragraphs)]
    made = [Face(SIZES[-1], [])]
    carried = Paragraph("name", tr("{name} (continued)", name=paragraphs[0].text[:40]))
    for each in paragraphs:
        for start in range(0, len(each.text), _PIECE):
            piece = replace(each, text=each.text[start : start + _PIECE])
            if not _fits([*made[-1].paragraphs, piece], SIZES[-1]):
                made.append(Face(SIZES[-1], [carried]))
            made[-1].paragraphs.append(piece)
    return made


def _paragraphs(card: SourceCard, pack: Pack) -> Iterator[Paragraph]:
    def value(name: str) -> str:
        return " ".join(_BREAK.sub(" ", card.get(name)).split())

    spec = pack.spec
    yield Paragraph("name", value("name") or card.id)
    if kind := " · ".join(filter(None, (title_of(pack, value("type")), value("id")))):
        yield Paragraph("kind", kind)
    texts = [name for name, each in spec.fields.items() if each.kind == "rules"]
    others = [name for name in spec.fields if name not in (*texts, *spec.stats) and value(name)]
    if others:
        pairs = (
            f"{_label(pack, n)}:\u2060{value_title(pack, n, value(n))}".replace(" ", "\u00a0")
            for n in others
        )
        yield Paragraph("fields", " ".join(pairs))
    for name in ["text", *texts]:
        lines = [line.strip() for line in _BREAK.split(card.get(name)) if line.strip()]
        if lines and name != "text":
            yield Paragraph("heading", _label(pack, name))
        yield from (Paragraph("text", line) for line in lines)
    if any(map(value, spec.stats)):
        yield Paragraph("stats", " / ".join(_stat(value(name)) for name in spec.stats))


def _stat(value: str) -> str:
    """One with a slash of its own is kept apart from the next."""
    return f"({value})" if "/" in value else value or "-"


def _label(pack: Pack, name: str) -> str:
    """The name and the text of a second form go under that form's own name."""
    form, field = split_field(pack.spec, name)
    if field in ("name", "text"):
        return form
    return "・\u2060".join(filter(None, [form, title_of(pack, field)]))


def _fits(paragraphs: list[Paragraph], size: float) -> bool:
    height = 0.0
    for each in paragraphs:
        em = size * SCALES[each.role]
        room = (WIDTH - 2 * PADDING) / em - _LINE_SLACK
        lines = 1 + int(sum(map(_ems, each.text)) / room)
        if each.role == "fields":
            lines = _lines_of_words(each.text, room)
        height += lines * em * LEADING + GAP * size
    return height <= HEIGHT - 2 * PADDING - _RULES


def _lines_of_words(text: str, room: float) -> int:
    """A field stays on one line with its value, if it can."""
    lines, used = 1, 0.0
    for word in text.split(" "):
        width = sum(map(_ems, word)) + 1.25
        if used and used + width > room:
            lines, used = lines + 1, 0
        more, used = divmod(used + width, room)
        lines += int(more)
    return lines


def _ems(character: str) -> float:
    if character == "\u2060":
        return 0
    if character in "MWmw@%" or ord(character) > 0xFFFF:
        return 1.25
    if character.isascii():
        return 0.85 if character.isupper() or not character.isalnum() else 0.72
    return 1
