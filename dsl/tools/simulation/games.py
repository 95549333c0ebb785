"""One game of a run, from the run's seed and the game's number."""

from __future__ import annotations

import random
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from msgspec import Struct

from cardlang.compiler.gc_tuning import collecting_seldom
from cardlang.diagnostics.messages import tr
from cardlang.runtime.bots.greedy.bot import greedy_answer
from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.core.game import Game
from cardlang.runtime.core.modules import shared_game
from cardlang.runtime.match import replays
from cardlang.runtime.match.census import Clause
from cardlang.runtime.match.decks import Deck, Parts, look_up
from cardlang.runtime.match.session import Session

from .journal import Watcher

YOUNGEST = 10_000
"""New objects between two collections: enough for a bot's copy of a match to die young."""
MAX_DECISIONS = 10_000
"""A game that is still going after this many is counted as unfinished."""

Bot = Callable[[Session, random.Random], list[Any]]
BOTS: dict[str, Bot] = {
    "random": lambda session, chance: random_answer(session.asked, chance),
    "greedy": greedy_answer,
}


class Fault(Struct, frozen=True):
    """What stopped a game."""

    error: str
    kind: str
    """Equal for exceptions of one type that were raised at one place."""
    traceback: str
    bots: list[str]
    """By seat."""
    replay: replays.Replay
    """It ends with the answer that raised, or before the one that a bot failed to give."""


class Played(Struct, frozen=True, array_like=True):
    """One game, told by seat."""

    number: int
    result: str | None
    """`p1`, `p2` or `draw`; None if it was stopped."""
    decisions: int
    turns: int
    first: int | None = None
    drawn: list[dict[str, int]] = []
    played: list[list[str]] = []
    fault: Fault | None = None
    effects: list[tuple[Clause, int]] = []
    """How often each rule and ability took effect."""


def game_seed(seed: int, number: int) -> int:
    """The seed of a run's game, which are numbered from 1."""
    return int.from_bytes(sha256(f"{seed} {number}".encode()).digest()[:6])


def play_out(session: Session, bots: Sequence[str], max_decisions: int) -> None:
    """Let each seat's bot answer, from the start of a match to its end."""
    chance, state = random.Random(f"bots {session.seed}"), session.state
    journal, answering = state.journal, [BOTS[name] for name in bots]
    while (question := session.question) and len(session.answers) < max_decisions:
        state.journal = None  # What a bot tries out on a copy has not happened.
        answer = answering[question.player.seat](session, chance)
        state.journal = journal
        session.answer(answer)


@dataclass(frozen=True)
class Simulation:
    source: str
    """A generated module."""
    decks: Sequence[Deck]
    seed: int
    bots: tuple[str, str] = ("random", "random")
    """For each deck."""
    max_decisions: int = MAX_DECISIONS
    swap_seats: bool = False

    @cached_property
    def game(self) -> Game:
        game: Game = shared_game(self.source)
        return game

    @cached_property
    def parts(self) -> list[Parts]:
        return [look_up(self.game, deck) for deck in self.decks]

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def seating(self, number: int) -> tuple[int, int]:
        """The deck in each seat of a game."""
        return (1, 0) if self.swap_seats and number % 2 == 0 else (0, 1)

    def _seated(self, number: int) -> tuple[list[Parts], list[str], int]:
        order = self.seating(number)
        decks, bots = [self.parts[n] for n in order], [self.bots[n] for n in order]
        return decks, bots, game_seed(self.seed, number)

    @collecting_seldom(YOUNGEST)
    def play(self, number: int) -> Played:
        """A game that raises comes back with a `fault`."""
        decks, bots, seed = self._seated(number)
        watcher, answers = Watcher(), []
        try:
            session = Session(self.game, decks, seed, watched=False, journal=watcher.attach)
            answers = session.answers
            play_out(session, bots, self.max_decisions)
        except Exception as error:
            state = watcher.state
            replay = replays.written(self.game, decks, seed, answers, state.cards if state else ())
            where = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{type(error).__name__} {PurePath(where.filename).name}:{where.lineno}"
            fault = Fault(repr(error), kind, traceback.format_exc(), bots, replay)
            return Played(number, None, len(answers), state.turn if state else 0, fault=fault)
        return Played(
            number,
            session.state.result,
            len(session.answers),
            session.state.turn,
            watcher.first,
            [watcher.drawn(0), watcher.drawn(1)],
            [watcher.played(0), watcher.played(1)],
            effects=list(session.state.census.counts.items()) if session.state.census else [],
        )

    def fatal(self, number: int) -> Played:
        """The record of a game that no worker survives."""
        decks, bots, seed = self._seated(number)
        error = tr("every worker that played this game died")
        fault = Fault(error, "", "", bots, replays.written(self.game, decks, seed, [], ()))
        return Played(number, None, 0, 0, fault=fault)
