"""Sharing a run's games out in batches, and again when a worker is lost."""

from __future__ import annotations

import time
from collections import Counter, deque

from msgspec import Struct

from .games import Played, Simulation

MAX_BATCH = 500
ATTEMPTS = 3
"""A game that has lost this many workers, with no other game in its batch, is counted as failed."""


class Batch(Struct, array_like=True):
    games: list[Played]
    seconds: float


def play_batch(simulation: Simulation, numbers: range) -> Batch:
    start = time.perf_counter()
    games = [simulation.play(number) for number in numbers]
    return Batch(games, time.perf_counter() - start)


class Work:
    """The games that no worker has. A batch is sized to take about `seconds`."""

    def __init__(self, simulation: Simulation, games: int, seconds: float, first: int = 1) -> None:
        self.left = games + 1 - first
        """Games with no outcome yet, those with workers included."""
        self._simulation = simulation
        self._games = games
        self._seconds = seconds
        self._next = first
        self._size = 1
        self._again: deque[int] = deque()
        self._losses: Counter[int] = Counter()
        self._under_way = 0
        self._on_trial = False

    def take(self, workers: int) -> range:
        """Empty if there is none for now."""
        numbers = range(0) if self._on_trial else self._pick(workers)
        self._under_way += bool(numbers)
        return numbers

    def _pick(self, workers: int) -> range:
        """The last batches are small, so that workers finish together."""
        if self._again:
            # A last attempt has the cluster to itself: Dask blames all of a dead worker's tasks.
            if self._losses[self._again[0]] == ATTEMPTS - 1:
                if self._under_way:
                    return range(0)
                self._on_trial = True
            number = self._again.popleft()
            return range(number, number + 1)
        rest = self._games + 1 - self._next
        start = self._next
        self._next += min(rest, self._size, max(1, rest // (2 * workers)))
        return range(start, self._next)

    def done(self, batch: Batch) -> list[Played]:
        self._under_way, self._on_trial = self._under_way - 1, False
        count = len(batch.games)
        self.left -= count
        fitting = int(self._seconds * count / max(batch.seconds, 1e-6))
        self._size = max(1, min(fitting, 2 * self._size, MAX_BATCH))
        return batch.games

    def lost(self, numbers: range) -> list[Played]:
        """They are played again one by one, to find any that is to blame."""
        self._under_way, self._on_trial = self._under_way - 1, False
        if len(numbers) == 1:
            self._losses[numbers[0]] += 1
            if self._losses[numbers[0]] == ATTEMPTS:
                self.left -= 1
                return [self._simulation.fatal(numbers[0])]
        self._again.extend(numbers)
        return []
