"""The deck as life: damage and payments move its cards to a pile, and recovery moves them back."""

from __future__ import annotations

from typing import NewType

from ..concepts.movement import move
from ..core.actions import action
from ..core.cache import PILES
from ..core.context import Context
from ..core.mechanic import Mechanic
from ..core.questions import Asking, Effect, Fizzle
from ..core.references import FieldRef
from ..core.things import Card, Place, Thing, Zone
from .card_play.terms import cost_in

Resources = NewType("Resources", int)


def _spend(ctx: Context, deck: Zone, count: int) -> Effect:
    yield from move(ctx, deck.cards[:count], ctx.role("spent", deck.owner))


@action(
    can=lambda ctx, amount: len(ctx.role("deck").cards) >= amount,
    changes=0,
    reads=PILES,
    payment=True,
)
def pay_resources(ctx: Context, amount: Resources) -> Effect:
    yield from _spend(ctx, ctx.role("deck"), max(amount, 0))


def _can_recover(ctx: Context, deck: Place) -> bool:
    return deck is ctx.role("deck", deck.side) and bool(ctx.role("spent", deck.side).cards)


@action(can=_can_recover, changes=0, reads=PILES)
def recover(ctx: Context, deck: Place, amount: int) -> Asking[bool]:
    return bool((yield from move(ctx, ctx.role("spent", deck.side).cards[: max(amount, 0)], deck)))


def _printed_price(ctx: Context, card: Card) -> int:
    return ctx.number(card, ctx.state.game.mechanic(DeckLife).settings.cost_field or "") or 0


@action(
    can=lambda ctx, card: pay_resources.possible(ctx, _printed_price(ctx, card)),
    changes=0,
    payment=True,
)
def pay_resources_for(ctx: Context, card: Card) -> Effect:
    """Pay this part of what a card costs, without playing it."""
    if not (yield from pay_resources(ctx, _printed_price(ctx, card))):
        raise Fizzle


class DeckLife(Mechanic):
    roles = ("deck", "spent")

    class Settings(Mechanic.Settings):
        cost_field: FieldRef | None = None
        """What a card takes from the deck to be played."""

    def take_damage(self, ctx: Context, target: Thing, amount: int) -> Asking[bool]:
        deck = ctx.role("deck", target.side)
        if target is deck:
            yield from _spend(ctx, deck, amount)
        return target is deck

    def can_pay(self, ctx: Context, card: Card) -> bool:
        field = self.settings.cost_field
        return field is None or pay_resources.possible(ctx, cost_in(ctx, card, field))

    def pay(self, ctx: Context, card: Card) -> Effect:
        if self.settings.cost_field:
            yield from pay_resources(ctx, cost_in(ctx, card, self.settings.cost_field))
