"""Optional text that waits for a condition also waits until it can be done."""

from __future__ import annotations

from cardlang.codegen.program import (
    Branch,
    Expr,
    Filter,
    Loop,
    Name,
    Operation,
    Statement,
    Wait,
    call,
    join,
)

from .scope import Scope


def can_be_offered(body: list[Statement], scope: Scope) -> list[Expr]:
    """The tests that stand between the start of an offer's body and its question."""
    first = next((each for each in body if isinstance(each, Branch | Loop)), None)
    if first is None:
        return []
    if isinstance(first, Loop):
        inner = join("and", can_be_offered(first.body, scope))
        players = scope.early(first.source)
        return [call(Name("any"), Filter(first.variable, players, item=inner))] if players else []
    test = first.test
    parts = test.operands if isinstance(test, Operation) and test.operator == "and" else (test,)
    known = (scope.early(each) for each in parts if not isinstance(each, Wait))
    tests = [each for each in known if each]
    return tests if isinstance(parts[-1], Wait) else tests + can_be_offered(first.body, scope)
