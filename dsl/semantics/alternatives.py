"""Lists with または that stand for one pick among everything that they list."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import Any

from cardlang.diagnostics.diagnostic import Span
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import ONE
from cardlang.syntax.signatures import is_a


def one_among(term: nodes.Term) -> nodes.Term:
    """「敵軍本国、または敵軍ユニット1枚」 is one target."""
    if not isinstance(term, nodes.Listing) or term.joiner != "or":
        return term
    picks = [item.quantity for item in term.items if isinstance(item, nodes.Select)]
    single = all(each and (each.least, each.most) == (ONE, ONE) for each in picks)
    places = all(
        is_a(item.sort, "Place") for item in term.items if not isinstance(item, nodes.Select)
    )
    ends = any(isinstance(n, nodes.Term) and n.sort == "End" for n in term.walk())
    if (
        not (picks and single and places)
        or ends
        or len({each.picked for each in picks if each}) > 1
    ):
        return term
    items = tuple(
        replace(i, quantity=None) if isinstance(i, nodes.Select) else i for i in term.items
    )
    source = replace(term, joiner="list", items=items)
    return nodes.Select(source, quantity=picks[0], sort=term.sort, span=term.span)


def one_place(node: Any) -> Any:
    """In 「本国、または捨て山の上のカード」 the player picks the pile."""
    if isinstance(node, nodes.Listing) and node.joiner == "or" and is_a(node.sort, "Place"):
        quantity = nodes.Quantity(ONE, ONE, picked="chosen")
        source = replace(node, joiner="list")
        return nodes.Select(source, quantity=quantity, sort=node.sort, span=node.span)
    if isinstance(node, tuple) and not isinstance(node, Span):
        return tuple(map(one_place, node))
    if isinstance(node, nodes.Apply):
        return replace(
            node, **{each.name: one_place(getattr(node, each.name)) for each in fields(node)}
        )
    return node
