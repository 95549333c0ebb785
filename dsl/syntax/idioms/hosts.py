"""What is said of hosts and the cards on them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace, struct

from .. import nodes
from ..forms.terms import again, any_one
from .rewriting import is_call, make, plain, rewrite, with_args

_NARROW_SORTS = ("Token", "Played", "Atop", "Supplier")
"""Sorts that only steer linking. What they stand for is a card."""
ABOUT = (
    *_NARROW_SORTS,
    "is_set_on",
    "attach",
    "attach_blank",
    "attach_from_resource",
    "set_down",
    "set_group",
    "AsGroup",
)


@struct
class AsGroup(nodes.Scope):
    """「1つのセットグループとして」: the host moves, and the others are set on it."""


def _as_groups(effects: nodes.Effects) -> nodes.Effects:
    made: list[nodes.Effect] = []
    for effect in effects:
        body = _regrouped(effect.body) if isinstance(effect, AsGroup) else (effect,)
        first = body[0]
        if isinstance(effect, AsGroup) and isinstance(first, nodes.May):
            # The phrase stands between 「支払って」 and 「できる」, and both are optional.
            if made and is_call(made[-1], "pay_usual_cost", "pay_resources_for"):
                body = (replace(first, body=(made.pop(), *first.body)), *body[1:])
        made += body
    return tuple(made)


def _regrouped(effects: nodes.Effects) -> nodes.Effects:
    first: Any = effects[0]
    if isinstance(first, nodes.May | nodes.Then):
        return (replace(first, body=_regrouped(first.body)), *effects[1:])
    if not (isinstance(first, nodes.Do) and is_call(first, "move", "put_in_line")):
        raise Fault("unsupported", first.span, tr("only a move can be made as one group"))
    (role, cards), *rest = first.args
    moved = replace(first, args=((role, make("group_heads", first, cards=cards)), *rest))
    return (moved, make("regroup", first, cards=again(cards)), *effects[1:])


def _counted_group(select: nodes.Select) -> nodes.Term:
    """In 「ロール状態のセットグループ1つ」 the modifier narrows the choice of a group."""
    group: Any = select.source
    head = group.get("card") if is_call(group, "set_group") and not select.quantity else None
    if not (isinstance(head, nodes.Select) and head.quantity and select.where) or select.kind:
        return select
    narrowed = replace(head, where=(*head.where, *select.where))
    made: nodes.Term = replace(group, args=(("card", narrowed),), span=select.span)
    return made


def _hoisted(tests: tuple[nodes.Condition, ...]) -> Iterator[nodes.Condition]:
    """「セットカードがセットされていないG以外のカード」 is said of the card, not of the G."""
    for test in tests:
        among: Any = test.condition if isinstance(test, nodes.Not) else None
        others = among.args[1][1] if is_call(among, "is_among") else None
        inner = others.where if isinstance(others, nodes.Select) else ()
        bare = [
            each
            for each in inner
            if isinstance(each, nodes.Not) and is_call(each.condition, "is_set_on", "carries")
        ]
        if bare and isinstance(others, nodes.Select):
            others = replace(others, where=tuple(each for each in inner if each not in bare))
            args = (among.args[0], (among.args[1][0], others))
            test = nodes.Not(replace(among, args=args), span=test.span)
        yield from (test, *bare)


def _their_host(ability: nodes.Ability) -> nodes.Ability:
    """After 「ユニットにセットされているキャラ1枚」, 「そのユニット」 is that character's."""
    hosts = {
        test.args[1][1].kind: card
        for card in ability.walk()
        if isinstance(card, nodes.Select) and card.quantity
        for test in card.where
        if isinstance(test, nodes.Holds) and is_call(test, "is_set_on")
        if isinstance(test.args[0][1], nodes.It) and isinstance(test.args[1][1], nodes.Select)
        if not test.args[1][1].quantity
    }

    def change(item: Any) -> Any:
        like = item.like if isinstance(item, nodes.Ref) and not item.via else None
        card = hosts.get(like.kind) if isinstance(like, nodes.Select) and like.kind else None
        later = card is not None and card.span.end <= item.span.start
        return make("host_of", item, card=again(card)) if card and later else item

    return rewrite(ability, change) if hosts else ability


