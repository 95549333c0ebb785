"""What a card is printed with, whatever effects have made of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NewType

from ..core.abilities import Ability, Keyword, Layer, Quality, Quotation
from ..core.changes import change
from ..core.concept import noun, predicate, value
from ..core.context import Context
from ..core.things import Card, Field, Name, Thing, View
from .amounts import Bound, compares
from .cards import CardType
from .modifiers import GAINED, Stats, gain_text, printed_view

PrintedField = NewType("PrintedField", str)
"""A number field, with the word for "printed" before it."""


class _AsPrinted(Context):
    """A context in which one card has its printed values. A token has none."""

    def __init__(self, ctx: Context, card: Card) -> None:
        self._take(ctx)
        self._card = card

    def view(self, thing: Thing) -> View:
        if thing is not self._card:
            return super().view(thing)
        return View() if self._card.printed.token else printed_view(self._card, super().view(thing))

    def number(self, thing: Thing, field: str, signed: bool = False) -> int | None:
        if thing is not self._card:
            return super().number(thing, field)
        numbers = self.view(thing).numbers
        return numbers[field] or 0 if field in numbers else None


@value
@dataclass(frozen=True)
class Original(Quality):
    """A quality that the card is printed with."""

    quality: Quality

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return isinstance(thing, Card) and self.quality.holds(_AsPrinted(ctx, thing), thing)


@value
@dataclass(frozen=True)
class OfType(Quality):
    kind: CardType

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return self.kind in ctx.view(thing).types


@value
@dataclass(frozen=True)
class Called(Quality):
    name: Name

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return ctx.state.game.plain_name(self.name) in ctx.view(thing).names


@value
@dataclass(frozen=True)
class Print:
    """All that is printed on a card, as the place to look for a quality."""


@noun(transparent=True)
def field_as_printed(ctx: Context, field: Field) -> PrintedField:
    return PrintedField(field)


@noun()
def printed_number(ctx: Context, card: Card, field: Field) -> int:
    return _AsPrinted(ctx, card).number(card, field) or 0


@dataclass(frozen=True, repr=False)
class PrintedLine(Thing):
    """One keyword or sentence ability of a card, as printed."""

    holder: Card
    index: int

    @property
    def line(self) -> Ability | Keyword:
        return self.holder.printed.lines["text"][self.index]

    @property
    def key(self) -> str:
        return f"{self.holder.key} text {self.index + 1}"

    @property
    def aliases(self) -> tuple[str | int, ...]:
        """Its keyword, or its number among the card's sentence abilities."""
        if isinstance(self.line, Keyword):
            return (self.line.name,)
        lines = self.holder.printed.lines["text"][: self.index + 1]
        return (sum(isinstance(line, Ability) for line in lines),)


@noun()
def other_printed_lines(ctx: Context, card: Card) -> list[PrintedLine]:
    """Those that can be copied, less the keyword whose effect this is."""
    return [
        PrintedLine(card, index)
        for index, line in enumerate(card.printed.lines.get("text", ()))
        if not (line.protected or line.kept)
        if not (isinstance(line, Keyword) and line.name == ctx.cause.keyword)
    ]


@predicate()
def has_line(ctx: Context, card: Card, text: PrintedLine) -> bool:
    line = text.line
    if isinstance(line, Keyword):
        return line.holds(ctx, card)
    return any(own.ability.printed == line.printed for own in ctx.view(card).texts)


@change(Layer.GAIN)
def gain_line(ctx: Context, card: Card, text: PrintedLine) -> None:
    gain_text(ctx, card, Quotation((text.line,)))


@noun()
def stat_total(ctx: Context, card: Card) -> int:
    return sum(ctx.number(card, field) or 0 for field in ctx.state.spec.stats)


@predicate()
def stat_total_is(ctx: Context, card: Card, bound: Bound | int) -> bool:
    return compares(ctx, stat_total(ctx, card), bound)


@noun()
def printed_stat_total(ctx: Context, card: Card) -> int:
    return int(stat_total(_AsPrinted(ctx, card), card))


@value
@dataclass(frozen=True)
class StatTotal(Quality):
    bound: Bound | int

    def holds(self, ctx: Context, thing: Thing) -> bool:
        numbers = [ctx.number(thing, field) for field in ctx.state.spec.stats]
        found = [each for each in numbers if each is not None]
        return bool(found) and compares(ctx, sum(found), self.bound)


@value
@dataclass(frozen=True)
class StatsAre(Quality):
    stats: Stats

    def holds(self, ctx: Context, thing: Thing) -> bool:
        numbers, wanted = ctx.view(thing).numbers, self.stats
        pairs = zip(ctx.state.spec.stats, (wanted.first, wanted.second, wanted.third), strict=False)
        return all(field in numbers and numbers[field] == number for field, number in pairs)


@noun()
def unmodified_number(ctx: Context, card: Card, field: Field) -> int:
    return card.base.numbers.get(field) or 0


@predicate()
def is_starred(ctx: Context, card: Card, field: Field, printed: bool = False) -> bool:
    """The field is `*`."""
    return (card.base if printed else ctx.view(card)).numbers.get(field, 0) is None


def _summed(modifiers: list[Stats]) -> Stats:
    columns = [[each.first, each.second, each.third] for each in modifiers]
    return Stats(*(sum(row[n] or 0 for row in columns) for n in range(3)))


@noun()
def stats_as_modifier(ctx: Context, cards: list[Card]) -> Stats:
    fields = ctx.state.spec.stats
    return _summed([Stats(*(ctx.view(c).numbers.get(f) for f in fields)) for c in cards])


@noun()
def modifiers_gained(ctx: Context, cards: list[Card]) -> Stats:
    return _summed([each for card in cards for each, _ in ctx.view(card).marks.get(GAINED, ())])
