"""Text about deck building, which holds before a match and so cannot be an effect."""

from __future__ import annotations

from dataclasses import replace

from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from .scope import Scope, perform

_THIS = nodes.Apply("this", sort="Card")


@perform.register
def _building(node: nodes.Building, scope: Scope) -> None:
    if not scope.static:
        message = tr("{text} is about building a deck, not an effect", text=scope.quote(node))
        raise scope.fault("unsupported", node, message, tr("write it as continuous text"))
    limit = node.limit
    (_, subject), *rest = limit.args
    subject = subject.term if isinstance(subject, nodes.Same) else subject
    if limit.concept == "limit_total" and _is_own_name(subject):
        this = replace(_THIS, span=subject.span)
        limit = replace(limit, concept="limit_copies", args=(("card", this), *rest))
    perform(limit, scope)


def _is_own_name(term: nodes.Term) -> bool:
    """「このカード」 and 「この名称のカード」 both speak of its copies."""
    namesake = nodes.Holds("shares_name", (("card", nodes.It()), ("other", _THIS)))
    if isinstance(term, nodes.Select):
        return (*term.kind, *term.where) == (namesake,)
    return term == _THIS
