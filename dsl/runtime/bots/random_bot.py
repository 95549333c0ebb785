"""A bot that answers at random."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from itertools import chain, combinations
from typing import TYPE_CHECKING, Any, TypeVar

from cardlang.diagnostics.messages import tr

from ..core.chance import Chance
from ..core.questions import Question

if TYPE_CHECKING:
    from ..match.match import Match

T = TypeVar("T")
GUESSES = 20
"""Random answers to try before going through them in order."""


def _pick(
    chance: random.Random | Chance,
    options: Sequence[T],
    least: int,
    most: int,
    accepts: Callable[[list[T]], bool] | None,
) -> list[T]:
    sizes = range(least, min(most, len(options)) + 1)
    if least == most == 1 and accepts is None:  # It draws just what the general way would.
        chance.choice(sizes)
        return [chance.choice(options)]
    guesses = (chance.sample(options, chance.choice(sizes)) for _ in range(GUESSES))
    every = (list(each) for size in sizes for each in combinations(options, size))
    return next(each for each in chain(guesses, every) if accepts is None or accepts(each))


def random_answer(question: Question, chance: random.Random | Chance) -> list[Any]:
    return _pick(chance, question.options, question.least, question.most, question.accepts)


class RandomBot:
    """Picks how many options to take, then which, evenly."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = random.Random(seed)

    def choose(self, match: Match) -> list[str]:
        """An answer that the pending decision allows."""
        question = match._session.question
        if question is None:
            raise ValueError(tr("the match is over"))
        options = match._options()

        def accepts(keys: list[str]) -> bool:
            return question.allows([options[key] for key in keys])

        return _pick(self._chance, list(options), question.least, question.most, accepts)
