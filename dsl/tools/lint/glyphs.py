"""Spellings that a reader takes for the same."""

from __future__ import annotations

import unicodedata
from functools import lru_cache

DASHES = "―—–‐‑─━"
LATIN_TWINS = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТХ", "ABEZHIKMNOPTYXABEKMHOPCTX", strict=True))

_LOOKS = str.maketrans(LATIN_TWINS | dict.fromkeys(DASHES, "ー")) | str.maketrans(
    "力口卜工夕ァィゥェォッャュョ", "カロトエタアイウエオツヤユヨ"
)
_SOUNDS = str.maketrans("一二三四五六七八九ヴヂヅヲ", "123456789ブジズオ", "・=- 　.")


def look(name: str) -> str:
    """Equal for two names that differ only in look-alike characters."""
    return unicodedata.normalize("NFKC", name).translate(_LOOKS)


@lru_cache(maxsize=8192)
def sound(name: str) -> str:
    """Equal too for those that are read aloud alike: ヴ and ブ, 三 and 3, with a ・ or without."""
    spoken = look(name).translate(_SOUNDS).casefold()
    return spoken.replace("ー", "") if len(spoken.replace("ー", "")) > 3 else spoken
