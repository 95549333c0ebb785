"""Simplified and traditional Chinese. Every conversion is one character for one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

Script = Callable[[str], str]
"""`simplified` or `traditional`."""

RUN = re.compile("[一-鿿]+")
_TRADITIONAL_USES = dict(zip("後於著徵麽夥牠", "后于着征么伙它", strict=True))
"""Card text has these only as traditional forms, though GB 2312 or OpenCC keeps them."""
_ALSO_IN_HONG_KONG = "着户温卧悦税脱兑"


@cache
def _converter(name: str) -> Any:
    from opencc import OpenCC

    return OpenCC(name)


@cache
def _simplified(character: str) -> str:
    if character in _TRADITIONAL_USES or character.encode("gb2312", "ignore"):
        return _TRADITIONAL_USES.get(character, character)
    converted: str = _converter("t2s").convert(character)
    return converted if len(converted) == 1 else character


def simplified(text: str) -> str:
    """The spelling by which two texts are compared. Simplified text does not load OpenCC."""
    return RUN.sub(lambda run: "".join(map(_simplified, run[0])), text)


@lru_cache(maxsize=4096)
def _traditional(run: str) -> str:
    converted: str = _converter("s2tw").convert(run)
    pairs = zip(run, converted if len(converted) == len(run) else run, strict=True)
    return "".join(new if _simplified(new) == _simplified(old) else old for old, new in pairs)


def traditional(text: str) -> str:
    """As written in Taiwan. It always simplifies to what `text` does."""
    return RUN.sub(lambda run: _traditional(run[0]), text)


@cache
def only_in(character: str) -> Script | None:
    """The script that has this character, if the other does not."""
    if not RUN.match(character) or character in _ALSO_IN_HONG_KONG:
        return None
    if _simplified(character) != character:
        return traditional
    is_gb, is_big5 = (character.encode(each, "ignore") for each in ("gb2312", "cp950"))
    return simplified if is_gb and not is_big5 else None


def script_of(texts: Iterable[str]) -> Script | None:
    """The one that most of their characters are in. None if nothing tells."""
    found = [only_in(character) for text in texts for character in text]
    lead = found.count(traditional) - found.count(simplified)
    return traditional if lead > 0 else simplified if simplified in found else None
