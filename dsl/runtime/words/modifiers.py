"""Text about stat modifiers themselves: having them, shedding them, and fixing a number."""

from __future__ import annotations

from dataclasses import dataclass

from ..abilities import Layer, Quality
from ..changes import change
from ..concepts import noun, value
from ..context import Context
from ..things import Card, Field, Thing
from .modifying import GAINED, SHUNNED, Stats


class StatsOf(Card):
    """The sort of all a card's stats together."""


@value
@dataclass(frozen=True)
class Modifiers(Quality):
    """Stat modifiers: `any`, those with a `minus`, those `lent` by set cards, or `unlent` ones."""

    which: str = "any"

    def includes(self, stats: Stats, lent: bool) -> bool:
        amounts = (stats.first, stats.second, stats.third)
        if self.which == "minus":
            return any(amount is not None and amount < 0 for amount in amounts)
        return any(amount != 0 for amount in amounts) and self.which != (
            "unlent" if lent else "lent"
        )

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return any(self.includes(*each) for each in ctx.view(thing).marks.get(GAINED, ()))


@change(Layer.SET)
def shed_modifiers(ctx: Context, card: Card, modifiers: Modifiers) -> None:
    """They do not apply to it, whether it gained them earlier or later."""
    marks = ctx.state.derived.edit(card).marks
    marks[SHUNNED] = (*marks.get(SHUNNED, ()), modifiers)


@change(Layer.ADD)
def fix_number(ctx: Context, card: Card, field: Field, to: int) -> None:
    """No modifier changes it, earlier or later."""
    view = ctx.state.derived.edit(card)
    if field in view.numbers:
        view.numbers[field] = to
        view.marks["fixed"] = (*view.marks.get("fixed", ()), field)


@change(Layer.ADD)
def fix_stats(ctx: Context, card: StatsOf, to: Stats) -> None:
    for field, number in zip(ctx.state.spec.stats, (to.first, to.second, to.third), strict=False):
        fix_number(ctx, card, field, number or 0)


@noun()
def printed_stats(ctx: Context, cards: list[Card]) -> Stats:
    """The stats that these cards are printed with, as one modifier."""
    numbers = [card.printed.view.numbers for card in cards]
    return Stats(*(sum(n.get(field) or 0 for n in numbers) for field in ctx.state.spec.stats))
