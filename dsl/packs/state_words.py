"""A pack's own words for its yes-or-no states, and for its names, which logs and boards use."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

_STATUS = r"""Status\(["'](?P<name>[^"']+)["'](?P<false>, *False)?\)"""
_ROWS = (
    re.compile(rf"(?P<not>){_STATUS}"),
    re.compile(rf"(?P<not>)select\(in_play\(\), *is_status\(it, *{_STATUS}\)\)"),
    re.compile(rf"(?P<not>not )?is_status\(\w+, *{_STATUS}\)"),
)
"""A noun for the state is better than a predicate."""


def state_words(sources: Sequence[Mapping[str, Any]]) -> dict[tuple[str, bool], str]:
    """By state and value, the first spelling in the pack's lexicons, or else its reading.

    The word for any other name stands as that of a state which is true.
    """
    rows = [
        (str(spellings).split(" ")[0], str(row))
        for source in sources
        for section in ("nouns", "adjectives", "verbs")
        for spellings, meaning in (source.get(section) or {}).items()
        for row in (meaning if isinstance(meaning, list) else [meaning])
    ]
    readings = (each for source in sources for each in (source.get("readings") or {}).items())
    rows += [(str(wording), str(row)) for row, wording in readings]
    words: dict[tuple[str, bool], str] = {}
    for shape in _ROWS:
        for spelling, row in rows:
            if found := shape.fullmatch(row):
                value = bool(found["not"]) == bool(found["false"])
                words.setdefault((found["name"], value), spelling)
    for source in sources:
        for spellings, name in (source.get("keywords") or {}).items():
            words[name, True] = spellings.split(" ")[0]
        words |= {(str(name), True): str(e) for name, e in (source.get("names") or {}).items()}
    return words
