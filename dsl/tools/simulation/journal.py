"""A journal that notes who went first, and which cards each player drew and played."""

from __future__ import annotations

from collections import Counter

from cardlang.runtime.core.events import Event
from cardlang.runtime.core.periods import REACH, TURN
from cardlang.runtime.core.state import State
from cardlang.runtime.core.things import Card
from cardlang.runtime.match.census import Census

_PLAYS = frozenset(["play", "cast_card"])
_ARRIVALS = frozenset(["enter", "field_leader"])
_IN_GAME = _PLAYS | _ARRIVALS | {"move", "draw"}


class Watcher:
    """A card is drawn if chance brought it to hand, and not if it was searched for.

    Hands are read when the first turn starts, so one that was given back does not count.
    """

    def __init__(self) -> None:
        self.state: State | None = None
        self.first: int | None = None
        """The seat that had the first turn."""
        self.kinds = _IN_GAME | {REACH}
        """The events that it still has a use for."""
        self._hand: str | None = None
        self._deck: str | None = None
        self._taken: list[Event] = []
        """Moves from a deck to a hand. A draw is recorded after the moves that it is made of."""
        self._drawn: tuple[set[Card], set[Card]] = (set(), set())
        self._played: tuple[set[Card], set[Card]] = (set(), set())

    def attach(self, state: State) -> Watcher:
        self.state = state
        state.census = Census(state)
        self._hand, self._deck = state.spec.roles.get("hand"), state.spec.roles.get("deck")
        return self

    def append(self, event: Event) -> None:
        kind = event.kind
        if kind not in self.kinds:
            return
        if self.first is None and TURN in event.periods:
            self._begin()
        card = event.subject
        if kind == "move":
            if event.where and event.where.name == self._deck != card.zone.name:
                if self._hand is None:  # With no hands, to leave the deck is to be drawn.
                    self._drawn[card.owner.seat].add(card)
                elif card.zone.name == self._hand:
                    self._taken.append(event)
        elif kind == "draw":
            while self._taken and self._taken[-1].clock >= event.clock:
                self._drawn[event.actor.seat].add(self._taken.pop().subject)
        elif kind in _PLAYS:
            self._played[event.actor.seat].add(card)
        elif kind in _ARRIVALS and card not in self._played[1 - card.controller.seat]:
            self._played[card.controller.seat].add(card)

    def _begin(self) -> None:
        assert self.state is not None
        self.first, self.kinds = self.state.active.seat, _IN_GAME
        if self._hand is not None:
            for player, drawn in zip(self.state.players, self._drawn, strict=True):
                drawn.clear()
                drawn.update(player.zones[self._hand].cards)

    def drawn(self, seat: int) -> dict[str, int]:
        """How many different copies of each card."""
        return dict(Counter(_ids(self._drawn[seat])))

    def played(self, seat: int) -> list[str]:
        return sorted(set(_ids(self._played[seat])))


def _ids(cards: set[Card]) -> list[str]:
    return [card.printed.id for card in cards if card.printed.id and not card.printed.token]
