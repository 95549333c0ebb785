"""Refuses terms of a play that would change nothing."""

from __future__ import annotations

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from .scope import Unit
from .validation import VALIDATIONS


def _changes_what_is_no_cost(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    costs = unit.pack.spec.mechanics.get("card_play", {}).get("cost_fields", ())
    for node in (each for line in lines for each in line.walk()):
        cost = node.get("cost") if isinstance(node, nodes.Change) else None
        field = cost.get("field") if isinstance(cost, nodes.Apply) else None
        if isinstance(cost, nodes.Apply) and isinstance(field, nodes.Literal):
            if field.value not in costs or getattr(cost.get("bound"), "sort", "") == "Bound":
                message = tr("{text} is not a cost to play for", text=unit.quote(cost.span))
                raise Fault("meaningless", cost.span, message)


VALIDATIONS.append(_changes_what_is_no_cost)
