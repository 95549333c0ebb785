"""Where effects are all or nothing, 「上のカード3枚」 needs a pile that holds three.

Looking and revealing make do with fewer.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardlang.codegen.program import CTX, Expr, call
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import ONE, restrict
from cardlang.syntax.idioms.rewriting import make, rewrite

from .alternatives import one_place
from .scope import Scope, value
from .selections import location


def _counts(node: nodes.Do, scope: Scope) -> dict[str, nodes.Term]:
    """The count of each role that takes a set number of cards from the end of a pile."""
    strict = scope.unit.pack.spec.options.get("all_or_nothing")
    if not strict or scope.paying or scope.utmost or node.concept in ("look_at", "reveal"):
        return {}
    counts = {}
    for role, term in node.args:
        if isinstance(term, nodes.Select) and term.quantity and not term.quantity.picked:
            where, least = location(term), term.quantity.least
            if where and where.args[1][1].sort == "End" and least and least == term.quantity.most:
                counts[role] = least
    return counts


def from_piles_that_suffice(node: nodes.Do, scope: Scope) -> nodes.Do:
    """In 「本国、または捨て山の上のカード3枚」 only such a pile can be picked."""
    args = dict(node.args)
    for role, least in _counts(node, scope).items():
        args[role] = _narrowed(args[role], least)
    return replace(node, args=tuple(args.items()))


def _narrowed(cards: nodes.Term, least: nodes.Term) -> nodes.Term:
    def change(item: Any) -> Any:
        pile = one_place(item) if isinstance(item, nodes.Listing) else item
        if pile is item or not isinstance(pile, nodes.Select):
            return item
        size = make("count", item, things=nodes.It(span=item.span))
        bound = make("Bound", item, least=least)
        return restrict(pile, make("compares", item, number=size, bound=bound))

    either = any(isinstance(each, nodes.Listing) for each in cards.walk())
    return rewrite(cards, change) if either else cards


def require_whole_counts(node: nodes.Do, args: Mapping[str, Expr], scope: Scope) -> None:
    for role, least in _counts(node, scope).items():
        if least != ONE:
            scope.require(call("core.declarations.enough", CTX, args[role], value(least, scope)))
