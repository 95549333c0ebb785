"""Text about keywords: raising their numbers, using their effects, passing on what they carry."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NewType, cast

from ..abilities import Activated, Keyword, Layer, Quotation, Text
from ..actions import action, is_banned, report
from ..changes import change
from ..concepts import listed, noun, predicate, value
from ..context import Context
from ..declaring import can_declare, declare
from ..events import Event
from ..questions import Asking
from ..resolving import Pending, can_happen
from ..things import Card, Name
from ..triggers import is_watched
from .modifying import Stats, can_gain
from .numbers import Delta

Payload = NewType("Payload", object)
"""What is printed after a keyword for it to work with: text, or a change to stats."""


@value
@dataclass(frozen=True)
class KeywordBoost:
    keyword: Keyword
    by: Delta


@change(Layer.SET)
def boost_keyword(ctx: Context, card: Card, boost: KeywordBoost) -> None:
    """Raises the X of each keyword of the card that is, or counts as, this one."""

    def raised(keyword: Keyword) -> Keyword:
        counts_as = [keyword, *ctx.state.game.keywords[keyword.name]]
        names = (each.name for each in counts_as if isinstance(each, Keyword))
        fits = isinstance(keyword.X, int) and boost.keyword.name in names
        return replace(keyword, X=max(keyword.X + boost.by, 0)) if fits else keyword

    derived = ctx.state.derived
    view = derived.edit(card)
    texts = tuple(replace(t, keyword=raised(t.keyword)) if t.keyword else t for t in view.texts)
    for before, after in zip(view.texts, texts, strict=True):
        derived.rewrite(card, before, after)
    view.keywords, view.texts = tuple(map(raised, view.keywords)), texts


@change(Layer.GAIN)
def gain_payload_text(ctx: Context, card: Card, payload: Payload) -> None:
    """However many cards give it the same text, it has that text once."""
    derived = ctx.state.derived
    for line in payload.lines if isinstance(payload, Quotation) else ():
        key = ("payload", card, line if isinstance(line, Keyword) else line.printed)
        if key not in derived.once and can_gain(ctx, card, line):
            derived.once.add(key)
            ctx.state.game.grant(derived.edit(card), line)


@change(Layer.ADD)
def gain_payload_stats(ctx: Context, card: Card, payload: Payload) -> None:
    if isinstance(payload, Stats):
        payload.add_to(ctx.state.derived.edit(card), ctx.state.spec.stats)


@change(Layer.GAIN)
def known_as(ctx: Context, card: Card, title: Name) -> None:
    """Text can call it this, though it is no part of its name."""
    marks = ctx.state.derived.edit(card).marks
    marks["known as"] = marks.get("known as", frozenset()) | {ctx.state.game.plain_name(title)}


@predicate()
def is_affected_by(ctx: Context, card: Card, keyword: Keyword) -> bool:
    """A lasting effect of that keyword is about this card."""
    return any(
        each.ctx.cause.keyword == keyword.name
        and not each.ctx.has_lost(card)
        and any(card in listed(named) for named in vars(each.ctx.the).values())
        for each in ctx.state.lasting
    )


@value
@dataclass(frozen=True)
class KeywordTargets:
    """What a keyword of these cards acts on."""

    cards: list[Card]
    keyword: Keyword


@change(Layer.RULES)
def extend_keyword(ctx: Context, card: Card, keyword: Keyword, cards: list[Card]) -> None:
    """The keyword acts on these, in place of the cards that this one is engaged with."""
    ctx.state.derived.edit(card).marks[f"reach of {keyword.name}"] = tuple(cards)


def keyword_reach(ctx: Context) -> Sequence[Card] | None:
    """The cards that text has put within reach of this use of a keyword, if it has."""
    keyword = ctx.text.keyword if ctx.text else None
    if keyword is None or ctx.source is None:
        return None
    marked = ctx.view(ctx.source).marks.get(f"reach of {keyword.name}")
    return cast("Sequence[Card] | None", ctx.extra.get("reach", marked))


@noun()
def keyword_total(ctx: Context, cards: list[Card], keyword: Keyword) -> int:
    held = (each for card in cards for each in ctx.view(card).keywords)
    return sum(each.X or 0 for each in held if each.name == keyword.name)


def _usable(
    ctx: Context, card: Card, keyword: Keyword, reach: list[Card] | None = None
) -> Context | None:
    """A use of the keyword's effect by the card, if one can be carried out now."""
    state = ctx.state
    own = [each for each in ctx.view(card).keywords if each.name == keyword.name]
    keyword = own[0] if own and not keyword.arguments else keyword
    for ability in state.game.keywords[keyword.name]:
        if isinstance(ability, Activated):
            inner = Context(state, ctx.you, card, Text(ability, keyword))
            inner.extra |= {} if reach is None else {"reach": reach}
            if can_declare(inner, ability.declares, partial(can_happen, ability=ability)):
                return inner
    return None


@action(can=lambda ctx, card, keyword: _usable(ctx, card, keyword) is not None, changes=0)
def use_keyword(ctx: Context, card: Card, keyword: Keyword) -> Asking[bool]:
    """Carry out a keyword's effect at once, with no timing or cost."""
    return (yield from _carry_out(_usable(ctx, card, keyword)))


@action(can=lambda ctx, cards, keyword: any(_usable(ctx, c, keyword, cards) for c in ctx.this))
def use_keyword_on(ctx: Context, cards: list[Card], keyword: Keyword) -> Asking[bool]:
    """This card uses it, with these cards in place of those that it is engaged with."""
    reach = [card for card in cards if not ctx.has_lost(card)]
    use = Event("use_keyword", ctx, {"card": ctx.this[0], "keyword": keyword})
    if is_banned(ctx.state, use):
        return False
    if used := (yield from _carry_out(_usable(ctx, ctx.this[0], keyword, reach))):
        report(ctx.state, use, is_watched(ctx.state, use.kind))
    return used


def _carry_out(inner: Context | None) -> Asking[bool]:
    if inner is None or inner.text is None:
        return False
    ability = inner.text.ability
    assert isinstance(ability, Activated)
    yield from declare(inner, ability.declares, partial(can_happen, ability=ability))
    return (yield from Pending(inner.seal(), ability).resolve())


def keyword_use(ctx: Context) -> Event:
    """The event of using the keyword whose text this is, in the ordinary way."""
    assert ctx.text is not None
    return Event("use_keyword", ctx, {"card": ctx.source, "keyword": ctx.text.keyword})
