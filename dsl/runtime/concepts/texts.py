"""The lines and keywords that a card has, as things to pick, negate, copy and forbid."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NewType, cast

from ..core.abilities import (
    REWRITE_OF,
    Ability,
    Activated,
    Keyword,
    Layer,
    Quality,
    Quotation,
    Text,
    Triggered,
)
from ..core.actions import action
from ..core.cache import ANYTHING, PILES, RECORDS, STACK
from ..core.changes import change
from ..core.concept import listed, noun, predicate, unique, value
from ..core.context import Context
from ..core.declarations import can_declare, declare, targetable
from ..core.events import Event
from ..core.held_text import HeldText
from ..core.history import is_banned, is_watched, report
from ..core.pending import Pending
from ..core.questions import Asking
from ..core.resolution import Resolution, can_happen, prepare
from ..core.things import Card, Name, Thing
from .amounts import Delta
from .modifiers import Stats, can_gain, gain_text


@noun()
def texts_of(ctx: Context, card: Card) -> list[HeldText]:
    """While effects are being applied it includes what they have negated, so that they hold."""
    view, derived = ctx.state.view(card), ctx.state.derived
    sentences = unique(text.ability for text in view.texts if text.keyword is None)
    named: dict[Ability | Keyword, str | int] = {word: word.name for word in view.keywords}
    named |= {ability: number for number, ability in enumerate(sentences, 1)}
    if derived.layer is not None:
        gone = (line for holder, line in derived.lost if holder is card)
        named |= {line: "" for line in gone if isinstance(line, Ability | Keyword)}
    return [HeldText(card, card.life, line, name) for line, name in named.items()]


@noun(default_scope=True)
def texts_in_play(ctx: Context) -> list[HeldText]:
    return [text for card in ctx.state.in_play() for text in texts_of(ctx, card)]


@predicate(scope=texts_of, identifies=True)
def is_text_of(ctx: Context, text: HeldText, card: Card) -> bool:
    return text.card is card


@predicate()
def is_keyword_text(ctx: Context, text: HeldText, keyword: Keyword | None = None) -> bool:
    line = text.line
    return isinstance(line, Keyword) and (keyword is None or keyword.name == line.name)


@predicate()
def is_usable_text(ctx: Context, text: HeldText) -> bool:
    line = text.line
    clauses = ctx.state.game.keywords[line.name] if isinstance(line, Keyword) else [line]
    return any(isinstance(each, Activated) for each in clauses)


@predicate(reads=ANYTHING)
def can_be_negated(ctx: Context, text: HeldText) -> bool:
    card, state = text.card, ctx.state
    fixed = card.printed.token and state.spec.options.get("fixed_tokens")
    reached = state.derived.layer is not None or targetable(ctx, [card])
    return bool(reached and not (fixed or text.line.protected or text.line.kept))


@change(Layer.LOSE)
def negate_held_text(ctx: Context, text: HeldText) -> None:
    if text.life == text.card.life:
        line = Keyword(text.line.name) if isinstance(text.line, Keyword) else text.line
        ctx.state.derived.losing.add((text.card, line))


@change(Layer.GAIN)
def gain_held_text(ctx: Context, card: Card, text: HeldText) -> None:
    if not (text.line.protected or text.line.kept):
        gain_text(ctx, card, Quotation((text.line,)))


@action(event_only=True)
def play_text(ctx: Context, text: HeldText) -> None:
    """A player uses this line."""


@action(event_only=True, after_the_fact=True)
def apply_text(ctx: Context, text: HeldText) -> None:
    """Any line's effect has resolved, or has replaced or amended an event."""


@noun(default_scope=True, reads=PILES | STACK)
def pending_uses(ctx: Context) -> list[Pending]:
    """The lines that players have used, and that have yet to resolve."""
    return [
        pending
        for pending in ctx.state.stack
        if type(pending) is Resolution and isinstance(pending.ability, Activated)
        if not pending.negated
    ]


@predicate()
def is_use_of(ctx: Context, pending: Pending, card: Card) -> bool:
    return pending.card is card


@predicate(identifies=True)
def was_used_for(ctx: Context, text: HeldText, pending: Pending) -> bool:
    return text.is_behind(pending.ctx)


@action()
def negate_use(ctx: Context, pending: Pending) -> None:
    """It no longer counts as a use. Costs stay paid."""
    pending.negated = True
    while pending.counted:
        ctx.state.count(pending.counted.pop(), -1)


@action()
def negate_effects_of(ctx: Context, text: HeldText) -> None:
    """Negate the line's effects that have yet to resolve."""
    for pending in (*ctx.state.stack, *ctx.state.triggered):
        if pending.ability and text.is_behind(pending.ctx):
            pending.negated = True


@predicate(reads=PILES | STACK)
def has_pending_effect(ctx: Context, text: HeldText) -> bool:
    return any(text.is_behind(each.ctx) and not each.negated for each in ctx.state.stack)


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


