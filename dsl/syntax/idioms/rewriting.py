"""Copying a tree with parts swapped."""

from __future__ import annotations

from collections.abc import Callable
from operator import is_not
from typing import Any, TypeVar

from cardlang.structs import replace

from .. import nodes
from ..nodes import CALL_NODES
from ..signatures import signatures

N = TypeVar("N")
C = TypeVar("C", bound=nodes.Call | nodes.KeywordUse)


def rewrite(item: N, change: Callable[[Any], Any]) -> N:
    """Apply `change` to each node and each run of effects, innermost first. Quotes are left."""
    made: Any = item
    if type(made) is tuple:
        parts = [each if type(each) is str else rewrite(each, change) for each in made]
        made = tuple(parts) if any(map(is_not, parts, made)) else made
        return change(made) if made and isinstance(made[0], nodes.Effect) else made  # type: ignore[no-any-return]
    if not (isinstance(made, nodes.Node) and made._is_own):
        return item
    changed = {}
    for name in made._branches:
        if (part := getattr(made, name)) and (new := rewrite(part, change)) is not part:
            changed[name] = new
    return change(replace(made, **changed) if changed else made)  # type: ignore[no-any-return]


def is_call(node: object, *concepts: str) -> bool:
    return isinstance(node, nodes.Call) and node.concept in concepts


def plain(term: nodes.Term | None) -> nodes.Term | None:
    return term.term if isinstance(term, nodes.Same) else term


def make(concept: str, at: nodes.Node, **args: nodes.Term) -> Any:
    """A call of a concept, of the node class that its kind has."""
    signature = signatures()[concept]
    extra = {"sort": signature.sort} if signature.sort else {}
    return CALL_NODES[signature.kind](concept, tuple(args.items()), span=at.span, **extra)


def literal(value: object, sort: str = "str") -> nodes.Literal:
    return nodes.Literal(value, sort=sort)


def with_args(call: C, **args: nodes.Term) -> C:
    """With these roles filled, in place of what filled them."""
    return replace(call, args=tuple((dict(call.args) | args).items()))


def by_this_use(event: nodes.Pattern) -> nodes.Happened:
    """It has happened, by an earlier step of the effect that asks."""
    cause = nodes.Apply("ThisUse", sort="ThisUse")
    return nodes.Happened(with_args(event, cause=cause), span=event.span)
