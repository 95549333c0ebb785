"""Coins that come to a number, and coins that a card enters with."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeGuard

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr

from .. import nodes
from .rewriting import is_call, make, rewrite

ABOUT = ("come_to", "enter_with_coins", "enter_as", "come_true", "remove_coin")


def _come_to(when: nodes.When) -> nodes.When:
    """「コインが2個になった場合」: such a coin is put there, and then the count is so."""
    event = when.events[0]
    coins, number = event.get("coin"), event.get("number")
    tests: Any = (*coins.kind, *coins.where) if isinstance(coins, nodes.Select) else ()
    places = [each for each in tests if is_call(each, "lies_on", "belongs_to")]
    names = [each for each in tests if is_call(each, "is_coin_named")]
    if len(when.events) > 1 or len(places) != 1 or len(tests) > len(names) + 1 or not number:
        raise Fault("unsupported", event.span, tr("this does not say whose coins are counted"))
    assert coins is not None
    kind = make("Coins", event, **dict(names[0].args[1:] if names else ()))
    holder = places[0].args[1][1]
    given = replace(event, concept="give_coins", args=(("holder", holder), ("coins", kind)))
    test = make("compares", event, number=make("count", event, things=coins), bound=number)
    return replace(when, events=(given,), body=(nodes.If(test, body=when.body, span=when.span),))


def _none_left(ability: nodes.Ability) -> nodes.Ability:
    """After a sentence that removes coins, 「コインが無くなった場合」 asks what that has left."""
    *before, last = ability.effects or (None,)
    removed = [e.get("coin") for each in before if each for e in each.walk() if _is_removal(e)]
    event = last.events[0] if isinstance(last, nodes.When) and len(last.events) == 1 else None
    if len(removed) != 1 or not event or event.concept != "come_true" or not ability.frame.timing:
        return ability
    tests = [each for each in event.walk() if isinstance(each, nodes.Not)]
    asked = tests[0].condition if tests else None
    if not (isinstance(last, nodes.When) and isinstance(asked, nodes.Holds)) or last.every:
        return ability
    if asked.args[0][1].sort != "Coin":
        return ability
    return replace(ability, effects=(*before, nodes.If(tests[0], body=last.body, span=last.span)))


def _is_removal(node: Any) -> TypeGuard[nodes.Do]:
    return isinstance(node, nodes.Do) and node.concept == "remove_coin"


def _until_it_happens(ability: nodes.Ability) -> nodes.Ability:
    """「そのコインは、…場合、取り除かれる」 is the coin's own rule, and outlasts the turn."""

    def kept(effect: nodes.Effect) -> nodes.Effect:
        step = effect.body[0] if isinstance(effect, nodes.When) and len(effect.body) == 1 else None
        if not (isinstance(effect, nodes.When) and _is_removal(step)):
            return effect
        is_topic = step.args[0][1].span.end <= effect.events[0].span.start
        if not is_topic or all(each.concept == "reach" for each in effect.events):
            return effect
        always = make("Duration", effect, turns=nodes.Literal(None, sort="int"))
        return nodes.Lasting(always, body=(effect,), span=effect.span)

    is_used = ability.frame.timing or ability.frame.costs
    return replace(ability, effects=tuple(map(kept, ability.effects))) if is_used else ability


def reshape(ability: nodes.Ability) -> nodes.Ability:
    ability = _until_it_happens(_none_left(ability))
    waits = any(isinstance(each, nodes.When) for each in ability.walk())

    def change(item: Any) -> Any:
        if isinstance(item, nodes.When) and any(each.concept == "come_to" for each in item.events):
            return _come_to(item)
        if is_call(item, "enter_with_coins", "enter_as") and not waits:
            entering = nodes.Pattern("enter", item.args[:1], span=item.span)
            return nodes.When((entering,), body=(item,), span=item.span)
        return item

    ability = rewrite(ability, change)
    for left in (each for each in ability.walk() if is_call(each, "come_to")):
        raise Fault("unsupported", left.span, tr("this does not say whose coins are counted"))
    return ability
