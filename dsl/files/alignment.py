"""Where each character of a value was typed, given the quoting and folding in between."""

from __future__ import annotations

import re
from typing import Literal

from cardlang.diagnostics.diagnostic import Span

Style = Literal["plain", "block", "single", "double", "csv"]
"""How a value is written. `double` has backslash escapes; `csv` and `single` double the quote."""

QUOTED: tuple[Style, ...] = ("single", "double", "csv")

_SURROGATE_PAIR = r"\\u[dD][89abAB]..\\u[dD][c-fC-F].."
_UNITS = {
    style: re.compile(escapes + r"\r\n|.", re.DOTALL)
    for style, escapes in {
        "plain": "",
        "block": "",
        "single": "''|",
        "csv": '""|',
        "double": _SURROGATE_PAIR + r"|\\(?:x..|u....|U........|\r\n|.)|",
    }.items()
}
_ESCAPES = dict(zip("0abtnvfreN_LP", "\0\a\b\t\n\v\f\r\x1b\x85\xa0\u2028\u2029", strict=True))
_BLANKS = " \t\n"


def align(value: str, text: str, start: int, end: int, style: Style) -> list[Span]:
    """The range of `text` that each character of `value` came from.

    Matching from the end never reaches a block's header, an anchor or an opening quote, and
    leaves out the part of an indent that is not content.
    """
    units = list(_UNITS[style].finditer(text, start, end - 1 if style in QUOTED else end))
    spans: list[Span] = []
    following = end
    for character in reversed(value):
        span = Span(following, following)
        while units:
            typed = _meaning(units[-1].group())
            if typed == character or (character == " " and typed == "\n"):
                span = Span(*units.pop().span())
                break
            if character in _BLANKS and typed not in _BLANKS:
                break
            units.pop()
        spans.append(span)
        following = span.start
    return spans[::-1]


def _meaning(unit: str) -> str:
    if unit[0] in "\r\x85":
        return "\n"
    if unit[0] != "\\" or len(unit) == 1:
        return unit[0]
    if unit[1] in "\r\n":
        return ""
    if len(unit) == 12:
        return bytes.fromhex(unit.replace("\\u", "")).decode("utf-16-be")
    return chr(int(unit[2:], 16)) if len(unit) > 2 else _ESCAPES.get(unit[1], unit[1])
