"""Cards set on others with nothing written on them."""

from __future__ import annotations

from dataclasses import dataclass

from ...concepts.cards import Status
from ...concepts.movement import enter, move, owners, relocate
from ...core.actions import action
from ...core.concept import predicate, value
from ...core.context import Context
from ...core.questions import Asking
from ...core.state import NOWHERE, PLAYED
from ...core.things import Card, View
from ..set_cards import attach
from .conversion import discard_if_stranded, renew

_NOTHING = View()


@value
@dataclass(frozen=True)
class Blank:
    """A set card with no type, name, numbers or text."""


@predicate()
def is_blank(ctx: Context, card: Card) -> bool:
    return card.base is _NOTHING


def _can_attach(ctx: Context, card: Card, host: Card) -> bool:
    if card.printed.token or card is host or not move.allowed(ctx, card, owners(ctx, "removed")):
        return False
    blank = Card(-1, ctx.state.game.blank, card.owner, ctx.actor.zones[NOWHERE])
    return attach.allowed(ctx, blank, host)


@action(can=_can_attach)
def attach_blank(
    ctx: Context, card: Card, host: Card, as_a: Blank, face: Status | None = None
) -> Asking[bool]:
    yield from renew(ctx, card)
    relocate(ctx, card, ctx.actor.zones[PLAYED])
    card.base = _NOTHING
    yield from enter(ctx, card, host.zone, status=[face] if face else [], host=host)
    return (yield from discard_if_stranded(ctx, card))
