"""Conditions that are said of several things."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, rewrite

from ..phrases import (
    unquoted,
)


def said_of_each_item(node: nodes.Node) -> nodes.Node:
    """「自分か相手の手札が0枚」 asks about each hand, and not about the two together."""
    if not isinstance(node, nodes.Holds | nodes.Not):
        return node
    inside = unquoted(node)
    for ref in (each for each in inside if isinstance(each, nodes.Ref) and each.every):
        all_of_them = nodes.Quantity(every=True, apiece=True)
        them = nodes.Select(
            replace(ref, every=False), quantity=all_of_them, sort=ref.sort, span=ref.span
        )
        return rewrite(node, partial(_swapped, ref, them))
    summed = {part for each in inside if is_call(each, "total") for part in each.walk()}
    described = {part for e in inside if isinstance(e, nodes.Select) for part in e.walk()}
    for listed in (e for e in inside if isinstance(e, nodes.Listing) and e not in summed):
        is_either = listed.joiner == "or" and listed.sort in ("Player", "Place")
        is_said = listed.sort == "Player" and listed.joiner in ("or", "each")
        is_counted_out = listed not in described and any(
            is_call(e, "count", "number_of") for e in inside
        )
        if is_said or (is_counted_out and (is_either or listed.sort == "Player")):
            ways = (rewrite(node, partial(_swapped, listed, item)) for item in listed.items)
            return (nodes.AnyOf if is_either else nodes.AllOf)(tuple(ways), span=node.span)
    return node


def _swapped(old: nodes.Term, new: nodes.Term, item: Any) -> Any:
    return new if item == old else item
