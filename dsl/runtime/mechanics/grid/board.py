"""The board: its cells and terrain, and regions of it. Distance counts orthogonal steps."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NewType

import msgspec

from ...core.abilities import Layer
from ...core.changes import change
from ...core.concept import noun, predicate
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.references import NumberFieldRef, TypeRef
from ...core.state import State
from ...core.things import Card, Player

Cell = tuple[int, int]
"""Column and row, from 1."""
TerrainName = NewType("TerrainName", str)
CELL = "cell"


class Terrain(msgspec.Struct, forbid_unknown_fields=True):
    cells: list[tuple[int, int]]
    cost: int = 1
    """Of entering a cell."""


class Board(Mechanic.Settings, dict=True):
    columns: int
    """The width of the board."""
    rows: int
    """Its depth. Each player starts at one end."""
    pieces: list[TypeRef]
    """The types that stand on a cell, one to each."""
    speed: NumberFieldRef
    """The field that says how far a piece moves."""
    leader: str
    """The state that marks the piece that a player starts with."""
    terrain: dict[str, Terrain] = {}
    """Kinds of cell, by name."""

    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(1, self.rows + 1) for x in range(1, self.columns + 1)]

    @cached_property
    def neighbours(self) -> dict[Cell, list[tuple[Cell, list[str]]]]:
        """The cells next to each, with their kinds of terrain."""
        kinds = {
            cell: [name for name, kind in self.terrain.items() if cell in kind.cells]
            for cell in self.cells()
        }
        around = {(x, y): ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) for x, y in kinds}
        return {at: [(c, kinds[c]) for c in near if c in kinds] for at, near in around.items()}

    def home_row(self, player: Player) -> list[Cell]:
        return [(x, self.rows if player.seat else 1) for x in range(1, self.columns + 1)]

    def is_piece(self, card: Card) -> bool:
        return card.printed.type in self.pieces


def board_of(state: State) -> Board:
    settings: Board = state.game.settings[Board]
    return settings


def occupants(state: State) -> dict[Cell, Card]:
    return {card.status[CELL]: card for card in state.in_play() if CELL in card.status}


def cell_of(ctx: Context, card: Card) -> Cell | None:
    """Where it stands, or the piece that it is on; for one that has just left, where it stood."""
    if card.zone.in_play:
        return (card.host or card).status.get(CELL)
    cell: Cell | None = ctx.status(ctx.host_of(card) or card, CELL)
    return cell


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


@dataclass(unsafe_hash=True)
class Region:
    """The cells within so many steps of any of some centres."""

    circles: tuple[tuple[Cell, int], ...] = ()

    def covers(self, cell: object) -> bool:
        if type(cell) is tuple:
            for (x, y), steps in self.circles:
                if abs(cell[0] - x) + abs(cell[1] - y) <= steps:
                    return True
        return False


@noun()
def around(ctx: Context, card: Card, steps: int) -> Region:
    cell = cell_of(ctx, card)
    return Region(((cell, steps),) if cell else ())


@predicate(presence=True)
def is_within(ctx: Context, card: Card, region: Region) -> bool:
    return region.covers(cell_of(ctx, card))


@predicate(presence=True)
def is_next_to(ctx: Context, card: Card, other: Card) -> bool:
    one, two = cell_of(ctx, card), cell_of(ctx, other)
    return bool(one and two and distance(one, two) == 1)


@change(Layer.GAIN)
def project_area(ctx: Context, card: Card, steps: int) -> None:
    """The cells around a piece are its area. Text that grants things may depend on that."""
    derived = ctx.state.derived
    marks = derived.edit(card).marks
    marks["area"] = max(steps, marks.get("area", 0))
    derived.once.add(("area", card, steps))


@noun()
def coverage_of(ctx: Context, holder: Card | Player) -> Region:
    """A piece's area, or the areas of all a player's pieces."""
    circles = []
    for card, view in ctx.state.derived.edited.items():
        if "area" in view.marks and type(card) is Card and CELL in card.status:
            if holder is card or holder is card.controller:
                circles.append((card.status[CELL], view.marks["area"]))
    return Region(tuple(circles))


@predicate(presence=True)
def is_in_own_area(ctx: Context, card: Card) -> bool:
    return is_within(ctx, card, coverage_of(ctx, card.controller))
