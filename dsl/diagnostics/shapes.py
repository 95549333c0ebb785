"""Checks the shape of data that a person wrote."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from .messages import tr

MAX_COPIES = 1000


def with_nearest(message: str, typed: str, known: Iterable[str]) -> str:
    """Names the known word that is closest to the one typed, if any is close."""
    for near in get_close_matches(str(typed), [*known], n=1, cutoff=0.5):
        return f"{message} ({tr('did you mean {name}?', name=near)})"
    return message


@dataclass(frozen=True)
class Shapes:
    error: Callable[[str], Exception]

    def mapping(self, item: Any, what: str) -> dict[str, Any]:
        if item is not None and not isinstance(item, dict):
            raise self.error(tr("{what} must be a mapping", what=what))
        return {} if item is None else item

    def known_keys(self, given: Mapping[str, Any], allowed: Any, what: str) -> None:
        for key in given:
            if key not in allowed:
                message = tr("{what} has no key {key}", what=what, key=key)
                raise self.error(with_nearest(message, key, allowed))

    def whole_number(self, item: Any, what: str, most: int = MAX_COPIES) -> int:
        if type(item) is not int or not 0 <= item <= most:
            raise self.error(tr("{what} must be a whole number up to {most}", what=what, most=most))
        return item
