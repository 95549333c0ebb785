"""One of two courses, by a condition that is read once."""

from __future__ import annotations

from ..parsing.chinese_cases import Cases
from ..program import Branch
from .scope import Scope, perform, perform_all, value


@perform.register
def _cases(node: Cases, scope: Scope) -> None:
    test = value(node.condition, scope.child(testing=True))
    branch = Branch(test, comment=scope.quote(node.condition))
    scope.emit(branch)
    for effects, block in ((node.then, branch.body), (node.otherwise, branch.otherwise)):
        perform_all(effects, scope.apart(block=block, possible=None, declares=None))
