"""「対象」 and 「対象2」: references to what an ability has picked, by its place in the text."""

from __future__ import annotations

from cardlang.codegen.program import Expr
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.signatures import is_a

from .scope import Mention, Scope, value
from .selections import _is_unseen


@value.register
def _picked(node: nodes.Picked, scope: Scope) -> Expr:
    picks = _picks(node, scope)
    if isinstance(node.number, nodes.Literal):
        found = picks[node.number.value - 1 : node.number.value]
    else:
        found = [each for each in picks if is_a(each.term.sort, node.sort)]
        found = [each for each in found if _is_target(each, scope)] or found
    text = scope.quote(node)
    if len(found) > 1:
        message = tr("{text} could be any of several things", text=text)
        raise scope.fault("ambiguous", node, message, tr("number it, counting from 1"))
    if not found or not is_a(found[0].term.sort, node.sort):
        raise scope.fault(
            "unbound", node, tr("nothing earlier is what {text} refers to", text=text)
        )
    return scope.recall(found[0])


def _picks(node: nodes.Picked, scope: Scope) -> list[Mention]:
    """The counted and 全ての phrases so far, in the order in which the text ends them."""
    counted = (
        mention
        for (span, term), mention in scope.named.items()
        if isinstance(term, nodes.Select) and term.quantity and span.end <= node.span.start
    )
    return sorted(counted, key=lambda each: each.at)


def _is_target(mention: Mention, scope: Scope) -> bool:
    return isinstance(mention.term, nodes.Select) and not _is_unseen(mention.term, scope)
