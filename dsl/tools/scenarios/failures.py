"""The ways in which a scenario does not pass."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from cardlang.diagnostics.messages import tr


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


def with_nearest(message: str, typed: str, known: Iterable[str]) -> str:
    """Names the known word that is closest to the one typed, if any is close."""
    for near in get_close_matches(str(typed), [*known], n=1, cutoff=0.5):
        return f"{message} ({tr('did you mean {name}?', name=near)})"
    return message
