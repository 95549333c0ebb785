"""Stats as they stand now, carried over to a card for good: swapped, multiplied or taken in."""

from __future__ import annotations

from ..core.abilities import Keyword, Layer, Quotation
from ..core.actions import action
from ..core.cache import STATUS
from ..core.changes import change
from ..core.concept import listed, noun
from ..core.context import Context
from ..core.periods import Duration
from ..core.questions import Effect
from ..core.things import Card, Field
from .amounts import Delta
from .modifiers import Adjustment, Stats, adjust, gain_stats, gain_text, set_number, set_stats
from .movement import move, owners

_FOR_GOOD = Duration(turns=None)


@noun(reads=STATUS, fixed_now=True)
def stats_now(ctx: Context, cards: list[Card]) -> Stats:
    """Of all of them together."""
    stats = ctx.state.spec.stats
    return Stats(*(sum(ctx.number(card, each) or 0 for card in listed(cards)) for each in stats))


@action(reads=STATUS)
def swap_stats(ctx: Context, card: Card) -> None:
    """Its first two."""
    now = stats_now(ctx, [card])
    set_stats(ctx, card, Stats(now.second, now.first, now.third), lasts=_FOR_GOOD)


@action(reads=STATUS)
def multiply_stats(ctx: Context, card: Card, times: int, field: Field | None = None) -> None:
    """All of them, or one."""
    for name in [field] if field else ctx.state.spec.stats:
        more = (ctx.number(card, name) or 0) * (times - 1)
        adjust(ctx, card, Adjustment(Field(name), Delta(more)), lasts=_FOR_GOOD)


@action(reads=STATUS)
def trade_stats(ctx: Context, card: Card, other: Card, field: Field | None = None) -> None:
    """Each gets the other's: all of them, or one."""
    for name in [field] if field else ctx.state.spec.stats:
        own, theirs = ctx.number(card, name), ctx.number(other, name)
        set_number(ctx, card, name, theirs or 0, lasts=_FOR_GOOD)
        set_number(ctx, other, name, own or 0, lasts=_FOR_GOOD)


@action(can=lambda ctx, card, other: card.zone.in_play and other.zone.in_play, reads=STATUS)
def merge_into(ctx: Context, card: Card, other: Card) -> Effect:
    """The other gains its stats and its other text, and it leaves the game."""
    gain_stats(ctx, other, stats_now(ctx, [card]), lasts=_FOR_GOOD)
    for line in card.printed.lines.get("text", ()):
        if not isinstance(line, Keyword):
            gain_text(ctx, other, Quotation((line,)), lasts=_FOR_GOOD)
        elif line.name != ctx.cause.keyword:
            gain_text(ctx, other, line, lasts=_FOR_GOOD)
    yield from move(ctx, card, owners(ctx, "removed"))


@change(Layer.RULES)
def keep_at_least(ctx: Context, card: Card, field: Field, least: int) -> None:
    """After every other change."""
    numbers = ctx.state.derived.edit(card).numbers
    numbers[field] = max(numbers.get(field) or 0, least)
