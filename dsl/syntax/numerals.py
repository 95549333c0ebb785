"""Numbers as text writes them: in digits, or in Chinese numerals up to ninety-nine."""

from __future__ import annotations

import re

from cardlang.diagnostics.diagnostic import Span

from . import nodes
from .nodes import Term

_DIGITS = {digit: number for number, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
NUMERAL = r"\d{1,7}|X|[二三四五六七八九]?十[一二三四五六七八九]?|[零一二两三四五六七八九]"
"""In a lexicon's pattern, `<n>` is a group that catches one of these."""


def whole_number(numeral: str) -> int:
    if numeral.isdigit():
        return int(numeral)
    tens, ten, units = numeral.rpartition("十")
    return (10 * _DIGITS.get(tens, 1) if ten else 0) + _DIGITS.get(units, 0)


_NUMBER = re.compile(rf"([+\-±]?)({NUMERAL})")


def number(text: str, span: Span, sort: str = "int") -> Term | None:
    match = _NUMBER.fullmatch(text)
    if match is None or (match[1] == "±" and match[2] != "0"):
        return None
    if match[2] != "X":
        sign = -1 if match[1] == "-" else 1
        return nodes.Literal(sign * whole_number(match[2]), sort=sort, span=span)
    variable = nodes.Variable("X", sort=sort, span=span)
    if match[1] == "-":
        return nodes.Apply("negative", (("one", variable),), sort=sort, span=span)
    return variable
