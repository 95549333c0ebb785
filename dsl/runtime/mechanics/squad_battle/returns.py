"""Bringing cards back into play whole: a host with the cards that were on it."""

from __future__ import annotations

from dataclasses import dataclass

from ...concepts.cards import Status
from ...concepts.movement import enter, move
from ...core.actions import action
from ...core.concept import value
from ...core.context import Context
from ...core.questions import Asking
from ...core.things import Card, Place
from .positions import Position, put_in_line


@value
@dataclass(frozen=True)
class AsOneGroup:
    """With the set cards that it had when it left play."""


def can_bring_in(ctx: Context, card: Card, to: list[Place | Position]) -> bool:
    return any(
        (put_in_line if isinstance(each, Position) else move).possible(ctx, card, each)
        for each in to
    )


def bring_in(
    ctx: Context, card: Card, to: list[Place | Position], status: Status | None
) -> Asking[bool]:
    action = put_in_line if any(isinstance(each, Position) for each in to) else move
    return bool((yield from action(ctx, card, to, status)))


def _can_return(ctx: Context, card: Card, to: list[Place | Position]) -> bool:
    is_host = card.past is not None and card.past.host is None
    return is_host and not card.zone.in_play and can_bring_in(ctx, card, to)


@action(can=_can_return)
def return_group(
    ctx: Context,
    card: Card,
    to: list[Place | Position],
    manner: AsOneGroup,
    status: Status | None = None,
) -> Asking[bool]:
    """The card is the group's host. Its set cards are those that left play with it."""
    assert card.past is not None
    left = card.past.clock
    carried = [
        each
        for player in ctx.state.players
        for each in player.zones[card.zone.name].cards
        if each.past and each.past.host is card and each.past.clock == left
    ]
    if not (yield from bring_in(ctx, card, to, status)):
        return False
    for each in carried:
        assert each.past is not None
        for _ in ctx.acting(each.past.controller):
            yield from enter(ctx, each, card.zone, host=card)
    return True
