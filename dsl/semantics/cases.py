"""One of two courses, by a condition that is read once."""

from __future__ import annotations

from cardlang.codegen.program import Branch, Expr, Name, call
from cardlang.diagnostics.messages import tr
from cardlang.structs import struct
from cardlang.syntax import nodes
from cardlang.syntax.cases import Cases
from cardlang.syntax.idioms.courses import ByCase, While

from .lasting import _fix_subjects, keep
from .scope import Scope, perform, perform_all, value
from .terms import invoke


@perform.register
def _cases(node: Cases, scope: Scope) -> None:
    test = value(node.condition, scope.child(testing=True))
    branch = Branch(test, comment=scope.quote(node.condition))
    scope.emit(branch)
    for effects, block in ((node.then, branch.body), (node.otherwise, branch.otherwise)):
        perform_all(effects, scope.apart(block=block, possible=None, declares=None))


@value.register
def _by_case(node: ByCase, scope: Scope) -> Expr:
    test = call(Name("bool"), value(node.condition, scope.apart(block=None, testing=True)))
    amounts = {"then": value(node.then, scope), "otherwise": value(node.otherwise, scope)}
    return invoke("by_case", {"test": test} | amounts)


@perform.register
def _while(node: While, scope: Scope) -> None:
    """In an effect that resolves, the condition is read afresh for as long as the effect lasts."""
    tested = nodes.If(node.condition, body=node.body, span=node.span)
    if scope.static:
        perform(tested, scope)
        return
    if not all(isinstance(each, nodes.Change | nodes.Forbid) for each in node.body):
        raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))
    if scope.lasting is None:
        message = tr("this does not say how long it lasts at most")
        raise scope.fault("unsupported", node, message, tr("add ターン終了時まで"))
    for each in node.body:
        _fix_subjects(each, scope)
    keep(Unsettled(body=(tested,), span=node.span), scope)


@struct
class Unsettled(nodes.Scope):
    """Text that is to last, and of which nothing more is to be picked beforehand."""


@perform.register
def _unsettled(node: Unsettled, scope: Scope) -> None:
    perform_all(node.body, scope)
