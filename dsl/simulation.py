"""Whole games between bots. A run's figures depend on its seed, and not on how it is shared out."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from typing import Any

from .runtime.bots import random_answer
from .runtime.decks import Deck, look_up
from .runtime.game import Game
from .runtime.lookahead import greedy_answer
from .runtime.session import Session

MAX_DECISIONS = 10_000
"""A game that is still going after this many is counted as unfinished."""
BATCH = 10

Bot = Callable[[Session, random.Random], list[Any]]
BOTS: dict[str, Bot] = {
    "random": lambda session, chance: random_answer(session.asked, chance),
    "greedy": greedy_answer,
}


@dataclass(frozen=True)
class Played:
    result: str | None
    """`p1`, `p2` or `draw`; None if it was stopped."""
    decisions: int
    turns: int


@dataclass(frozen=True)
class Summary:
    games: int
    wins: list[int]
    draws: int
    unfinished: int
    decisions: int
    turns: int
    seconds: float


class GameFailed(Exception):
    """The engine raised an exception in one game of a run."""


def game_seed(seed: int, number: int) -> int:
    """The seed of a run's game, which are numbered from 1."""
    return int.from_bytes(sha256(f"{seed} {number}".encode()).digest()[:6])


@cache
def _load(source: str) -> Game:
    namespace: dict[str, Any] = {}
    exec(compile(source, "<cards>", "exec"), namespace)
    game: Game = namespace["GAME"]
    return game


@dataclass(frozen=True)
class Simulation:
    source: str
    """A generated module."""
    decks: Sequence[Deck]
    seed: int
    bots: tuple[str, str] = ("random", "random")
    max_decisions: int = MAX_DECISIONS

    def play(self, number: int) -> Played:
        game, seed = _load(self.source), game_seed(self.seed, number)
        chance = random.Random(f"bots {seed}")
        try:
            session = Session(game, [look_up(game, d) for d in self.decks], seed, watched=False)
            while session.question and len(session.answers) < self.max_decisions:
                session.answer(BOTS[self.bots[session.question.player.seat]](session, chance))
        except Exception as error:
            raise GameFailed(f"game {number} of seed {self.seed}: {error!r}") from error
        return Played(session.state.result, len(session.answers), session.state.turn)

    def each(self, games: int, jobs: int = 1) -> Iterator[Played]:
        numbers = range(1, games + 1)
        if min(jobs, games) == 1:
            yield from map(self.play, numbers)
            return
        with ProcessPoolExecutor(min(jobs, games)) as pool:
            yield from pool.map(self.play, numbers, chunksize=min(BATCH, -(-games // jobs)))

    def run(self, games: int, jobs: int = 1) -> Summary:
        start = time.perf_counter()
        played = list(self.each(games, jobs))
        results = [each.result for each in played]
        return Summary(
            games,
            [results.count("p1"), results.count("p2")],
            results.count("draw"),
            results.count(None),
            sum(each.decisions for each in played),
            sum(each.turns for each in played),
            round(time.perf_counter() - start, 3),
        )
