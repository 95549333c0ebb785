"""A rank changes for good, so 「位阶+1」 with no duration is a rise and no modifier."""

from __future__ import annotations

from dataclasses import replace

from cardlang.syntax import nodes

from .scope import Scope


def as_rank_change(node: nodes.Change, scope: Scope) -> nodes.Do | None:
    ranks = scope.unit.pack.spec.mechanics.get("ranks")
    card = node.get("thing")
    if not ranks or scope.static or scope.lasting or card is None or card.sort != "Card":
        return None
    given = node.get("adjustment") or node
    field = given.get("field") if isinstance(given, nodes.Call) else None
    if not (isinstance(given, nodes.Call) and getattr(field, "value", None) == ranks["field"]):
        return None
    if node.concept == "set_number":
        return nodes.Do("set_rank", (("card", card), ("rank", node.args[-1][1])), span=node.span)
    steps = given.get("by")
    if node.concept != "adjust" or steps is None:
        return None
    concept = "raise_rank"
    if isinstance(steps, nodes.Apply) and steps.concept == "negative":
        concept, steps = "drop_rank", steps.args[0][1]
    elif isinstance(steps, nodes.Literal) and steps.value < 0:
        concept, steps = "drop_rank", replace(steps, value=-steps.value)
    return nodes.Do(concept, (("card", card), ("steps", steps)), span=node.span)
