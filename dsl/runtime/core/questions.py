"""What the game asks of a player. People, bots and scenarios all answer these."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from .things import Card, Player

T = TypeVar("T")


@dataclass(slots=True)
class Question:
    """Pick `least` to `most` different options, in an order that may matter."""

    player: Player
    topic: str
    """`act`, `may`, `target`, `choose`, `number`, `order`, or a mechanic's own, such as `host`."""
    options: Sequence[Any]
    least: int = 1
    most: int = 1
    source: Card | None = None
    accepts: Callable[[list[Any]], bool] | None = None
    """A further test of the whole answer. At least one answer passes it."""
    strict: bool = False
    """In a scenario, only the step's key for this topic answers it, never `pick`."""
    routine: bool = False
    """Any allowed answer will usually do, as in paying. A scenario need not give one."""
    shows: bool = False
    """The player sees the cards among the options, wherever they are: a search."""
    text: str = ""
    """The clause that asks, as printed."""

    def allows(self, answer: list[Any]) -> bool:
        return (
            self.least <= len(answer) <= self.most
            and all(item in self.options and answer.count(item) == 1 for item in answer)
            and (self.accepts is None or self.accepts(answer))
        )

    @property
    def forced(self) -> list[Any] | None:
        """The answer, if there is only one."""
        if not self.options or self.most == 0:
            return []
        if self.least == len(self.options) and (self.least == 1 or self.topic != "order"):
            return list(self.options)
        return None


@dataclass(frozen=True, slots=True)
class Alternative:
    """One of several things to do, known by its number, from 1, or by its words."""

    number: int
    words: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"option {self.number}"


Asking = Generator[Question, list[Any], T]
Effect = Asking[None]


class Fizzle(Exception):
    """The rest of an effect cannot be carried out."""


class GameOver(Exception):
    """The match has its result."""


def ask_one(player: Player, topic: str, options: Sequence[T], source: Card | None) -> Asking[T]:
    answer: list[T] = yield Question(player, topic, options, source=source)
    return answer[0]


def ask_order(player: Player, items: list[T], source: Card | None = None) -> Asking[list[T]]:
    if len(items) < 2:
        return items
    return (yield Question(player, "order", items, len(items), len(items), source))
