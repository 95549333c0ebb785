"""A condition on several things: each one's own, or refused, but never one answer for them all."""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.diagnostics.messages import tr
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import is_every
from cardlang.syntax.idioms.rewriting import plain
from cardlang.syntax.signatures import signatures

from .antecedents import is_plural, is_several
from .scope import Scope


def of_each(node: nodes.Condition, scope: Scope) -> tuple[nodes.Select, nodes.Condition] | None:
    """In 「全てのAは、…場合」, the A and what each of them is asked."""
    if scope.it is not None:
        return None
    for term in (plain(term) for call in _calls(node) for _, term in call.args):
        if is_every(term) and term in scope.facts.shared and (term.span, term) not in scope.named:
            return term, _of_it(node, term)
    return None


def check_is_about_one(node: nodes.Holds, scope: Scope) -> None:
    """After 「カード3枚を表にする」, 「そのカードがユニットの場合」 has no one answer."""
    signature = signatures()[node.concept]
    if scope.it is not None or not node.args or signature.trait("existence"):
        return
    role, term = node.args[0][0], plain(node.args[0][1])
    if term is None or term.sort != "Card" or signature.roles[role].many:
        return
    is_reused = term in scope.facts.shared or (term.span, term) in scope.named
    refers_to_several = isinstance(term, nodes.Ref) and is_several(term, scope, acted_on=True)
    if refers_to_several or (is_reused and is_plural(term)):
        raise scope.unsupported(term, tr("{text} must be one thing here", text=scope.quote(term)))


def _calls(node: nodes.Node) -> Iterator[nodes.Call]:
    if isinstance(node, nodes.Call):
        yield node
    elif isinstance(node, nodes.Not):
        yield from _calls(node.condition)
    elif isinstance(node, nodes.Happened):
        yield node.event
    elif isinstance(node, nodes.AnyOf | nodes.AllOf):
        for each in node.conditions:
            yield from _calls(each)


def _of_it(node: nodes.Condition, topic: nodes.Select) -> nodes.Condition:
    def args(call: nodes.Call) -> tuple[tuple[str, nodes.Term], ...]:
        return tuple((role, nodes.It() if plain(t) == topic else t) for role, t in call.args)

    if isinstance(node, nodes.Holds):
        return replace(node, args=args(node))
    if isinstance(node, nodes.Not):
        return replace(node, condition=_of_it(node.condition, topic))
    if isinstance(node, nodes.Happened):
        return replace(node, event=replace(node.event, args=args(node.event)))
    if isinstance(node, nodes.AnyOf | nodes.AllOf):
        return replace(node, conditions=tuple(_of_it(each, topic) for each in node.conditions))
    return node
