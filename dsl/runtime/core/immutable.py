"""The base of whatever copies of a match can share."""

from __future__ import annotations


class Constant:
    """Never changes, so copies of a match share it."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Constant:
        return self
