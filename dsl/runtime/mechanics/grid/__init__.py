"""A board of square cells, on which some types of card stand as pieces."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ...core.abilities import EventTest
from ...core.cache import BOARD
from ...core.context import Context
from ...core.events import Event
from ...core.history import record
from ...core.mechanic import Mechanic
from ...core.pending import Declaration
from ...core.questions import Asking, Effect, ask_one
from ...core.state import State
from ...core.things import Card, Player, Thing
from ...core.windows import Offer, Window
from .board import CELL, Board, Cell, occupants
from .deployment import arrival, deploy, landings
from .travel import TO, Travel, open_destinations


@dataclass(frozen=True)
class Landing(Declaration):
    """Where a played piece will stand."""

    name: str = CELL

    def choices(self, ctx: Context) -> Iterator[Cell]:
        assert ctx.source is not None
        return islice(landings(ctx, ctx.source), 1)  # What it costs does not depend on where.

    def ask(self, ctx: Context, works: Any) -> Asking[Cell]:
        assert ctx.source is not None
        return (yield from ask_one(ctx.actor, TO, list(landings(ctx, ctx.source)), ctx.source))


class Grid(Mechanic):
    needs = ("rounds",)
    roles = ("home",)

    Settings = Board
    settings: Board

    actions = {"move": False}

    def topics(self) -> Iterable[str]:
        return (TO,)

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        ctx = Context(state, window.player)
        for card in occupants(state).values() if window.free else ():
            if card.controller is window.player and any(open_destinations(ctx, card)):
                yield Travel(card)

    def declarations(self, ctx: Context, card: Card) -> Iterable[Declaration]:
        return [Landing()] if self.settings.is_piece(card) else []

    def pay(self, ctx: Context, card: Card) -> Effect:
        if ctx.the.cell:
            ctx.state.data["landing"] = {card: ctx.the.cell}
        yield from ()

    def _free_home(self, state: State, player: Player) -> list[Cell]:
        taken = occupants(state)
        return [cell for cell in self.settings.home_row(player) if cell not in taken]

    def _seat(self, state: State, card: Card, wanted: Cell | None = None) -> None:
        """On the cell chosen for it, or else on the free one nearest its player."""
        taken, cells = occupants(state), self.settings.cells()
        ranked = [wanted, *(cells[::-1] if card.controller.seat else cells)]
        if cell := next((each for each in ranked if each and each not in taken), None):
            card.status[CELL] = cell

    def begin(self, state: State, at: str | None) -> None:
        for card in state.in_play():
            if self.settings.is_piece(card) and CELL not in card.status:
                self._seat(state, card)

    def observes(self, kind: str) -> bool:
        return kind == "enter"

    def observe(self, state: State, event: Event) -> None:
        if event.kind == "enter" and self.settings.is_piece(card := event.subject):
            wanted = state.data.get("landing", {}).pop(card, None)
            self._seat(state, card, wanted)
            state.tick(BOARD)
            if event.played or wanted is None:
                ctx = Context(state, event.actor).because(event.cause)
                record(state, arrival(ctx, card, card.status.get(CELL, (0, 0))), deploy.changes)

    def bans(self) -> Iterable[tuple[str, EventTest]]:
        return [("enter", self._has_no_room)]

    def _has_no_room(self, ctx: Context, event: Event) -> bool:
        chosen = event.card in ctx.state.data.get("landing", ())
        homeless = self.settings.is_piece(event.card) and not chosen
        return homeless and not self._free_home(ctx.state, event.actor)

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        if isinstance(thing, Card) and CELL in thing.status:
            return {CELL: thing.status[CELL]}
        return {}

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if key == CELL and isinstance(thing, Card):
            return thing.root().status.get(CELL)
        return NotImplemented

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        if key != CELL or not (isinstance(thing, Card) and isinstance(value, list)):
            return False
        cell = tuple(value)
        fits = thing.zone.in_play and self.settings.is_piece(thing)
        if fits and cell in self.settings.cells() and cell not in occupants(state):
            thing.status[CELL] = cell
            return True
        return False