def _of_one_card(choice: nodes.OneOf) -> nodes.OneOf:
    """「キャラ1枚を…セットできる。または、そのキャラが…」: the card is picked before the way."""
    first, *others = choice.options
    calls = (each for effect in first for each in effect.walk() if isinstance(each, nodes.Do))
    card = next((each.get("card") for each in calls if each.concept == "attach"), None)
    if not (isinstance(card, nodes.Select) and card.quantity):
        return choice

    def change(item: Any) -> Any:
        like = plain(item).like if isinstance(plain(item), nodes.Ref) else None  # type: ignore[union-attr]
        same = isinstance(like, nodes.Select) and like.kind == card.kind
        return again(card) if same else item.term if _is_doubled(item) else item

    return replace(choice, options=(first, *(rewrite(option, change) for option in others)))


def _is_doubled(item: Any) -> bool:
    return isinstance(item, nodes.Same) and isinstance(item.term, nodes.Same)


def _carries(test: Any) -> Any:
    """「キャラがセットされている」 of a host, where no later text can mean that character."""
    if isinstance(test, nodes.Not):
        return replace(test, condition=_carries(test.condition))
    card = test.get("card") if is_call(test, "is_set_on") else None
    if not isinstance(card, nodes.Select) or card.where or card.quantity or len(card.kind) != 1:
        return test
    kind: Any = card.kind[0]
    if not is_call(kind, "is_type"):
        return test
    return make("carries", test, host=test.get("host"), kind=kind.get("kind"))


def _played_and_set(effects: nodes.Effects) -> nodes.Effects:
    """「プレイされて、…にセットされた場合」 is one event."""
    first: Any = effects[0]
    when = effects[-1]
    if len(effects) != 2 or not is_call(first, "play") or not isinstance(when, nodes.When):
        return effects
    event, card = when.events[0], first.get("card")
    if (
        len(when.events) > 1
        or not is_call(event, "attach", "set_down")
        or plain(event.get("card")) != plain(card)
    ):
        return effects
    played = with_args(event, card=card, played=nodes.Literal(True, sort="bool"))
    return (replace(when, events=(played,)),)


def _on_one_host(call: nodes.Call) -> nodes.Call:
    """A card goes on one host, so 「自軍ユニットにセットする」 is a choice of one."""
    host = call.get("host")
    if not isinstance(call, nodes.Do) or not isinstance(host, nodes.Select) or host.quantity:
        return call
    tests = (each for each in host.where if isinstance(each, nodes.Holds))
    if any(is_call(each, "is_in_group", "is_set_on") for each in tests):
        return call
    return with_args(call, host=any_one(host) or host)


def _suiting(call: nodes.Call) -> nodes.Call:
    """The host that 「専用機のセットが成立する」 describes suits the card that is being set."""
    card, host = call.get("card"), call.get("host")
    if card is None or host is None or is_call(card, "this"):
        return call

    def change(item: Any) -> Any:
        if is_call(item, "would_match"):
            return replace(item, args=(item.args[0], ("card", again(card))))
        return item

    return with_args(call, host=rewrite(host, change))


def reshape(ability: nodes.Ability) -> nodes.Ability:
    refers = any(isinstance(each, nodes.Ref) for each in ability.walk())

    def change(item: Any) -> Any:
        if isinstance(item, tuple):
            return _as_groups(_played_and_set(item))
        if is_call(item, "count") and is_call(group := item.args[0][1], "set_group"):
            return make("group_size", item, cards=group.args[0][1])
        if isinstance(item, nodes.OneOf):
            return _of_one_card(item)
        if is_call(item, "attach", "attach_blank", "attach_from_resource"):
            return _suiting(_on_one_host(item))
        if isinstance(item, nodes.Select):
            item = _counted_group(replace(item, where=tuple(map(_carries, _hoisted(item.where)))))
        elif isinstance(item, nodes.If) and not refers:
            item = replace(item, condition=_carries(item.condition))
        if isinstance(item, nodes.Term) and item.sort in _NARROW_SORTS:
            return replace(item, sort="Card")
        return item

    return rewrite(_their_host(ability) if refers else ability, change)
