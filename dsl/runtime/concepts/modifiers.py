"""Continuous changes to what a card is and has, and text about those changes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NewType

from ..core.abilities import Ability, Keyword, Layer, Quality, Quotation
from ..core.actions import action
from ..core.changes import change
from ..core.concept import noun, value
from ..core.context import Context
from ..core.periods import Duration
from ..core.things import Card, Field, Name, Thing, View
from .amounts import Delta
from .cards import CardType, Tag

GAINED = "stats gained"
SHUNNED = "stats shunned"
REPRINTED = "reprinted"
SET_AT = "set at"
"""In a view's marks: when a resolved effect last set each number."""


@value
@dataclass(frozen=True)
class Stats:
    """A change to each of the game's stats, in order. None is `*`: it makes the stat `*`."""

    first: int | None
    second: int | None
    third: int | None = 0
    traits = {"said": ("third",)}

    def add_to(self, view: View, fields: list[str], lent: bool = False) -> None:
        marks = view.marks
        if SHUNNED in marks and any(each.includes(self, lent) for each in marks[SHUNNED]):
            return
        marks[GAINED] = (*marks.get(GAINED, ()), (self, lent))
        for field, amount in zip(fields, (self.first, self.second, self.third), strict=False):
            if field in view.numbers and field not in marks.get("fixed", ()):
                now = view.numbers[field]
                view.numbers[field] = None if now is None or amount is None else now + amount


StatLine = NewType("StatLine", Stats)
"""Stats written with no signs: values, and no change."""
SameName = NewType("SameName", str)
"""「「A」と同じ」."""
SameStats = NewType("SameStats", Stats)
"""「…の戦闘力と同じ値」, before the noun that says what is made of it."""


@value
@dataclass(frozen=True)
class Adjustment:
    field: Field
    by: Delta


def _still_changed(ctx: Context, view: View, fields: list[str]) -> list[str]:
    """The fields, with a blank for each that was set after the change being applied began."""
    derived = ctx.state.derived
    if SET_AT not in view.marks or not derived.is_left_behind:
        return fields
    return ["" if view.marks[SET_AT].get(each, 0) > derived.now else each for each in fields]


def _set(ctx: Context, thing: Thing, field: str, to: int | None) -> None:
    derived = ctx.state.derived
    view = derived.edit(thing)
    view.numbers[field] = to
    if derived.is_left_behind and ctx.state.spec.options.get("changes_apply_in_order"):
        view.marks[SET_AT] = view.marks.get(SET_AT, {}) | {field: derived.now}


@change(Layer.ADD)
def gain_stats(ctx: Context, card: Card, stats: Stats) -> None:
    view = ctx.state.derived.edit(card)
    stats.add_to(view, _still_changed(ctx, view, ctx.state.spec.stats))


@change(Layer.ADD)
def adjust(ctx: Context, thing: Thing, adjustment: Adjustment) -> None:
    view, stats = ctx.state.derived.edit(thing), ctx.state.spec.stats
    if not any(_still_changed(ctx, view, [adjustment.field])):
        return
    numbers = view.numbers
    now = numbers.get(adjustment.field, None if isinstance(thing, Card) else 0)
    if isinstance(thing, Card) and adjustment.field in stats:
        Stats(*(adjustment.by * (each == adjustment.field) for each in stats)).add_to(view, stats)
    elif now is not None:
        numbers[adjustment.field] = now + adjustment.by


@change(Layer.SET)
def set_number(ctx: Context, thing: Thing, field: Field, to: int) -> None:
    _set(ctx, thing, field, to)


def can_gain(ctx: Context, card: Card, what: object) -> bool:
    """Whether a gain is new, and not undone by a loss or by a later negation of the card's text."""
    derived = ctx.state.derived
    key = (ctx, card, what)
    if key in derived.once or (card.printed.token and ctx.state.spec.options.get("fixed_tokens")):
        return False
    if not isinstance(what, Tag) and derived.muted.get(card, -1) > derived.now:
        return False
    if not isinstance(what, Tag) and "gains no text" in ctx.state.views[card].marks:
        return False
    derived.once.add(key)
    lost = Keyword(what.name) if isinstance(what, Keyword) else what
    return (card, lost) not in derived.lost


@change(Layer.GAIN)
def gain_text(ctx: Context, card: Card, text: Keyword | Quotation) -> None:
    lines: tuple[Ability | Keyword, ...] = (text,) if isinstance(text, Keyword) else text.lines
    for line in lines:
        if can_gain(ctx, card, line):
            ctx.state.game.grant(ctx.state.derived.edit(card), line)


