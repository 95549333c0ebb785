"""What a result owes to the time of the turn, so that it can be kept while only time passes.

Most steps of a turn change nothing else, and deriving afresh at each would be most of the work.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .periods import Period
    from .state import State


class TimeReads:
    __slots__ = ("answers", "unknown_use")

    def __init__(self) -> None:
        self.answers: list[tuple[Period, bool]] = []
        """Each period that was asked about, and whether it was now."""
        self.unknown_use = False
        """The time or the history was read directly, so any moment may change the result."""

    def still_hold(self, state: State) -> bool:
        if self.unknown_use:
            return False
        return not self.answers or all(state.is_now(each) == was for each, was in self.answers)
