"""Single steps: lists of alternatives, and where a card goes."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import ONE, restrict
from cardlang.syntax.idioms.rewriting import is_call, literal, make, rewrite
from cardlang.syntax.signatures import is_a

from ..context import Context
from ..phrases import (
    has_trait,
    location,
    subject_of,
)


def plain_step(node: nodes.Do, context: Context, strict: bool) -> nodes.Effect:
    args = {role: _one_among(each) for role, each in node.args}
    role, first = next(iter(args.items()), ("", None))
    if isinstance(first, nodes.Listing) and first.joiner == "or":
        # 「A1枚、またはB2枚を廃棄する」 is a choice between two effects.
        ways = [
            replace(node, args=tuple((args | {role: e}).items()), span=e.span) for e in first.items
        ]
        return nodes.OneOf(tuple((each,) for each in ways), span=node.span)
    if strict and context.option("all_or_nothing") and not has_trait(node, "only_shows"):
        args = {role: _from_piles_that_suffice(each) for role, each in args.items()}
    if "to" in args and is_call(node, "move"):
        args["to"] = rewrite(args["to"], lambda each: _owners(each, context))
    return replace(node, args=tuple(args.items()))


def _owners(place: Any, context: Context) -> Any:
    """Named bare, a hand or a pile that a card goes to is its owner's."""
    whose = place.get("whose") if is_call(place, "zone") else place
    if whose and not is_call(whose, "LastHolder") or whose is place:
        return place
    zone = context.spec.zones.get(place.get("name").value)
    if zone is None or zone.in_play or zone.foreign:
        return place
    owner = () if zone.shared else (("whose", make("Owner", place)),)
    return replace(place, args=(place.args[0], *owner))


def _one_among(term: nodes.Term) -> nodes.Term:
    """「敵軍本国、または敵軍ユニット1枚」 is one target."""
    if isinstance(term, nodes.Same):
        return replace(term, term=_one_among(term.term))
    if not isinstance(term, nodes.Listing) or term.joiner != "or":
        return term
    counts = {each.quantity for each in term.items if isinstance(each, nodes.Select)}
    others = (each for each in term.items if not isinstance(each, nodes.Select))
    count = counts.pop() if len(counts) == 1 else None
    if not count or (count.least, count.most) != (ONE, ONE):
        return term
    if not all(is_a(each.sort, "Place") or each.sort == "Player" for each in others):
        return term
    if any(getattr(each, "sort", "") == "End" for each in term.walk()):
        return term
    items = tuple(replace(e, quantity=None) if type(e) is nodes.Select else e for e in term.items)
    source = replace(term, joiner="list", items=items)
    return nodes.Select(source, quantity=count, sort=term.sort, span=term.span)


def one_place(node: Any) -> Any:
    """In 「本国、または捨て山の上のカード」 the player picks the pile."""
    if isinstance(node, nodes.Listing) and node.joiner == "or" and is_a(node.sort, "Place"):
        one, source = nodes.Quantity(ONE, ONE, picked="chosen"), replace(node, joiner="list")
        return nodes.Select(source, quantity=one, sort=node.sort, span=node.span)
    if isinstance(node, nodes.Apply):
        return replace(node, args=tuple((role, one_place(each)) for role, each in node.args))
    return node


def _from_piles_that_suffice(cards: nodes.Term) -> nodes.Term:
    """In 「本国、または捨て山の上のカード3枚」 only a pile that holds three can be picked."""
    where = location(cards) if isinstance(cards, nodes.Select) else None
    count: Any = getattr(cards, "quantity", None)
    if not (where and where.args[1][1].sort == "End" and count and count.least) or count.picked:
        return cards

    def change(item: Any) -> Any:
        pile = one_place(item) if isinstance(item, nodes.Listing) else item
        if pile is item or count.least != count.most:
            return item
        size = make("count", item, things=nodes.It(span=item.span))
        bound = make("Bound", item, least=count.least)
        return restrict(pile, make("compares", item, number=size, bound=bound))

    return rewrite(cards, change)


def as_rank_change(node: nodes.Change, context: Context) -> nodes.Do | None:
    """A rank changes for good, so 「位阶+1」 with no duration is a rise and no modifier."""
    ranks, card = context.spec.mechanics.get("ranks"), node.get("thing")
    given: Any = node.get("adjustment") or node
    if not ranks or card is None or card.sort != "Card" or not isinstance(given, nodes.Call):
        return None
    if getattr(given.get("field"), "value", None) != ranks["field"]:
        return None
    if node.concept == "set_number":
        return nodes.Do("set_rank", (("card", card), ("rank", node.args[-1][1])), span=node.span)
    steps: Any = given.get("by")
    if node.concept != "adjust":
        return None
    drops = is_call(steps, "negative") or getattr(steps, "value", 0) < 0
    if drops:
        steps = (
            steps.args[0][1] if is_call(steps, "negative") else literal(-steps.value, steps.sort)
        )
    concept = "drop_rank" if drops else "raise_rank"
    return nodes.Do(concept, (("card", card), ("steps", steps)), span=node.span)


def deck_limit(node: nodes.Building) -> nodes.Change:
    """「このカード」 and 「この名称のカード」 both speak of its copies."""
    limit, this = node.limit, make("this", node)
    subject = subject_of(limit)
    namesake = make("shares_name", node, card=nodes.It(), other=this)
    tests = (*subject.kind, *subject.where) if isinstance(subject, nodes.Select) else ()
    if limit.concept == "limit_total" and (subject == this or tests == (namesake,)):
        return replace(limit, concept="limit_copies", args=(("card", this), *limit.args[1:]))
    return limit
