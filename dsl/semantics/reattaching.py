"""「Aを抜き出し、Bにセットする」 is one step, so that A is not taken out with nowhere to go.

And 「別の」 before B means other than the host of A.
"""

from __future__ import annotations

from typing import Any, TypeGuard

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import branches, replace
from cardlang.syntax import nodes


def reattached(effects: nodes.Effects) -> nodes.Effects:
    made: nodes.Effects = _joined(effects)
    for node in (each for effect in made for each in effect.walk()):
        if _says_another(node) and not isinstance(node.get("card"), nodes.Same):
            raise Fault("unbound", node.span, tr("nothing says what this is other than"))
    return made


def _joined(item: Any) -> Any:
    """The node, or nodes, with each such pair of steps made one."""
    if isinstance(item, nodes.Effect):
        return replace(item, **{name: _joined(part) for name, part in branches(item)})
    if not isinstance(item, tuple):
        return item
    steps: list[Any] = []
    for step in map(_joined, item):
        taken = steps[-1].get("cards") if steps and _is(steps[-1], "set_aside") else None
        if taken and _is(step, "attach") and _unwrapped(step.get("card")) == _unwrapped(taken):
            args = (("card", taken), ("host", step.get("host")))
            step = nodes.Do("attach_anew", args, span=steps.pop().span.to(step.span))
        steps.append(_with_new_host(step) if _is(step, "attach", "attach_anew") else step)
    return tuple(steps)


def _says_another(node: object) -> TypeGuard[nodes.Holds]:
    return isinstance(node, nodes.Holds) and node.concept == "is_new_host"


def _with_new_host(step: nodes.Do) -> nodes.Do:
    card, host = _unwrapped(step.get("card")), step.get("host")
    if not (card and isinstance(host, nodes.Select) and any(map(_says_another, host.where))):
        return step
    same = ("card", nodes.Same(card, sort=card.sort, span=card.span))
    where = (replace(c, args=(c.args[0], same)) if _says_another(c) else c for c in host.where)
    args = dict(step.args) | {"host": replace(host, where=tuple(where))}
    return replace(step, args=tuple(args.items()))


def _is(step: object, *concepts: str) -> bool:
    return isinstance(step, nodes.Do) and step.concept in concepts


def _unwrapped(term: nodes.Term | None) -> nodes.Term | None:
    return term.term if isinstance(term, nodes.Same) else term
