"""The ways in which a line of a deck can be read. Only the game's cards tell which is meant."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Span

_LONGEST = 300
"""A longer line is a count and a name, or a name."""
_MOST_COMMENT_MARKS = 4
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}

_COMMENT = re.compile(r"\s#(?=\s|$)|//")
_TIMES, _UNIT = "[xX×✕✖*]", "[枚张張]"
_COUNT, _NAME = r"(?P<count>\d++)", r"(?P<name>.*\S)"
_USUAL = re.compile(rf"{_COUNT}(?:X\s++|\s*+[x枚张張]\s++|\s*+×\s*+|\s++){_NAME}")
_MARKED = [
    re.compile(rf"{_NAME}\s*{_TIMES}\s*{_COUNT}{_UNIT}?"),
    re.compile(rf"{_NAME}\s*(?<!\d){_COUNT}\s*{_UNIT}"),
    re.compile(rf"{_TIMES}{_COUNT}\s*+{_NAME}"),
]
_WHOLE = re.compile(_NAME)
_UNMARKED = [
    re.compile(rf"{_COUNT}\s*+{_NAME}"),
    re.compile(rf"{_COUNT}\s*+(?:{_TIMES}|{_UNIT}|[,;])\s*+{_NAME}"),
    re.compile(rf"{_NAME}\s+{_COUNT}{_TIMES}?"),
    re.compile(rf"{_NAME}\s*[,;:]\s*{_COUNT}{_UNIT}?"),
    re.compile(rf"{_NAME}\s*\({_TIMES}?{_COUNT}{_UNIT}?\)"),
]

_SET = r"(?![xX]?\d+[)\]】])(?P<code>[A-Za-z0-9]{2,5}(?:[-:/ ][A-Za-z0-9-]{1,12})?)"
_CODES = [
    re.compile(rf"{_NAME}\s*[(\[【]{_SET}[)\]】](?:\s*#?(?P<number>\d+[a-z]?))?"),
    re.compile(rf"[(\[【]{_SET}[)\]】]\s*+{_NAME}"),
    re.compile(rf"{_NAME}\s*[(\[【](?P<id>[!-~]+)[)\]】]"),
    re.compile(rf"[(\[【](?P<id>[!-~]+?)[)\]】]\s*+{_NAME}"),
    re.compile(rf"(?P<id>[!-~]++)\s*+{_NAME}"),
    re.compile(rf"{_NAME}\s+(?P<id>[!-~]+)"),
]
_BRACKETS = ("《》", "「」", "『』", "【】", "〈〉", "≪≫", '""', "“”")
_HEADINGS = [
    re.compile(rf"\[\s*+{_NAME}\s*\]"),
    re.compile(rf"{_NAME}\s*:"),
    re.compile(
        r"[■□●○◆◇▼★☆【《<\[\s]*+(?P<name>[^\d:(【《<]*?[^\d\s:(【《<】》>\]])"
        rf"(?:[】》>\]:\s]*(?:\({_TIMES}?\d+{_UNIT}?\)|\d+{_UNIT}?))?[】》>\]:\s]*"
    ),
]


class Wanted(NamedTuple):
    """What a line asks for."""

    card: str
    """An id or a name, as typed."""
    code: str = ""
    """A set's code, and perhaps a number, to choose among cards of that name."""
    id: str = ""
    """An id beside the name, which the card must have."""


class Reading(NamedTuple):
    digits: Span | None
    """Those of the count."""
    name: Span
    wanted: Wanted


def is_comment(line: str) -> bool:
    return line.lstrip()[:2].translate(_NARROW).startswith(("#", "//"))


def likeliest(line: str) -> Reading:
    """How a line reads by its shape alone."""
    text, (*_, span) = _contents(line)
    forms = [_USUAL, *_MARKED, _WHOLE] if len(line) <= _LONGEST else [_USUAL, _WHOLE]
    whole = Reading(None, span, Wanted(line[span.start : span.end]))
    return next(_counted(line, text, span, forms), whole)


def readings(line: str) -> list[Reading]:
    """A count and a name first. Then the longest name, so that one which looks marked is whole."""
    if len(line) > _LONGEST:
        return [likeliest(line)]
    text, spans = _contents(line)
    usual = [each for span in spans for each in _counted(line, text, span, [_USUAL])]
    forms = [_USUAL, _WHOLE, *_MARKED, *_UNMARKED]
    counted = (each for span in spans for each in _counted(line, text, span, forms))
    coded = (each for reading in counted for each in _coded(line, text, reading))
    found = (each for reading in coded for each in _unbracketed(line, text, reading))
    return [*usual, *sorted(found, key=lambda each: each.name.start - each.name.end)]


def heading(line: str) -> tuple[str, bool] | None:
    """The part that a line may name, and whether it is marked as a heading."""
    text, (*_, span) = _contents(line)
    if span.end - span.start > _LONGEST:
        return None
    bracketed, colon, loose = (each.fullmatch(text, *span) for each in _HEADINGS)
    found = bracketed or colon or loose
    return (line[slice(*found.span("name"))], found is not loose) if found else None


def bare(name: str) -> str:
    """A heading's name, without a count or ornament."""
    found = _HEADINGS[-1].fullmatch(name.translate(_NARROW))
    return name[slice(*found.span("name"))] if found else name


def _contents(line: str) -> tuple[str, list[Span]]:
    """The line in half width, and its span: whole, then up to each mark that may open a comment."""
    text = line.translate(_NARROW)
    start = len(text) - len(text.lstrip())
    marks = [each.start() for each in islice(_COMMENT.finditer(text, start), _MOST_COMMENT_MARKS)]
    return text, [Span(start, len(text[:end].rstrip())) for end in [len(text), *reversed(marks)]]


def _counted(line: str, text: str, span: Span, forms: list[re.Pattern[str]]) -> Iterator[Reading]:
    for found in filter(None, (form.fullmatch(text, *span) for form in forms)):
        count = Span(*found.span("count")) if "count" in found.re.groupindex else None
        name = Span(*found.span("name"))
        yield Reading(count, name, Wanted(line[name.start : name.end]))


def _coded(line: str, text: str, reading: Reading) -> Iterator[Reading]:
    yield reading
    for found in filter(None, (form.fullmatch(text, *reading.name) for form in _CODES)):
        parts, name = found.groupdict(""), Span(*found.span("name"))
        code = f"{parts.get('code', '')} {parts.get('number', '')}".strip()
        wanted = Wanted(line[name.start : name.end], code, parts.get("id", ""))
        yield Reading(reading.digits, name, wanted)


def _unbracketed(line: str, text: str, reading: Reading) -> Iterator[Reading]:
    yield reading
    start, end = reading.name
    if end - start > 2 and text[start] + text[end - 1] in _BRACKETS:
        wanted = reading.wanted._replace(card=line[start + 1 : end - 1])
        yield Reading(reading.digits, Span(start + 1, end - 1), wanted)
