"""A diagnostic as text for a terminal."""

from __future__ import annotations

import re
import unicodedata

from .diagnostic import Diagnostic, Location
from .messages import tr

MAX_WIDTH = 100
"""Terminal cells of a quoted line. A longer one is cut down to the part round the mark."""

_ELLIPSIS = "..."
_TAB = "    "
_CI_COMMAND = re.compile(r"^\s*:(?=:)|##(?=(vso)?\[)")
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def render(diagnostic: Diagnostic, *, label: str = "", safety: str = "") -> str:
    """The diagnostic with its line quoted and marked, and no line end after it.

    `label` stands beside the carets, and `safety` says how far the fix can be trusted.
    """
    location = diagnostic.location
    gutter = " " * len(str(location.line))
    place = f"{location.file}:{location.line}:{location.column}"
    if diagnostic.card:
        place += f" ({diagnostic.card})"
    severity = tr("error") if diagnostic.severity == "error" else tr("warning")
    lines = [f"{severity}[{diagnostic.code}]: {diagnostic.message}", f"{gutter}--> {place}"]
    if location.excerpt:
        before, marked, after = _window(location)
        carets = " " * _width(before) + "^" * max(1, _width(marked))
        lines += [
            f"{gutter} |",
            f"{location.line} | {before}{marked}{after}",
            f"{gutter} | {carets} {label}",
        ]
    lines += [f"{gutter} = " + tr("hint: {hint}", hint=hint) for hint in diagnostic.hints]
    if diagnostic.fix is not None:
        kind = tr("fix ({safety})", safety=safety) if safety else tr("fix")
        action = tr("write {text}", text=diagnostic.fix) if diagnostic.fix else tr("delete it")
        lines.append(f"{gutter} = {kind}: {action}")
    if diagnostic.similar:
        lines.append(f"{gutter} = " + tr("these compile:"))
        lines += [f"{gutter}     {each}" for each in diagnostic.similar]
    return "\n".join(as_line(line).rstrip(" ") for line in lines)


def in_context(location: Location, reach: int = 14) -> str:
    """The marked text between `>>` and `<<`, with a little of what stands on each side."""
    excerpt, (start, end) = location.excerpt, location.marked
    end = min(end, start + 3 * reach)
    before = (_ELLIPSIS if start > reach else "") + excerpt[max(0, start - reach) : start]
    after = excerpt[end : end + reach] + (_ELLIPSIS if len(excerpt) > end + reach else "")
    return printable(f"{before}>>{excerpt[start:end]}<<{after}".strip()) if excerpt else ""


def _window(location: Location) -> tuple[str, str, str]:
    """The excerpt before, under and after the mark, within `MAX_WIDTH` cells."""
    excerpt, (start, end) = location.excerpt, location.marked
    end = max(start, end)
    reach = 2 * MAX_WIDTH  # Enough to fill the window, without measuring a megabyte line.
    before = printable(excerpt[max(0, start - reach) : start])
    marked = printable(excerpt[start : min(end, start + reach)])
    after = printable(excerpt[end : end + reach])
    room = max(MAX_WIDTH - _width(marked), MAX_WIDTH // 4)
    left = max(room // 2, room - _width(after))
    if _width(before) > left:
        before = _ELLIPSIS + _fit(before[::-1], left - len(_ELLIPSIS))[::-1]
    right = MAX_WIDTH - _width(before)
    if _width(marked + after) <= right:
        return before, marked, after
    shown = _fit(marked + after, right - len(_ELLIPSIS))
    return before, shown[: len(marked)], shown[len(marked) :] + _ELLIPSIS


def _fit(text: str, cells: int) -> str:
    for index, character in enumerate(text):
        cells -= _width(character)
        if cells < 0:
            return text[:index]
    return text


def _width(text: str) -> int:
    from wcwidth import wcwidth

    return sum(max(0, wcwidth(character)) for character in text)


def as_line(text: str) -> str:
    """One line of output, which a CI runner that reads the log will not take for a command."""
    return _CI_COMMAND.sub(r"\g<0> ", printable(text))


def printable(text: str) -> str:
    """Text from a file must not start a line, move the cursor or reorder the line."""
    if text.isprintable():
        return text
    return "".join(
        "?"
        if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or character in _DIRECTION_CONTROLS
        else character
        for character in text.replace("\t", _TAB).replace("\n", "\\n")
    )
