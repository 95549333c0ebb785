"""What is said of hosts and the cards on them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ... import nodes
from ..forms import again, any_one
from .rewriting import is_call, make, plain, rewrite

_NARROW_SORTS = ("Token", "Played", "Atop")
"""Sorts that only steer linking. What they stand for is a card."""
ABOUT = (*_NARROW_SORTS, "is_set_on", "attach", "set_down")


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
    args = dict(event.args) | {"card": card, "played": nodes.Literal(True, sort="bool")}
    return (replace(when, events=(replace(event, args=tuple(args.items())),)),)


def _on_one_host(call: nodes.Call) -> nodes.Call:
    """A card goes on one host, so 「自軍ユニットにセットする」 is a choice of one."""
    host = call.get("host")
    if not isinstance(call, nodes.Do) or not isinstance(host, nodes.Select) or host.quantity:
        return call
    tests = (each for each in host.where if isinstance(each, nodes.Holds))
    if any(is_call(each, "is_in_group", "is_set_on") for each in tests):
        return call
    return replace(call, args=tuple((dict(call.args) | {"host": any_one(host) or host}).items()))


def _suiting(call: nodes.Call) -> nodes.Call:
    """The host that 「専用機のセットが成立する」 describes suits the card that is being set."""
    card, host = call.get("card"), call.get("host")
    if card is None or host is None or is_call(card, "this"):
        return call

    def change(item: Any) -> Any:
        if is_call(item, "would_match"):
            return replace(item, args=(item.args[0], ("card", again(card))))
        return item

    args = dict(call.args) | {"host": rewrite(host, change)}
    return replace(call, args=tuple(args.items()))


def reshape(ability: nodes.Ability) -> nodes.Ability:
    refers = any(isinstance(each, nodes.Ref) for each in ability.walk())

    def change(item: Any) -> Any:
        if isinstance(item, tuple):
            return _played_and_set(item)
        if is_call(item, "attach"):
            return _suiting(_on_one_host(item))
        if isinstance(item, nodes.Select):
            item = replace(item, where=tuple(map(_carries, item.where)))
        elif isinstance(item, nodes.If) and not refers:
            item = replace(item, condition=_carries(item.condition))
        if isinstance(item, nodes.Term) and item.sort in _NARROW_SORTS:
            return replace(item, sort="Card")
        return item

    return rewrite(ability, change)
