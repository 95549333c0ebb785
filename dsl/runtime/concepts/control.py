"""Who controls a card, and taking it over: for good, or as a loan."""

from __future__ import annotations

from dataclasses import dataclass

from ..core.abilities import continuous
from ..core.actions import action
from ..core.changes import keep_applying
from ..core.concept import predicate, value
from ..core.context import Context
from ..core.periods import Duration
from ..core.questions import Asking, Effect
from ..core.things import Card, Place, Player
from .cards import Status, controller_of, owner_of
from .movement import move
from .places import Owner


@value
@dataclass(frozen=True)
class NonOwner:
    """The player who does not own the card that is asked about."""


@value
@dataclass(frozen=True)
class Control:
    """The control of some cards, as something to gain."""

    card: list[Card]


@predicate()
def is_held_by(ctx: Context, card: Card, holder: Owner | NonOwner) -> bool:
    is_at_home: bool = controller_of(ctx, card) == owner_of(ctx, card)
    return is_at_home == isinstance(holder, Owner)


@predicate()
def holder_is(ctx: Context, card: Card, holder: Owner, player: Player) -> bool:
    return player in owner_of(ctx, card)


def _can_take(ctx: Context, card: Card, player: Player) -> bool:
    return card.zone.in_play and card.host is None and card.controller is not player


@action(can=_can_take, in_play_only=True, changes_side=True)
def gain_control(
    ctx: Context, card: Card, player: Player, period: Duration | None = None
) -> Asking[bool]:
    """It moves to that player's home, with the cards on it."""
    kind = ctx.state.spec.types.get(card.printed.type)
    home = player.zones[kind.home] if kind and kind.home else ctx.role("home", player)
    moving = move_for(ctx, card, [home], period) if period else move(ctx, card, home)
    return bool((yield from moving))


@action(
    can=lambda ctx, card, to: card.zone.in_play and move.possible(ctx, card, to),
    in_play_only=True,
    changes_side=True,
)
def move_for(
    ctx: Context, card: Card, to: list[Place], period: Duration, status: Status | None = None
) -> Asking[bool]:
    """When the time is up, it goes home to the player who had it."""
    lender = card.controller
    if period.is_over() or not (yield from move(ctx, card, to, status)):
        return False
    if card.zone.in_play:
        own = ctx.fork()
        vars(own.the).update(lent=[card], lender=lender, borrower=card.controller)
        keep_applying(own, _on_loan, period)
        loan = ctx.state.lasting[-1]
        loan.afterwards, loan.ctx.since = _give_back, loan.began
    return True


@continuous()
def _on_loan(ctx: Context) -> None:
    """A loan changes nothing while it lasts."""


def _give_back(ctx: Context) -> Effect:
    (card,) = ctx.the.lent
    if ctx.has_lost(card):
        return
    for other in ctx.state.lasting:
        if other.afterwards is _give_back and other.began > ctx.since:
            if other.ctx.the.lent == [card]:  # A later loan runs on, and will send it all the way.
                vars(other.ctx.the).update(lender=ctx.the.lender)
                return
    if card.controller is ctx.the.borrower and card.controller is not ctx.the.lender:
        yield from move(ctx.because(unstoppable=True), card, ctx.role("home", ctx.the.lender))
