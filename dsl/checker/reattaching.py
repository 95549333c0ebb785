"""「Aを抜き出し、Bにセットする」 is one step, so that A is not taken out with nowhere to go."""

from __future__ import annotations

from typing import Any

from .. import nodes
from ..structs import branches, replace


def reattached(item: Any) -> Any:
    """The node, or nodes, with each such pair of steps made one."""
    if isinstance(item, nodes.Effect):
        return replace(item, **{name: reattached(part) for name, part in branches(item)})
    if not isinstance(item, tuple):
        return item
    steps: list[Any] = []
    for step in map(reattached, item):
        taken = steps[-1].get("cards") if steps and _is(steps[-1], "set_aside") else None
        if taken and _is(step, "attach") and _unwrapped(step.get("card")) == _unwrapped(taken):
            args = (("card", taken), ("host", step.get("host")))
            step = nodes.Do("attach_anew", args, span=steps.pop().span.to(step.span))
        steps.append(step)
    return tuple(steps)


def _is(step: object, concept: str) -> bool:
    return isinstance(step, nodes.Do) and step.concept == concept


def _unwrapped(term: nodes.Term | None) -> nodes.Term | None:
    return term.term if isinstance(term, nodes.Same) else term
