"""Regular expressions that know some of their own text, so that few are tried, or even compiled."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any

_BRACKETED = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{\d*,?\d*\}")
_GROUP = re.compile(r"\([^()]*\)")
_OPTIONAL = re.compile(r".[?*\1]|[.^$+]")
_FLAGS = re.compile(r"\(\?[a-zA-Z]+\)")


class Pattern:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        self.regex = re.compile(pattern)
        bare = _BRACKETED.sub(lambda found: "\1" if found[0][0] == "{" else "\0", pattern)
        while (outer := _GROUP.sub("\0", bare)) != bare:
            bare = outer
        is_plain = "|" not in bare and not _FLAGS.match(pattern)
        runs = re.split("[\0?]", _OPTIONAL.sub("\0", bare)) if is_plain else [""]
        self.start = runs[0][:2]
        """Text that every match starts with."""
        self.needs = max(runs, key=len)
        """Text that every match has in it."""

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern)

    def __getstate__(self) -> dict[str, Any]:
        return {name: each for name, each in vars(self).items() if name != "regex"}

    def fullmatch(self, text: str, start: int, end: int) -> re.Match[str] | None:
        may = text.startswith(self.start, start) and self.needs in text
        return self.regex.fullmatch(text, start, end) if may else None
