"""Numbers as text writes them: in digits, or in Chinese numerals up to ninety-nine."""

from __future__ import annotations

_DIGITS = {digit: number for number, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
NUMERAL = r"\d{1,7}|X|[二三四五六七八九]?十[一二三四五六七八九]?|[零一二两三四五六七八九]"
"""In a lexicon's pattern, `<n>` is a group that catches one of these."""


def whole_number(numeral: str) -> int:
    if numeral.isdigit():
        return int(numeral)
    tens, ten, units = numeral.rpartition("十")
    return (10 * _DIGITS.get(tens, 1) if ten else 0) + _DIGITS.get(units, 0)