TextEffect = NewType("TextEffect", HeldText)
"""What a line does, as something to change."""


@noun(transparent=True)
def effect_of_text(ctx: Context, text: HeldText) -> TextEffect:
    return TextEffect(text)


@change(Layer.SET)
def rewrite_keyword(
    ctx: Context, text: HeldText, keyword: Keyword, effect: Quotation, one: bool
) -> None:
    """It keeps its timing, its cost and its count of uses. A card may have it more than once."""
    _rewrite(ctx, text, effect, one, ctx.state.game.rewritten)


@change(Layer.SET)
def retarget_keyword(
    ctx: Context, text: HeldText, keyword: Keyword, effect: Quotation, one: bool
) -> None:
    """As `rewrite_keyword`, but only its target changes, to that of the quoted effect."""
    _rewrite(ctx, text, effect, one, ctx.state.game.retargeted)


@action()
def take_as_target(ctx: Context, thing: Card) -> None:
    """All that the effect quoted by `retarget_keyword` does."""


def _rewrite(
    ctx: Context,
    text: HeldText,
    effect: Quotation,
    one: bool,
    change: Callable[[Ability, Activated], Ability],
) -> None:
    card, own = text.card, effect.lines[0]
    if text.life != card.life or text.line.protected or not isinstance(own, Activated):
        return
    view = ctx.state.derived.edit(card)
    ours = [t for t in view.texts if t.keyword == text.line and type(t.ability) is Activated]
    fresh = [t for t in ours if REWRITE_OF not in t.ability.notes] or ours
    firsts = {t.copy: t for t in reversed([t for t in ours if not one or t.copy == fresh[0].copy])}
    view.texts = tuple(
        replace(t, ability=change(t.ability, own)) if t is firsts.get(t.copy) else t
        for t in view.texts
        if t is firsts.get(t.copy) or t not in ours or t.copy not in firsts
    )
    ctx.state.derived.note_new_text()


@noun()
def own_value(ctx: Context) -> int:
    """The X of the keyword whose effect this is."""
    value = ctx.text.keyword.X if ctx.text and ctx.text.keyword else None
    return value if isinstance(value, int) else 0


@value
@dataclass(frozen=True)
class KeywordValued(Quality):
    """A keyword with any value at all, or else with none."""

    keyword: Keyword
    valued: bool

    def holds(self, ctx: Context, thing: Thing) -> bool:
        own = (each for each in ctx.view(thing).keywords if each.name == self.keyword.name)
        return any((each.X is not None) == self.valued for each in own)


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


@predicate(reads=RECORDS)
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


@noun()
def keyword_number(ctx: Context, text: HeldText) -> int:
    """The X of one keyword."""
    return text.line.X if isinstance(text.line, Keyword) and isinstance(text.line.X, int) else 0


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


@action(
    can=lambda ctx, card, keyword: _usable(ctx, card, keyword) is not None,
    changes=0,
    reads=ANYTHING,
)
def use_keyword(ctx: Context, card: Card, keyword: Keyword) -> Asking[bool]:
    """Carry out a keyword's effect at once, with no timing or cost."""
    return (yield from _carry_out(_usable(ctx, card, keyword)))


@action(
    can=lambda ctx, cards, keyword: any(_usable(ctx, c, keyword, cards) for c in ctx.this),
    reads=ANYTHING,
)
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
    return (yield from Resolution(inner.seal(), ability).resolve())


def keyword_use(ctx: Context) -> Event:
    """The event of using the keyword whose text this is, in the ordinary way."""
    assert ctx.text is not None
    return Event("use_keyword", ctx, {"card": ctx.source, "keyword": ctx.text.keyword})


RuleName = NewType("RuleName", str)
"""The name of a rule clause of the pack."""


@change(Layer.FORM)
def repeal(ctx: Context, rule: RuleName) -> None:
    ctx.state.derived.repealed.add(rule)


@action()
def end_effects_of(ctx: Context, card: Card) -> None:
    """End what the card's text has left behind or has waiting."""
    state = ctx.state
    state.lasting = [each for each in state.lasting if each.ctx.source is not card]
    state.delayed = [each for each in state.delayed if each.ctx.source is not card]
    for pending in (*state.stack, *state.triggered):
        if pending.card is card and pending.ability:
            pending.negated = True


@action(changes=0)
def set_off(ctx: Context, card: Card, keyword: Keyword) -> Asking[bool]:
    """The keyword's triggers on the card resolve, though their events have not happened."""
    texts = [each for each in ctx.view(card).texts if keyword.covers(each.keyword)]
    for text in texts:
        if isinstance(text.ability, Triggered):
            pending = Resolution(
                Context(ctx.state, card.controller, card, text).seal(), text.ability
            )
            if (yield from prepare(pending)):
                yield from pending.resolve()
    return bool(texts)
