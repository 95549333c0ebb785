"""Conditions that a later sentence puts on the whole effect."""

from __future__ import annotations

from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from .scope import Scope, perform, value


@perform.register
def _proviso(node: nodes.Proviso, scope: Scope) -> None:
    test = value(node.condition, scope.child(testing=True))
    gates = scope.unit.pack.spec.options.get("all_or_nothing")
    if not gates or scope.possible is None or scope.early(test) is None:
        raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))
    scope.require(test)
