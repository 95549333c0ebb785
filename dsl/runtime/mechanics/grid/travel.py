"""Moving a piece, by the cheapest path. It passes through friends only."""

from __future__ import annotations

import heapq
from collections.abc import Iterator

from ...core.abilities import Layer
from ...core.actions import action
from ...core.cache import BOARD, STATUS
from ...core.changes import change
from ...core.concept import predicate
from ...core.context import Context
from ...core.questions import Effect, ask_one
from ...core.state import State
from ...core.things import Card, Player
from ...core.windows import Offer
from ..rounds import round_number
from .board import CELL, Cell, Region, TerrainName, board_of, occupants

TO = "to"


@action(event_only=True, changes=BOARD)
def travel(ctx: Context, card: Card, to: Region | None = None) -> None:
    card.status |= {CELL: to, "travelled": round_number(ctx)}


@predicate(reads=STATUS)
def has_travelled(ctx: Context, card: Card) -> bool:
    """In this round."""
    return bool(card.status.get("travelled") == round_number(ctx))


@change(Layer.RULES, topic="terrain")
def grant_free_steps(ctx: Context, card: Card, terrain: TerrainName, steps: int) -> None:
    """In each move, so many steps from one cell of the terrain to another cost nothing."""
    marks = ctx.state.derived.mark(card)
    known = marks.get("free steps", {})
    marks["free steps"] = known | {terrain: max(steps, known.get(terrain, 0))}


@change(Layer.RULES, topic="terrain")
def set_terrain_cost(ctx: Context, card: Card, terrain: TerrainName, cost: int) -> None:
    marks = ctx.state.derived.mark(card)
    marks["terrain costs"] = marks.get("terrain costs", {}) | {terrain: cost}


def destinations(ctx: Context, card: Card) -> Iterator[Cell]:
    """The free cells that it can reach, cheapest first."""
    board, standing = board_of(ctx.state), occupants(ctx.state)
    marks, speed = ctx.state.marks("terrain", card), ctx.number(card, board.speed) or 0
    costs = {name: kind.cost for name, kind in board.terrain.items()}
    costs |= marks.get("terrain costs", {})
    free = marks.get("free steps", {})
    queue: list[tuple[int, Cell, tuple[str, ...]]] = [(0, card.status[CELL], ())]
    seen: dict[Cell, set[tuple[str, ...]]] = {}
    while queue:
        spent, (x, y), used = heapq.heappop(queue)
        if used in seen.get((x, y), ()):
            continue
        if (x, y) not in seen and (x, y) not in standing:
            yield x, y
        seen.setdefault((x, y), set()).add(used)
        for cell, kinds in board.neighbours[x, y]:
            if cell in standing and standing[cell].controller is not card.controller:
                continue
            cost = max([costs[name] for name in kinds]) if kinds else 1
            if spent + cost <= speed:
                heapq.heappush(queue, (spent + cost, cell, used))
            for name in kinds:  # A free step does not excuse other terrain in the same cell.
                along = len(kinds) == 1 and (x, y) in board.terrain[name].cells
                if along and used.count(name) < free.get(name, 0):
                    heapq.heappush(queue, (spent, cell, tuple(sorted((*used, name)))))


def open_destinations(ctx: Context, card: Card) -> Iterator[Cell]:
    if travel.allowed(ctx, card):
        for cell in destinations(ctx, card):
            if travel.allowed(ctx, card, cell):
                yield cell


class Travel(Offer):
    verb = "move"
    card: Card

    def __init__(self, card: Card) -> None:
        self.card = card

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player)
        cell = yield from ask_one(player, TO, sorted(open_destinations(ctx, self.card)), self.card)
        yield from travel(ctx, self.card, cell)
