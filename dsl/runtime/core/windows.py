"""Tasks on the agenda, windows in which a player may act, and what is on offer there."""

from __future__ import annotations

from collections.abc import Sequence

from .questions import Effect
from .state import State
from .things import Card, Player


class Task:
    """One step of the game's procedure. Plain data; it is off the agenda when it runs."""

    resolves_stack = False

    def run(self, state: State) -> Effect | None:
        """None if it is done without any question."""
        raise NotImplementedError


class Offer:
    """Something that a player may do. Its details are asked for as it is performed."""

    verb = ""
    card: Card | None = None
    ability: str | None = None
    """A keyword's name, or the number of a sentence ability on the card."""
    via: str | None = None

    @property
    def key(self) -> str:
        parts = (self.verb, self.card.key if self.card else None, self.ability, self.via)
        return " ".join(part for part in parts if part)

    def is_open(self, state: State, player: Player) -> bool:
        """For a `Candidate`: whether it can be taken, its timing aside."""
        raise NotImplementedError

    def perform(self, state: State, player: Player) -> Effect:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.key


class Pass(Offer):
    verb = "pass"


PASS = Pass()


class Window(Task):
    """A point where `player` may act. It stays on the agenda until it takes itself off."""

    player: Player
    free = False
    """Cards and abilities can be played here."""
    can_pass = True
    awaits: str | None = None
    """The action that it exists for, if a scenario step should run on to reach it."""
    waits = False
    """Nothing here is pending, so a scenario's `resolve` leaves it alone."""

    def hands_over(self, state: State) -> bool:
        """Whether a pass only lets the other player act, and ends nothing."""
        return False

    def idle(self, offers: Sequence[Offer], goal: str | None) -> Offer:
        """The offer that does nothing voluntary, for a scenario advancing to `goal`."""
        return offers[0]

    def offers(self, state: State) -> list[Offer]:
        offers: list[Offer] = []
        for offered in state.game.hooks("offers"):
            offers += offered(state, self)
        return offers

    def is_responding(self, state: State) -> bool:
        """Whether something is pending, which passing here will bring to an end."""
        return False

    def passed(self, state: State) -> Effect | None:
        self.close(state)
        return None

    def close(self, state: State) -> None:
        agenda = state.agenda
        del agenda[-1 if agenda[-1] is self else agenda.index(self)]

    def acted(self, state: State, offer: Offer) -> Effect:
        yield from offer.perform(state, self.player)
