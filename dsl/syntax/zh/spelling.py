"""Other spellings of Chinese text: traditional characters, and n or x for X."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from ..lexicon import Lexicon

_NAMES = r"【[^【】]*】|“[^“”]*”|(?<=含有|包含)「[^「」]*」|:[^「」:]*」|\([^()]*\)[」〗]"
_RUN = re.compile("[一-鿿]+")
_LETTER = re.compile(r"(?<![A-Za-z])[nNxX](?![A-Za-z])")
_IN_BOTH_SCRIPTS = {"後": "后", "於": "于", "著": "着", "徵": "征", "麽": "么", "夥": "伙"}
"""GB 2312 lists these, though card text uses them only as traditional forms."""


@cache
def _converter() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


@cache
def _simplified(character: str) -> str:
    if character.encode("gb2312", "ignore"):
        return _IN_BOTH_SCRIPTS.get(character, character)
    converted: str = _converter().convert(character)
    return converted if len(converted) == 1 else character


def _simplify(text: str) -> str:
    return _RUN.sub(lambda run: "".join(map(_simplified, run[0])), text)


def _own_words(lexicon: Lexicon) -> list[str]:
    """What a pack itself writes in traditional characters, longest first."""
    patterns = (pattern.pattern for pattern, _ in (*lexicon.patterns, *lexicon.quotes))
    written = " ".join([*lexicon.words, *lexicon.keywords, *lexicon.tables["counters"], *patterns])
    runs = {run for run in _RUN.findall(written) if run != _simplify(run)}
    return sorted(runs, key=lambda run: (-len(run), run))


def respell(text: str, lexicon: Lexicon) -> str:
    """The text as the lexicon spells it, one character for one. Names stay as they are."""
    if text == _simplify(text) and not _LETTER.search(text):
        return text
    parts = re.split("(" + "|".join([_NAMES, *_own_words(lexicon)]) + ")", text)
    parts[::2] = map(_simplify, parts[::2])
    if len({letter for part in parts[::2] for letter in _LETTER.findall(part)}) == 1:
        parts[::2] = (_LETTER.sub("X", part) for part in parts[::2])
    return "".join(parts)
