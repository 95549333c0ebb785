"""A decision, answered one option at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, islice

from cardlang.runtime import Decision

Answer = tuple[int, ...]
"""Places among a decision's options."""

MAX_TRIES = 500
"""Answers that are tried for one option, where a decision rules out certain combinations."""


class Picking:
    """Only what leads on to a whole answer is open, so no agent is ever stuck."""

    def __init__(self, decision: Decision, accepts: Callable[[Answer], bool] | None) -> None:
        self.decision = decision
        self.picked: Answer = ()
        self._accepts = accepts or (lambda _: True)
        self._most = min(decision.most, len(decision.options))
        self._ways = self._look_ahead(next(filter(self._accepts, self._completions(()))))

    @property
    def open(self) -> Iterable[int]:
        """The options that can be picked next."""
        return self._ways.keys()

    @property
    def can_stop(self) -> bool:
        return len(self.picked) >= self.decision.least and self._accepts(self.picked)

    def pick(self, option: int) -> None:
        self.picked += (option,)
        self._ways = self._look_ahead(self._ways[option])

    def keys(self) -> list[str]:
        return [self.decision.options[each].key for each in self.picked]

    def _look_ahead(self, known: Answer) -> dict[int, Answer]:
        """A whole answer for each next option. Most are `known` with one option changed."""
        if len(self.picked) >= self._most:
            return {}
        ways, rest = {}, known[len(self.picked) :]
        for option in self._unpicked(self.picked):
            start, others = (*self.picked, option), tuple(e for e in rest if e != option)
            near = chain([others], combinations(others, max(len(others) - 1, 0)))
            tried = chain(
                (start + each for each in near), islice(self._completions(start), MAX_TRIES)
            )
            fitting = (each for each in tried if self.decision.least <= len(each) <= self._most)
            if (way := next(filter(self._accepts, fitting), None)) is not None:
                ways[option] = way
        return ways

    def _unpicked(self, picked: Answer) -> list[int]:
        return [each for each in range(len(self.decision.options)) if each not in picked]

    def _completions(self, start: Answer) -> Iterator[Answer]:
        others = self._unpicked(start)
        for size in range(max(self.decision.least, len(start)), self._most + 1):
            yield from (start + each for each in combinations(others, size - len(start)))
