"""Regular expressions that know how a match can start, so that few are tried, or even compiled."""

from __future__ import annotations

import importlib
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import Any

Start = str | range | None
"""Some literal text, the code points of one character, or None for any digit."""
_UNKNOWN = ("", None)


class Pattern:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        self.regex = re.compile(pattern)
        starts, needs = _survey(self.regex)
        self.needs = needs
        """Text that every match has in it."""
        self._literals = frozenset(each[:2] for each in starts if isinstance(each, str))
        self._firsts = frozenset(each[0] for each in self._literals)
        self._ranges = tuple(each for each in starts if isinstance(each, range))
        self._digits = None in starts

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern)

    def __getstate__(self) -> dict[str, Any]:
        return {name: each for name, each in vars(self).items() if name != "regex"}

    def may_start(self, pair: str) -> bool:
        """False only if no match starts with these two characters (at the very end, one)."""
        if pair in self._literals or pair[0] in self._literals:
            return True
        if self._digits and pair[0].isdecimal():
            return True
        return bool(self._ranges) and any(ord(pair[0]) in each for each in self._ranges)

    def may_open(self, character: str) -> bool:
        """False only if no match starts with this character."""
        return self.may_start(character) or character in self._firsts

    def fullmatch(self, text: str, start: int, end: int) -> re.Match[str] | None:
        if start < end and not self.may_start(text[start : start + 2]):
            return None
        return self.regex.fullmatch(text, start, end)


def _survey(regex: re.Pattern[str]) -> tuple[set[Start], str]:
    """The parser of `re` is private. Whatever is not understood here may match anything."""
    starts: set[Start] = {range(0x110000)}
    needs = ""
    with suppress(Exception):
        if regex.flags == re.UNICODE:
            items = list(importlib.import_module("re._parser").parse(regex.pattern))
            needs = max(_runs(items), key=len, default="")
            starts = _starts(items)
    return starts, needs


def _runs(items: list[Any]) -> Iterator[str]:
    """Its runs of literal text, other than those that are optional."""
    for code, run in groupby(items, lambda item: str(item[0])):
        if code == "LITERAL":
            yield "".join(chr(argument) for _, argument in run)
        elif code == "SUBPATTERN":
            for _, (_, added, removed, inner) in run:
                yield from () if added or removed else _runs(list(inner))


def _starts(items: list[Any]) -> set[Start]:
    (code, argument), *rest = items
    match str(code):
        case "LITERAL":
            second = [value for kind, value in rest[:1] if str(kind) == "LITERAL"]
            return {"".join(map(chr, [argument, *second]))}
        case "IN":
            return set(map(_member, argument))
        case "BRANCH":
            return {each for branch in argument[1] for each in _starts([*branch, *rest])}
        case "SUBPATTERN" if not (argument[1] or argument[2]):  # It sets no flag.
            return _starts([*argument[3], *rest])
        case "MAX_REPEAT" | "MIN_REPEAT":
            return _starts([*argument[2], _UNKNOWN]) | (set() if argument[0] else _starts(rest))
        case "ASSERT" | "ASSERT_NOT" | "AT":
            return _starts(rest)
    raise NotImplementedError(code)


def _member(item: Any) -> Start:
    match str(item[0]), item[1]:
        case "LITERAL", code:
            return chr(code)
        case "RANGE", (first, last):
            return range(first, last + 1)
        case "CATEGORY", category if str(category) == "CATEGORY_DIGIT":
            return None
    raise NotImplementedError(item)
