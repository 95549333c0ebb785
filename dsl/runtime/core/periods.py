"""Stretches and points of game time."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from .concept import value
from .things import Card, Player

TURN = "turn"
ANY_TIME = "any time"
REACH = "reach"
"""The kind of event that marks a moment."""
ONCE = "once"
"""In the extras of an effect that applies only once: when it began."""
LAPSED = "lapsed"
"""In a state's data: the effects that have ended and have something left to do."""


@value
@dataclass(frozen=True)
class Period:
    """A turn, phase or step, optionally only in one player's turn or one half of it."""

    name: str
    whose: Player | None = None
    half: str | None = None
    """`before` or `after` the period's own rule action."""

    def is_now(self, state: Any) -> bool:
        now: bool = state.is_now(self)
        return now


@value
@dataclass(frozen=True)
class Moment:
    """The `start`, rule `action`, `end` or `cleanup` of a period, or a turn's `aftermath`."""

    edge: str
    period: Period

    def covers(self, other: object) -> bool:
        return (
            isinstance(other, Moment)
            and (self.edge, self.period.name) == (other.edge, other.period.name)
            and self.period.whose in (None, other.period.whose)
        )


@value
@dataclass(frozen=True)
class Duration:
    """How long an effect lasts: until a moment, and at most until `turns` turns have ended."""

    until: Moment | None = None
    turns: int | None = 1
    after: int = 0
    """How many turns end before it begins to apply."""
    within: tuple[Period, ...] = ()
    """It applies only during one of these."""

    def from_now(self, state: Any) -> Duration:
        """Until a moment that this turn cannot bring, it outlasts the turn."""
        if self.until is None or self.turns != 1:
            return self
        period = self.until.period
        is_over = (self.until.edge, period.name) == ("start", TURN)
        return (
            replace(self, turns=None) if is_over or period.whose is state.active.opponent else self
        )

    def applies(self, state: Any, since_turn: int) -> bool:
        begun = not self.after or state.turn >= since_turn + self.after
        return begun and (not self.within or any(each.is_now(state) for each in self.within))

    def is_over(self) -> bool:
        """Whether something other than time has ended it."""
        return False


@dataclass(frozen=True)
class Stay(Duration):
    """For as long as some cards all stay in play."""

    cards: tuple[tuple[Card, int], ...] = ()
    """Each with its life when the effect began."""

    def applies(self, state: Any, since_turn: int) -> bool:
        return not self.is_over() and super().applies(state, since_turn)

    def is_over(self) -> bool:
        stay = (card.zone.in_play and card.life == life for card, life in self.cards)
        return not (self.cards and all(stay))


@dataclass(frozen=True)
class Once(Duration):
    """As another duration, but the effect ends when it has first applied."""

    inner: Duration = Duration()

    def applies(self, state: Any, since_turn: int) -> bool:
        return not self.is_over() and super().applies(state, since_turn)

    def is_over(self) -> bool:
        return self.inner.is_over()
