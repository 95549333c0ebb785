"""Terse text: an argument that goes without saying, 「随机」 before a clause, and 「…した後」."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import struct

from .. import nodes
from ..forms.terms import ONE, form, picked, that
from ..signatures import signatures
from .new_cards import Anew, Copying, with_new_cards
from .records import Struck, as_triggers
from .rewriting import is_call, make, rewrite

if TYPE_CHECKING:
    from ..passage import Passage


@struct
class Omitted(nodes.Term):
    """The card that a verb leaves unsaid. `desugar` says which, by `how`:

    `target`, any character, or in a second course the first's; `again`, the last that was acted
    on; `own`, this card or its leader; `on`, as `again` straight after a change, else as `own`;
    `near`, the target if there is one, else as `own`; `alone`, as `own` if nothing was acted on.
    """

    how: str


@struct
class ThatOrThis(nodes.Ref):
    """「该随从」, 「其」: what was picked or happened earlier, and failing that this card."""


@struct
class Randomly(nodes.Scope):
    """「随机」: the first count after it is picked at random, with the rest of its list."""


@struct
class Perhaps(nodes.Scope):
    """「50%の確率で」."""

    percent: nodes.Term


@form
def implied(how: str) -> nodes.Term:
    return Omitted(how, sort="Card")


@form
def any_target(kind: str) -> nodes.Term:
    """One card of a type, or one player."""
    at, one = nodes.Node(), nodes.Quantity(ONE, ONE)
    typed = make("is_type", at, card=nodes.It(), kind=nodes.Literal(kind, sort="CardType"))
    cards = nodes.Select(make("in_play", at), (typed,), quantity=one, sort="Card")
    players = nodes.Select(make("players", at), quantity=one, sort="Player")
    return nodes.Listing("or", (cards, players), sort="Thing")


@form
def repeated(text: nodes.Term, times: nodes.Term) -> nodes.Effect | None:
    """「「…」を3回行う」. Each time picks afresh."""
    line, *others = text.lines if isinstance(text, nodes.Quoted) else [None]
    if others or not isinstance(line, nodes.Ability) or line.frame != nodes.Frame():
        return None
    return nodes.Times(times, True, body=line.effects)


@form
def that_or_this(like: nodes.Term | None = None) -> nodes.Term | None:
    if like is None or (isinstance(like, nodes.Select) and like.sort == "Card"):
        return ThatOrThis(like, sort="Card")
    return that(like)


@form
def about_field(card: nodes.Term, field: nodes.Term, name: str) -> nodes.Term | None:
    """The card, if the field that the verb names is this one."""
    return card if getattr(field, "value", None) == name else None


@form
def side_of(card: nodes.Term) -> nodes.Term | None:
    """The player of 「自分のヒーロー」, who is meant where it has or gains what a player does."""
    if not isinstance(card, nodes.Select) or card.quantity or len(card.where) != 1:
        return None
    (test,) = card.where
    return test.get("player") if isinstance(test, nodes.Holds) else None


@form
def done_by(player: nodes.Term, effect: nodes.Effect) -> nodes.Effect:
    return effect if is_call(player, "you") else nodes.As(player, body=(effect,))


def _at_random(passage: Passage, item: Any) -> Any:
    if not (isinstance(item, tuple) and Randomly in map(type, item)):
        return item
    return tuple(
        e for each in item for e in (_drawn(passage, each) if type(each) is Randomly else [each])
    )


def _drawn(passage: Passage, scope: Randomly) -> nodes.Effects:
    inside = [node for effect in scope.body[:1] for node in effect.walk()]
    if any(
        is_call(each, "FromFamily", "scatter_damage", "transform_by_cost", "offer_effects")
        for each in inside
    ):
        return scope.body
    if is_call(inside[0], "transform") and _is_a_kind(into := inside[0].get("into")):  # type: ignore[attr-defined]
        return rewrite(scope.body, lambda e: replace(e, is_drawn=True) if e == into else e)
    counted = (e for e in inside if isinstance(e, nodes.Select) and picked(e, "random"))
    first = min(counted, key=lambda each: each.span.start, default=None)
    if first is None:
        message = tr("{text} does not say how many", text=passage.quote(scope.span))
        raise Fault("no-count", scope.span, message)
    lists = (e.items for e in inside if isinstance(e, nodes.Listing) and first in e.items)
    drawn = {(each, each.span) for each in next(lists, (first,))}

    def by_chance(each: Any) -> Any:
        is_drawn = isinstance(each, nodes.Select) and (each, each.span) in drawn
        return (is_drawn and picked(each, "random")) or each

    return rewrite(scope.body, by_chance)


def _is_a_kind(new: Any) -> bool:
    """Of 「随机变形成为一个传说随从」, it is the result that is random."""
    return isinstance(new, Anew) and not any(is_call(each, "is_named") for each in new.walk())


def _by_luck(item: Any) -> Any:
    if not isinstance(item, Perhaps):
        return item
    return nodes.IfDone((make("try_luck", item, percent=item.percent),), item.body, span=item.span)


def _scattered(item: Any) -> Any:
    """「造成3点伤害，随机分配到…」 is one step."""
    if not isinstance(item, tuple):
        return item
    return tuple(
        step
        for step, following in zip(item, (*item[1:], None), strict=True)
        if not (is_call(step, "deal_damage") and is_call(following, "scatter_damage"))
        or type(step.get("target")) is not Omitted
    )


def _as_arrival(item: Any) -> Any:
    """As an event, to summon is to have a card come into play, whether or not it was played."""
    if not (isinstance(item, nodes.Pattern) and isinstance(new := item.get("what"), Anew)):
        return item
    if item.concept != "summon":
        return item
    cards, player = new.term, item.get("player") or item.get("actor")
    if player and isinstance(cards, nodes.Select):
        side = make("belongs_to", item, thing=nodes.It(), player=player)
        cards = replace(cards, where=(*cards.where, side))
    rest = (arg for arg in item.args if arg[0] not in ("what", "player", "actor"))
    return replace(item, concept="enter", args=(("card", cards), *rest))


def _afterwards(passage: Passage, first: int, item: Any) -> Any:
    """An event that takes time has another for when it is over."""
    if not isinstance(item, nodes.When):
        return item
    words, end = passage.lexicon.tables["grammar"]["afterwards"], item.events[-1].span.end
    if not passage.text.startswith(tuple(words), end):
        return item
    actor, cards = item.events[-1].get("actor"), item.events[-1].get("card")
    is_an_order = actor and not actor.span.end and getattr(cards, "quantity", None)
    if is_an_order or passage.text.count("。", first, item.span.start):  # Or only the next step.
        raise Fault("ambiguous", item.span, tr("this sentence has two readings"))
    return replace(
        item, events=tuple(replace(e, concept=_sequel_of(e.concept)) for e in item.events)
    )


def _sequel_of(concept: str) -> str:
    return str(signatures()[concept].trait("then") or concept)


def _refuse_counted_clause(times: nodes.Times, passage: Passage) -> None:
    """In 「每有一个随从失去…,便…」 the first verb says what is counted, and is no step."""
    for first, second in pairwise(times.body):
        if re.match("[,，][便就]", passage.text[first.span.end : second.span.end]):
            message = tr("{text} cannot be used here", text=passage.quote(first.span))
            raise Fault("unsupported", first.span, message)


def in_house_style(ability: nodes.Ability, passage: Passage) -> nodes.Ability:
    inside = ability.walk()
    for times in (each for each in inside if isinstance(each, nodes.Times)):
        _refuse_counted_clause(times, passage)
    if Struck in map(type, inside):
        ability = as_triggers(ability)
    if Perhaps in map(type, inside):
        ability = rewrite(ability, _by_luck)
    if Randomly in map(type, inside):
        ability = rewrite(ability, partial(_at_random, passage))
    if any(is_call(each, "scatter_damage") for each in inside):
        ability = rewrite(ability, _scattered)
    if any(type(each) in (Anew, Copying) or is_call(each, "Design", "Copies") for each in inside):
        ability = with_new_cards(rewrite(ability, _as_arrival), passage)
    if "afterwards" in passage.lexicon.tables["grammar"]:
        ability = rewrite(ability, partial(_afterwards, passage, ability.span.start))
    return ability


@form
def without_count(cards: nodes.Term) -> nodes.Term | None:
    """「ミニオン1体と隣接するミニオン」 is that one and its neighbours."""
    is_list = isinstance(cards, nodes.Listing)
    return None if is_list or getattr(cards, "quantity", None) else cards
