"""A number as a spreadsheet's format shows it, such as 1 as `001` or `HW-001`."""

from __future__ import annotations

import re

_LONGEST = 255
_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|G/標準|G/通用格式|.', re.I | re.S)
_WHOLE_NUMBER = ("general", "g/標準", "g/通用格式", "@")


def shown(number: float, code: str) -> str | None:
    """None where the format does more than pad the digits and set text among them."""
    tokens = _TOKEN.findall(code[:_LONGEST])
    tokens = tokens[: tokens.index(";")] if ";" in tokens else tokens
    if number < 0 or {"%", ",", "?", "E", "e"} & set(tokens):
        return None
    point = tokens.index(".") if "." in tokens else len(tokens)
    decimals = tokens[point:].count("0")
    whole, _, fraction = f"{number:.{decimals}f}".partition(".")
    slots = [at for at, token in enumerate(tokens[:point]) if token in ("0", "#")]
    pieces = [_literal(token, number) for token in tokens]
    for at in reversed(slots):  # The first takes all the digits that are left.
        whole, digits = ("", whole) if at == slots[0] else (whole[:-1], whole[-1:])
        pieces[at] = digits or tokens[at].strip("#")
    after = (at for at in range(point, len(tokens)) if tokens[at] == "0")
    for at, digit in zip(after, fraction, strict=True):
        pieces[at] = digit
    return "".join(pieces).strip() or None


def _literal(token: str, number: float) -> str:
    if token.lower() in _WHOLE_NUMBER:
        return f"{number:.15g}"
    if token[0] in "[_*#":  # A colour, or padding.
        return ""
    return token.strip('"') if token[0] == '"' else token[-1]
