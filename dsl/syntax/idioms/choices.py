"""A ban on 「A1枚、またはB1枚」 is about one card, picked among both."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr

from .. import nodes
from ..forms.terms import ONE
from .rewriting import rewrite

ABOUT = ("Forbid",)


def _one_of(item: Any) -> Any:
    if not isinstance(item, nodes.Listing) or item.joiner != "or":
        return item
    counts = [getattr(each, "quantity", None) for each in item.items]
    if not any(count and not count.every for count in counts):
        return item
    if any(count != nodes.Quantity(ONE, ONE) for count in counts):
        raise Fault(
            "unsupported", item.span, tr("a choice between counted things cannot stand here")
        )
    kinds: Any = item.items
    pool = replace(item, joiner="and", items=tuple(replace(each, quantity=None) for each in kinds))
    return nodes.Select(pool, quantity=counts[0], sort=item.sort, span=item.span)


def _change(item: Any) -> Any:
    if not isinstance(item, nodes.Forbid):
        return item
    args = tuple((role, _one_of(term)) for role, term in item.event.args)
    return replace(item, event=replace(item.event, args=args))


def reshape(ability: nodes.Ability) -> nodes.Ability:
    return rewrite(ability, _change)
