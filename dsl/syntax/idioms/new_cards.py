"""Whether the cards that a verb brings in are new ones, and if so which."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import struct

from .. import nodes
from ..forms.terms import ONE, form, type_named
from .records import is_on_record
from .rewriting import is_call, make, plain, rewrite, with_args
from .unsaid import place_test

if TYPE_CHECKING:
    from ..passage import Passage


@struct
class Anew(nodes.Term):
    """Cards that are new if they are only named, or are picked at random from no place."""

    term: nodes.Term
    is_drawn: bool = False
    """The verb itself says that they are picked at random."""


@form
def as_new(cards: nodes.Term, is_drawn: bool = False) -> nodes.Term:
    return Anew(cards, is_drawn, sort="Making", span=cards.span)


@form
def named_only(cards: nodes.Term) -> nodes.Term | None:
    """「スケルトン1体を出す」 says no more than which card."""
    return cards if is_call(_making(Anew(cards)), "Design") else None


@form
def copies_of(copies: nodes.Term, cards: nodes.Term) -> nodes.Term | None:
    """In 「そのミニオンの1/1のコピー」 the original comes before the other modifiers."""
    if not isinstance(copies, nodes.Apply) or copies.get("cards") != nodes.Ref(sort="Card"):
        return None
    return with_args(copies, cards=cards)


@struct
class Copying(nodes.Effect):
    """「…を複製する」: the next step may say where the copies go."""

    cards: nodes.Term


@form
def of_some_kind(cards: nodes.Term) -> nodes.Term | None:
    """「呪文を1枚引く」, as against any card."""
    if not isinstance(cards, nodes.Select) or not cards.quantity:
        return None
    if any(isinstance(each, nodes.EachOf | nodes.AnyOf | nodes.Listing) for each in cards.walk()):
        return None
    return cards if any(e is not place_test(cards) for e in (*cards.kind, *cards.where)) else None


def _from_record(cards: nodes.Select, is_drawn: bool) -> nodes.Term:
    """A recorded card comes back as a copy. Nobody chooses among them."""
    count = cards.quantity
    if is_drawn or not count or count.every:
        count = nodes.Quantity(every=True)
    else:
        count = nodes.Quantity(count.most, count.most, picked="random")
    return make("Copies", cards, cards=replace(cards, quantity=count))  # type: ignore[no-any-return]


def _with_copies(steps: tuple[Any, ...], passage: Passage) -> list[Any]:
    made: list[Any] = []
    for step in steps:
        before = made[-1] if made and isinstance(made[-1], Copying) else None
        new = _unsettled(step) if before and is_call(step, "create_in") else None
        if before and new and isinstance(new.term, nodes.Ref | nodes.Same):
            what = make("Copies", before, cards=before.cards)
            made[-1] = with_args(step, what=what)
        else:
            made.append(step)
    return [_beside_them(e, passage) if isinstance(e, Copying) else e for e in made]


def _beside_them(step: Copying, passage: Passage) -> nodes.Effect:
    what, cards = make("Copies", step, cards=step.cards), plain(step.cards)
    is_own = any(is_call(each, "you") for each in step.cards.walk())
    if not (isinstance(cards, nodes.Select) and is_own):
        message = tr("this does not say where {text} is", text=passage.quote(step.span))
        raise Fault("ambiguous", step.span, message)
    if test := place_test(cards):
        return make("create_in", step, what=what, to=test.args[1][1])  # type: ignore[no-any-return]
    return make("summon", step, what=what)  # type: ignore[no-any-return]


def _making(new: Anew) -> nodes.Term | None:
    cards = new.term
    if isinstance(cards, nodes.Select) and is_on_record(cards):
        return _from_record(cards, new.is_drawn)
    if not (isinstance(cards, nodes.Select) and is_call(cards.source, "in_play")):
        return None
    tests, count = (*cards.kind, *cards.where), cards.quantity or nodes.Quantity()
    if place_test(cards) or any(is_call(each, "belongs_to") for each in tests) or count.every:
        return None
    if count.least != count.most or nodes.Happened in map(type, cards.walk()):
        return None
    number = {"count": count.least} if count.least and count.least != ONE else {}
    if len(tests) == 1 and is_call(tests[0], "is_named"):
        return make("Design", cards, name=tests[0].get("name"), **number)  # type: ignore[attr-defined,no-any-return]
    if count.picked == "random" or new.is_drawn:
        return make("RandomCards", cards, among=replace(cards, quantity=None), **number)  # type: ignore[no-any-return]
    return None


def _existing(step: nodes.Do, cards: nodes.Term, passage: Passage) -> nodes.Effects:
    """The same step, done to cards that are in the match already."""
    to, said = step.get("to"), plain(cards)
    is_in_play = isinstance(cards, nodes.Select) and not place_test(cards)
    is_anyones = is_in_play and not any(is_call(each, "belongs_to") for each in cards.walk())
    if step.concept == "create_in" and to and not is_anyones:
        moved = make("move", step, card=cards, to=to)
        return (moved, make("shuffle", step, place=to)) if step.get("shuffled") else (moved,)
    if step.concept == "summon" and said and not is_in_play:
        return (replace(step, concept="bring_out", args=(("card", cards), *step.args[1:])),)
    message = tr("this does not say where {text} is", text=passage.quote(cards.span))
    raise Fault("ambiguous", cards.span, message)


def _settled(passage: Passage, item: Any) -> Any:
    if isinstance(item, Anew):
        return _making(item) or item
    if is_call(item, "Design") and item.get("stats") and not item.get("kind"):
        item = _of_its_type(item, passage)
    if is_call(item, "Design") and isinstance(listed := item.get("keywords"), nodes.Literal):
        return with_args(item, keywords=_keywords(listed, passage))
    if is_call(item, "discover") and is_call(item.get("what"), "Copies"):
        item = _among_all(item, passage)
    if isinstance(item, nodes.Pattern) and (new := _unsettled(item)):
        if item.concept == "create_in" and not item.get("shuffled"):
            return replace(item, concept="move", args=(("card", new.term), *item.args[1:]))
        message = tr("{text} cannot be used here", text=passage.quote(item.span))
        raise Fault("unsupported", item.span, message)
    if not isinstance(item, tuple):
        return item
    steps: list[Any] = []
    for step in _with_copies(item, passage):
        new = _unsettled(step) if isinstance(step, nodes.Do) else None
        steps += _existing(step, new.term, passage) if new else [step]
    return tuple(steps)


def _among_all(step: nodes.Call, passage: Passage) -> nodes.Call:
    """In 「发现一张法术牌的复制」 the count is of what is discovered."""
    copies: Any = step.get("what")
    cards = copies.get("cards")
    if not isinstance(cards, nodes.Select) or is_on_record(cards):
        return step
    if not place_test(cards):
        message = tr("this does not say where {text} is", text=passage.quote(cards.span))
        raise Fault("ambiguous", cards.span, message)
    every = replace(cards, quantity=nodes.Quantity(every=True))
    return replace(step, args=(("what", with_args(copies, cards=every)),))


def _of_its_type(design: nodes.Apply, passage: Passage) -> nodes.Term:
    """In 「3/2の武器」 the name is a card type."""
    from ..lexicon_rows import Filling  # Rows name this module's forms.

    said: Any = design.get("name")
    said = replace(said, value=re.sub("(?<=.)(?:牌|カード)$", "", said.value))
    design = with_args(design, name=said)
    name = passage.lexicon.folded(said.value)
    word = passage.lexicon.words.get(name, {}).get("NOUN")
    rows = (row for row, _ in word.readings if not row.slots) if word else ()
    kinds = (type_named(row.build(Filling({}, design.span))) for row in rows)
    kind = next(filter(None, kinds), None)
    return replace(design, args=(*design.args, ("kind", kind))) if kind else design


def _unsettled(call: nodes.Call) -> Anew | None:
    return next((term for _, term in call.args if isinstance(term, Anew)), None)


def _keywords(listed: nodes.Literal, passage: Passage) -> nodes.Term:
    """Those that a description spells out in its middle: 「2/2并具有嘲讽和冲锋的树人」."""
    found = []
    for word in re.split("[和与、,]|以及", passage.lexicon.folded(listed.value)):
        head = passage.lexer.heads.get(word)
        if head is None or head.parameters:
            raise Fault(
                "unknown-word", listed.span, tr("{word} is not a word of this game", word=word)
            )
        found.append(nodes.KeywordUse(head.name, sort="Keyword", span=listed.span))
    return nodes.Listing("and", tuple(found), sort="Keyword", span=listed.span)


def with_new_cards(ability: nodes.Ability, passage: Passage) -> nodes.Ability:
    return rewrite(ability, partial(_settled, passage))


@form
def particular(cards: nodes.Term) -> nodes.Term | None:
    """In 「ミニオンを引く度」 and 「このカードを引いたら」, which is no number of cards."""
    is_some = isinstance(cards, nodes.Select) and bool(cards.kind or cards.where)
    is_some = is_some and not getattr(cards, "quantity", None)
    is_some = is_some and not any(is_call(each, "is_named") for each in cards.walk())
    return cards if is_some or is_call(cards, "this") else None
