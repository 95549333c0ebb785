"""A field of numbered cells, each with room for one card of each type."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..concepts.movement import zone_for
from ..core.abilities import EventTest
from ..core.concept import listed
from ..core.context import Context
from ..core.events import Event
from ..core.mechanic import Mechanic
from ..core.pending import Pending
from ..core.questions import Effect, Question
from ..core.references import Count, TypeRef
from ..core.state import State
from ..core.things import Card, Player, Thing


class Cells(Mechanic):
    """A card reserves its cell as it is played, and holds it until it leaves play."""

    roles = ("home",)

    class Settings(Mechanic.Settings):
        count: Count
        """For each player."""
        types: list[TypeRef]
        """The types that take a cell, in the order in which one cell's triggers resolve."""

    def prepare(self, state: State) -> None:
        state.data["cells"] = {}
        state.data["last cells"] = {}

    def topics(self) -> Iterable[str]:
        return ["cell"]

    def free(self, state: State, player: Player, card: Card) -> list[int]:
        taken = {
            cell
            for other, (side, cell) in state.data["cells"].items()
            if side is player and other is not card and other.printed.type == card.printed.type
        }
        return [cell for cell in range(1, self.settings.count + 1) if cell not in taken]

    def has_room(self, state: State, player: Player, card: Card) -> bool:
        return card.printed.type not in self.settings.types or bool(self.free(state, player, card))

    def can_pay(self, ctx: Context, card: Card) -> bool:
        return self.has_room(ctx.state, ctx.you, card)

    def pay(self, ctx: Context, card: Card) -> Effect:
        if card.printed.type in self.settings.types:
            free = self.free(ctx.state, ctx.you, card)
            (cell,) = yield Question(ctx.you, "cell", free, source=card, strict=True)
            ctx.state.data["cells"][card] = (ctx.you, cell)

    def _seat(self, state: State, card: Card) -> None:
        """Give a card in play the lowest free cell, unless it has one on that side."""
        side, cells = card.zone.owner, state.data["cells"]
        if card.printed.type in self.settings.types and cells.get(card, (None,))[0] is not side:
            if free := self.free(state, side, card):
                cells[card] = (side, free[0])

    def begin(self, state: State, at: str | None) -> None:
        for card in state.in_play():
            self._seat(state, card)

    def observes(self, kind: str) -> bool:
        return kind in ("enter", "move", "leave")

    def observe(self, state: State, event: Event) -> None:
        if event.kind in ("enter", "move", "leave"):
            card = event.subject
            if card.zone.in_play:
                self._seat(state, card)
            elif card in state.data["cells"]:
                state.data["last cells"][card] = state.data["cells"].pop(card)

    def bans(self) -> Iterable[tuple[str, EventTest]]:
        return [("enter", self._overfills), ("move", self._overfills)]

    def _overfills(self, ctx: Context, event: Event) -> bool:
        mover = Context(ctx.state, event.actor)
        zones = [zone_for(mover, event.card, place) for place in listed(event.to)]
        return all(z.in_play and not self.has_room(ctx.state, z.owner, event.card) for z in zones)

    def order(self, state: State, waiting: list[Pending]) -> list[Pending]:
        """The leader's first, then by cell, then by type."""
        cells, types = state.data["last cells"] | state.data["cells"], self.settings.types

        def rank(pending: Pending) -> tuple[bool, int, int]:
            card = pending.card
            if card is None:
                return False, 0, 0
            if card not in cells:
                return pending.side is not state.active, self.settings.count + 1, 0
            return pending.side is not state.active, cells[card][1], types.index(card.printed.type)

        return sorted(waiting, key=rank)

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        return {"cell": state.data["cells"][thing][1]} if thing in state.data["cells"] else {}

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if key == "cell" and isinstance(thing, Card):
            return state.data["cells"].get(thing, (None, None))[1]
        return NotImplemented

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        if not isinstance(thing, Card) or not thing.zone.in_play:
            return False
        side = thing.zone.owner
        if key == "cell" and thing.printed.type in self.settings.types:
            if value in self.free(state, side, thing):
                state.data["cells"][thing] = (side, value)
                return True
        if key == "controller" and value in (side.key, side.opponent.key):
            thing.controller = side if value == side.key else side.opponent
            return True
        return False
