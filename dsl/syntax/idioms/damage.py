"""Damage that a card deals by its own text, and what that damage destroys."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace

from .. import nodes
from .rewriting import is_call, make, plain, rewrite

ABOUT = ("deal_damage",)


def _from_itself(item: Any) -> Any:
    """「このカードは、…にダメージを与える」 says what any effect's damage is."""
    if isinstance(item, nodes.Do) and item.concept == "deal_damage":
        if is_call(plain(item.get("source")), "this"):
            return replace(item, args=tuple(arg for arg in item.args if arg[0] != "source"))
    return item


def _destroyed_by_it(item: Any) -> Any:
    """Damage destroys only once the effect has resolved, so 「この効果で破壊した場合」 waits."""
    test = item.condition if isinstance(item, nodes.If) else None
    asked = test.get("thing") if isinstance(test, nodes.Holds) and is_call(test, "exists") else None
    done = asked.source if isinstance(asked, nodes.Select) else asked
    if not (isinstance(done, nodes.Ref) and done.via == "destroy" and done.like and test):
        return item
    roles = (("card", done.like), ("cause", make("ThisEffect", test)))
    waiting = nodes.When((nodes.Pattern("destroy", roles, span=test.span),), span=item.span)
    period = make("Period", test, name=nodes.Literal("stack", sort="str"))
    end = make("Moment", test, edge=nodes.Literal("end", sort="str"), period=period)
    body = (replace(waiting, body=item.body),)
    return nodes.Lasting(make("Duration", test, until=end), body=body, span=item.span)


def reshape(ability: nodes.Ability) -> nodes.Ability:
    inside = ability.walk()
    if any(isinstance(each, nodes.Do) and each.get("source") for each in inside):
        ability = rewrite(ability, _from_itself)
    asks = any(isinstance(each, nodes.Ref) and each.via == "destroy" for each in inside)
    destroys = any(isinstance(each, nodes.Do) and each.concept == "destroy" for each in inside)
    repeats = any(isinstance(each, nodes.When) and each.every for each in inside)
    return rewrite(ability, _destroyed_by_it) if asks and not (destroys or repeats) else ability
