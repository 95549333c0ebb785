"""Numbers that players earn, and spend to play cards that print a price in them."""

from __future__ import annotations

from ...core.actions import action
from ...core.cache import BOARD
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.questions import Effect
from ...core.references import NumberFieldRef, NumberRef
from ...core.things import Card, Field, Player


@action(changes=BOARD)
def earn(ctx: Context, player: Player, field: Field, amount: int) -> bool:
    player.numbers[field] += max(amount, 0)
    return amount > 0


@action(event_only=True, changes=BOARD)
def pay_toll(ctx: Context, player: Player, field: Field, amount: int) -> bool:
    player.numbers[field] -= amount
    return amount > 0


class Tolls(Mechanic):
    class Settings(Mechanic.Settings):
        prices: dict[NumberFieldRef, NumberRef]
        """For each card field that is a price, the player's number that pays it."""

    def _due(self, ctx: Context, card: Card) -> dict[str, int]:
        prices = self.settings.prices.items()
        return {number: due for field, number in prices if (due := ctx.number(card, field))}

    def can_pay(self, ctx: Context, card: Card) -> bool:
        return all(ctx.you.numbers[number] >= due for number, due in self._due(ctx, card).items())

    def pay(self, ctx: Context, card: Card) -> Effect:
        for number, due in self._due(ctx, card).items():
            yield from pay_toll(ctx, ctx.you, number, due)
