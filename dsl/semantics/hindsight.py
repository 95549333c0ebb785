"""「この効果で…される場合」, after the step that does it, asks what that step did.

As a delayed trigger it would begin to wait when its event was already over.
"""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, make, rewrite


def with_hindsight(ability: nodes.Ability) -> nodes.Ability:
    inside = list(ability.walk())
    if not any(is_call(each, "ThisEffect") for each in inside):
        return ability
    steps = [each for each in inside if isinstance(each, nodes.Do)]

    def looking_back(node: Any) -> Any:
        if not isinstance(node, nodes.When) or node.every or len(node.events) != 1:
            return node
        (event,) = node.events
        cause = event.get("cause")
        done = any(s.concept == event.concept and s.span.end <= node.span.start for s in steps)
        if cause is None or not (done and is_call(cause, "ThisEffect")):
            return node
        args = dict(event.args) | {"cause": make("ThisUse", cause)}
        happened = nodes.Happened(replace(event, args=tuple(args.items())), span=event.span)
        return nodes.If(happened, body=node.body, span=node.span)

    return rewrite(ability, looking_back)