@change(Layer.GAIN)
def gain_tag(ctx: Context, card: Card, tag: Tag) -> None:
    if can_gain(ctx, card, tag):
        tags = ctx.state.derived.edit(card).tags
        tags[tag.field] = tags.get(tag.field, frozenset()) | {tag.tag}


@change(Layer.FORM)
def also_named(ctx: Context, card: Card, name: Name) -> None:
    ctx.state.derived.edit(card).names += (ctx.state.game.plain_name(name),)


@change(Layer.FORM)
def rename(ctx: Context, card: Card, name: Name) -> None:
    if not _is_fixed(ctx, card):
        ctx.state.derived.edit(card).names = (ctx.state.game.plain_name(name),)


@change(Layer.FORM, recasts=True)
def also_of_type(ctx: Context, card: Card, kind: CardType) -> None:
    if not _is_fixed(ctx, card):
        ctx.state.derived.edit(card).types |= {kind}


def _reprint(ctx: Context, card: Card, numbers: dict[str, int | None]) -> None:
    if not card.printed.token:
        view = ctx.state.derived.edit(card)
        numbers = {field: number for field, number in numbers.items() if field in view.numbers}
        view.numbers.update(numbers)
        view.marks[REPRINTED] = view.marks.get(REPRINTED, {}) | numbers


@change(Layer.FORM)
def reprint_number(ctx: Context, card: Card, field: Field, to: int) -> None:
    """As if it were printed so. A token has no printed values to change."""
    _reprint(ctx, card, {field: to})


@change(Layer.FORM)
def reprint_stats(ctx: Context, card: Card, to: Stats) -> None:
    _reprint(
        ctx, card, dict(zip(ctx.state.spec.stats, (to.first, to.second, to.third), strict=False))
    )


@change(Layer.SET)
def set_stats(ctx: Context, card: Card, to: Stats) -> None:
    numbers = ctx.state.derived.edit(card).numbers
    for field, number in zip(ctx.state.spec.stats, (to.first, to.second, to.third), strict=False):
        if field in numbers:
            _set(ctx, card, field, number)


def printed_view(card: Card, now: View) -> View:
    """What it is printed with, as far as no effect has changed that very thing."""
    if REPRINTED not in now.marks:
        return card.printed.view
    view = card.printed.view.copy()
    view.numbers.update(now.marks[REPRINTED])
    return view


def _is_fixed(ctx: Context, card: Card) -> bool:
    return card.printed.token and bool(ctx.state.spec.options.get("fixed_tokens"))


@change(Layer.LOSE)
def lose_quality(ctx: Context, card: Card, quality: Keyword | Tag) -> None:
    """Losing beats gaining, whichever came first."""
    if not _is_fixed(ctx, card):
        lost = Keyword(quality.name) if isinstance(quality, Keyword) else quality
        ctx.state.derived.losing.add((card, lost))


@change(Layer.LOSE)
def negate_text(ctx: Context, card: Card) -> None:
    if not _is_fixed(ctx, card):
        ctx.state.derived.muting[card] = ctx.state.derived.now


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
    numbers = [printed_view(card, ctx.view(card)).numbers for card in cards]
    return Stats(*(sum(n.get(field) or 0 for n in numbers) for field in ctx.state.spec.stats))


@action(in_play_only=True, can=lambda ctx, card: card.zone.in_play, changes=0)
def boost(ctx: Context, card: Card, stats: Stats) -> None:
    """The stats last for the turn."""
    gain_stats(ctx, card, stats, lasts=Duration())


@noun(reads_event="boost")
def stats_just_gained(ctx: Context, sign: int = 1) -> Stats:
    """Those of the gain that set this trigger off; with a `sign` of -1, their opposite."""
    stats = (ctx.event or ctx.extra["events"][0]).stats
    return Stats(*(each and each * sign for each in (stats.first, stats.second, stats.third)))


@noun(transparent=True)
def given_stats(ctx: Context, stats: Stats) -> Stats:
    """A keyword's argument, read as a change to stats."""
    return stats


@noun(transparent=True)
def stat_line(ctx: Context, stats: Stats) -> StatLine:
    return StatLine(stats)


@noun(transparent=True)
def same_stats(ctx: Context, stats: Stats) -> SameStats:
    return SameStats(stats)


@noun(transparent=True)
def same_name(ctx: Context, name: Name) -> SameName:
    return SameName(name)
