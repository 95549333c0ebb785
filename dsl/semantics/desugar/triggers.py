"""Text whose event stands inside a noun phrase: 「出撃した全てのユニットは、…を得る」."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import again, is_every
from cardlang.syntax.idioms.rewriting import is_call, rewrite

from ..phrases import holds_any, unquoted

_REMARKS = (nodes.Note, nodes.Define, nodes.Limit)


def with_its_event(line: nodes.Ability) -> nodes.Ability:
    """It happens to each such card, every time. Text that only changes them is continuous."""
    inside = unquoted(line.effects)
    is_automatic = any(is_call(each, "automatic") for each in line.frame.notes)
    acts = any(isinstance(each, nodes.Do | nodes.Lasting) for each in inside)
    waits = any(isinstance(each, nodes.When | nodes.Instead) for each in inside)
    kinds = (nodes.Befalls, nodes.Happened) if is_automatic and not waits else (nodes.Befalls,)
    found = {(e, test) for e in inside if is_every(e) for test in e.where if type(test) in kinds}
    if len(found) != 1 or not acts or nodes.When in map(type, inside):
        return line
    ((cards, test),) = found
    each = replace(cards, where=tuple(e for e in cards.where if e is not test), quantity=None)
    event = _about(test.event, each)  # type: ignore[attr-defined]

    def awaiting(effects: nodes.Effects) -> nodes.Effects | None:
        first, rest = effects[0], effects[1:]
        is_outer = isinstance(first, nodes.If) and cards not in first.condition.walk()
        if isinstance(first, nodes.Scope) and (is_outer or getattr(first, "floating", False)):
            body = awaiting(first.body)
            return body and (replace(first, body=body), *rest)
        if cards not in first.walk() or isinstance(first, nodes.If):
            return None
        steps = tuple(e for e in effects if not isinstance(e, _REMARKS))
        body = rewrite(rewrite(steps, lambda e: again(each) if e == cards else e), _said_once)
        when = nodes.When((event,), not holds_any(first, nodes.Instead), body=body, span=test.span)
        return (when, *(e for e in effects if isinstance(e, _REMARKS)))

    is_for_a_while = getattr(line.effects[0], "floating", False)
    made = awaiting(line.effects) if is_automatic or is_for_a_while else None
    return replace(line, effects=made) if made else line


def _about(event: nodes.Pattern, cards: nodes.Select) -> nodes.Pattern:
    def filled(term: nodes.Term) -> nodes.Term:
        if isinstance(term, nodes.Select) and isinstance(term.source, nodes.It):
            return replace(term, source=cards)
        return cards if isinstance(term, nodes.It) else term

    return replace(event, args=tuple((role, filled(term)) for role, term in event.args))


def _said_once(item: Any) -> Any:
    return item.term if isinstance(item, nodes.Same) and isinstance(item.term, nodes.Same) else item
