"""The ways in which a scenario does not pass."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Comparison:
    """One value that a scenario checks."""

    what: str
    expected: str
    actual: str
    holds: bool


class Failed(Exception):
    """The game did not do what the scenario says, or the scenario is not well-formed."""

    def __init__(self, message: str, comparisons: Sequence[Comparison] = ()) -> None:
        super().__init__(message)
        self.comparisons = tuple(comparisons)


class Refused(Failed):
    """An action is not on offer, or not with the step's answers."""


class Uncompiled(Failed):
    """A card that the scenario uses does not compile."""
