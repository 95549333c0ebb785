"""X is fixed on play. Where the cost is meant to count toward it, it is read again once paid."""

from __future__ import annotations

from collections.abc import Iterable

from cardlang.codegen.program import Constant, Expr, Name, Referent, Statement, Step, call
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from .scope import Scope, value


def count_after_paying(
    ability: nodes.Ability,
    notes: Iterable[nodes.Note],
    scope: Scope,
    declares: list[Expr],
    payment: list[Statement],
    extra: list[Statement],
) -> None:
    """If a note says so, or the cost adds to the coins that X counts. No pick may need X."""
    defined = scope.facts.definitions.get("X")
    asking: list[tuple[nodes.Node, list[Statement]]] = [
        (each, payment) for each in notes if each.concept == "counts_after_paying"
    ]
    costs = [*ability.frame.costs, *(ability.effects[:1] if extra else ())]
    if defined and extra and _adds_coins(costs[-1]) and _counts_coins(defined):
        asking.append((defined, extra))
    for node, block in asking:
        paid = (each for cost in costs for each in cost.walk())
        needed = any(Referent("X") in each.walk() for each in declares)
        if not defined or needed or any(isinstance(each, nodes.Variable) for each in paid):
            raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))
        read = value(defined.variable, scope.child(block=None, variables=set()))
        block.append(Step(call(Name("max"), read, Constant(0)), "X", scope.quote(node)))


def _adds_coins(cost: nodes.Node) -> bool:
    return any(isinstance(each, nodes.Do) and each.concept == "give_coins" for each in cost.walk())


def _counts_coins(definition: nodes.Node) -> bool:
    return any(isinstance(each, nodes.Select) and each.sort == "Coin" for each in definition.walk())
