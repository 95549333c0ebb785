"""A run's counts, by deck. They are whole numbers, so the order of the games changes nothing."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from cardlang.runtime.match.census import Clause

from .games import Fault, Played

KEPT_FAULTS = 100
"""Of each kind. Those of the earliest games are kept."""


@dataclass
class DeckTally:
    """Counts of finished games. The last part of each key is whether the deck won."""

    seats: Counter[tuple[int, bool]] = field(default_factory=Counter)
    orders: Counter[tuple[bool, bool]] = field(default_factory=Counter)
    """By whether it went first."""
    sizes: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """By how many cards it drew in all."""
    drawn: defaultdict[str, Counter[tuple[int, int, bool]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """For each card, by how many cards the deck drew in all and how many were this one."""
    played: Counter[tuple[str, bool]] = field(default_factory=Counter)

    def add(self, game: Played, seat: int) -> None:
        won, size = game.result == f"p{seat + 1}", sum(game.drawn[seat].values())
        self.seats[seat, won] += 1
        if game.first is not None:
            self.orders[game.first == seat, won] += 1
        self.sizes[size, won] += 1
        for card, copies in game.drawn[seat].items():
            self.drawn[card][size, copies, won] += 1
        for card in game.played[seat]:
            self.played[card, won] += 1


@dataclass
class Tally:
    """Its size depends on the decks and on how long games last, not on how many there are."""

    games: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    unfinished: int = 0
    failed: int = 0
    decisions: int = 0
    turns: int = 0
    decks: tuple[DeckTally, DeckTally] = field(default_factory=lambda: (DeckTally(), DeckTally()))
    lengths: Counter[int] = field(default_factory=Counter)
    """Finished games, by their turns."""
    finished_decisions: int = 0
    effects: Counter[Clause] = field(default_factory=Counter)
    """How often each rule and ability took effect, in the finished games."""
    games_with: Counter[Clause] = field(default_factory=Counter)
    faults: dict[str, dict[int, Fault]] = field(default_factory=dict)
    """By kind, then by the game's number."""
    seconds: float = field(default=0, compare=False)
    stopped_by: str | None = None
    """Why the run ended early, if a cluster or the system is to blame."""

    def add(self, game: Played, seating: tuple[int, int]) -> None:
        self.games += 1
        self.decisions += game.decisions
        self.turns += game.turns
        if game.fault:
            self.failed += 1
            kept = self.faults.setdefault(game.fault.kind, {})
            kept[game.number] = game.fault
            if len(kept) > KEPT_FAULTS:
                del kept[max(kept)]
        elif game.result is None:
            self.unfinished += 1
        else:
            if game.result == "draw":
                self.draws += 1
            else:
                self.wins[seating[game.result == "p2"]] += 1
            self.lengths[game.turns] += 1
            self.effects.update(dict(game.effects))
            self.games_with.update(clause for clause, _ in game.effects)
            self.finished_decisions += game.decisions
            for seat, deck in enumerate(seating):
                self.decks[deck].add(game, seat)
