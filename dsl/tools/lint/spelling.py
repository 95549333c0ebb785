"""House spelling: the width of each digit and sign. The parser reads either width alike."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Span
from cardlang.syntax.lexer import narrow

from .findings import Edit
from .subjects import MARKUP, Text, masked

_BREAK_TAG = re.compile(r"<br ?/?>", re.I)
_KEPT = re.compile(r"(?:-{4,})|(?<=[A-Za-z])[-.\d]++(?![枚個つ~以回张个])|\d+(?=[A-Za-z])")
"""Rulers, and the digits of a Latin word such as F91."""
_NAME = re.compile(r"(?<=「)[^「」。]+(?=」)|(?<=【)[^【】。:()]+(?=】)")
_ALWAYS_WIDE = "「」、。・"


def free_characters(typed: str) -> Iterator[tuple[int, str]]:
    """The place and half-width form of each character whose width is a matter of style."""
    plain = narrow(typed)
    for pattern in (_BREAK_TAG, MARKUP, _NAME, _KEPT):
        plain = masked(pattern, plain)
    return (
        (at, char) for at, char in enumerate(plain) if "!" <= char <= "~" and char not in "\"'\\"
    )


def widened(char: str) -> str:
    return chr(ord(char) + 0xFEE0)


def respellings(text: Text, wide: str) -> list[Edit]:
    """What `fmt` changes in a card's text. Names stay as they are typed."""
    plain = text.plain
    meant = {at: widened(c) if c in wide else c for at, c in free_characters(text.typed)}
    meant |= {at: char for at, char in enumerate(plain) if char in _ALWAYS_WIDE}
    meant |= {at: plain[at] for tag in _BREAK_TAG.finditer(plain) for at in range(*tag.span())}
    return [Edit(Span(at, at + 1), c) for at, c in sorted(meant.items()) if text.typed[at] != c]
