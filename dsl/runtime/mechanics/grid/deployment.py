"""Bringing a piece onto the board: to its player's home row, unless text says otherwise."""

from __future__ import annotations

from collections.abc import Iterator

from ...concepts.movement import enter, relocate
from ...core.abilities import Layer
from ...core.actions import action
from ...core.cache import ANYTHING
from ...core.changes import change
from ...core.context import Context
from ...core.events import Event
from ...core.history import is_banned
from ...core.questions import Asking, ask_one
from ...core.things import Card
from .board import CELL, Cell, Region, board_of, occupants
from .travel import TO


@change(Layer.RULES, topic="deploying")
def deploy_anywhere(ctx: Context, card: Card) -> None:
    """This card's effects deploy to any free cell."""
    ctx.state.derived.mark(card)["deploys anywhere"] = True


def landings(ctx: Context, card: Card) -> Iterator[Cell]:
    state, board, taken = ctx.state, board_of(ctx.state), occupants(ctx.state)
    by_effect = ctx.source is not None and ctx.source is not card
    anywhere = (
        by_effect and ctx.source and "deploys anywhere" in state.marks("deploying", ctx.source)
    )
    cells = board.cells() if anywhere else board.home_row(ctx.actor)
    free = (cell for cell in cells if cell not in taken)
    return (cell for cell in free if not is_banned(state, arrival(ctx, card, cell)))


def arrival(ctx: Context, card: Card, cell: Cell) -> Event:
    return Event("deploy", ctx, {"card": card, "to": cell, "arrives": True})


def _can_deploy(ctx: Context, card: Card, free: bool) -> bool:
    if card.zone.in_play or not board_of(ctx.state).is_piece(card):
        return False
    own = Context(ctx.state, ctx.actor, card)
    affordable = free or all(each.can_pay(own, card) for each in ctx.state.game.mechanics)
    return affordable and any(landings(ctx, card))


@action(can=_can_deploy, event_only=("to", "arrives"), reads=ANYTHING)
def deploy(
    ctx: Context, card: Card, free: bool = False, to: Region | None = None, arrives: bool = True
) -> Asking[bool]:
    """Whatever brings a piece into play counts as this event: see the mechanic's `observe`."""
    if not _can_deploy(ctx, card, free):  # Another of the same batch has used what it needs.
        return False
    cell = yield from ask_one(ctx.actor, TO, list(landings(ctx, card)), card)
    for mechanic in () if free else ctx.state.game.mechanics:
        yield from mechanic.pay(Context(ctx.state, ctx.actor, card).because(kind="cost"), card)
    ctx.state.data["landing"] = {card: cell}
    entered = yield from enter(ctx, card, ctx.role("home"))
    ctx.state.data["landing"] = {}
    return bool(entered)


@action(can=lambda ctx, card: board_of(ctx.state).is_piece(card) and not card.zone.in_play)
def field_leader(ctx: Context, card: Card) -> bool:
    """Set a piece up in the middle of the home row, marked as its player's leader."""
    board = board_of(ctx.state)
    cell = board.home_row(ctx.actor)[board.columns // 2]
    if cell in occupants(ctx.state):
        return False
    relocate(ctx, card, ctx.role("home"))
    card.status |= {CELL: cell, board.leader: True}
    return True
