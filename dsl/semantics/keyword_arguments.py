"""A keyword's arguments, checked against what its clauses do with them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from weakref import WeakKeyDictionary

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.idioms.plays import for_each_x
from cardlang.syntax.parser import Parser
from cardlang.syntax.signatures import SORTS, Signature, is_a, signatures

from .scope import Unit
from .validation import VALIDATIONS

Use = tuple[str, Signature, str]
"""A parameter, a concept that a clause gives it to, and the role that it fills."""
_USES: WeakKeyDictionary[Parser, dict[str, list[Use]]] = WeakKeyDictionary()


def _uses(unit: Unit, keyword: str) -> Iterator[Use]:
    for clause in unit.pack.clauses:
        if clause.keyword and clause.keyword.name == keyword:
            lines = unit.pack.parser.parse(clause.cell.value, clause.body)
            for call in (n for line in lines for n in line.walk() if isinstance(n, nodes.Call)):
                for role, term in call.args:
                    if (
                        isinstance(term, nodes.Variable)
                        and role in signatures()[call.concept].roles
                    ):
                        yield term.name, signatures()[call.concept], role


def _known_uses(unit: Unit, keyword: str) -> list[Use]:
    known = _USES.setdefault(unit.pack.parser, {})
    if keyword not in known:
        known[keyword] = list(_uses(unit, keyword))
    return known[keyword]


def _fits(term: nodes.Term, signature: Signature, role: str) -> bool:
    if signature.trait("pays"):
        lines = term.lines if isinstance(term, nodes.Quoted) else ()
        return bool(lines) and all(
            isinstance(line, nodes.Ability) and line.frame == nodes.Frame() for line in lines
        )
    sorts = signature.roles[role].sorts
    plain = (getattr(SORTS.get(sort), "__supertype__", None) for sort in sorts)
    return any(is_a(term.sort, sort) for sort in sorts) or SORTS.get(term.sort) in plain


def _has_an_argument_of_another_sort(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    for use in (n for line in lines for n in line.walk() if isinstance(n, nodes.KeywordUse)):
        for name, term in use.args:
            if name == "A" or (term.sort == "int" and isinstance(term, nodes.Variable)):
                continue
            for parameter, signature, role in _known_uses(unit, use.name):
                checked = name == "X" or signature.trait("pays")
                if parameter == name and checked and not _fits(term, signature, role):
                    text = unit.quote(term.span)
                    message = tr("{keyword} cannot take {text}", keyword=use.name, text=text)
                    raise Fault("keyword-argument", term.span, message)


VALIDATIONS.append(_has_an_argument_of_another_sort)


def as_payments(lines: tuple[nodes.Line, ...], unit: Unit) -> tuple[tuple[nodes.Line, ...], bool]:
    """Text that a keyword makes a player pay is checked as a cost. Also says if it has an X."""
    made: list[nodes.Line] = []
    variable = False
    for line in lines:
        payload = dict(line.args).get("B") if isinstance(line, nodes.KeywordUse) else None
        if isinstance(line, nodes.KeywordUse) and isinstance(payload, nodes.Quoted):
            paid = (use for use in _known_uses(unit, line.name) if use[1].trait("pays"))
            if any(_fits(payload, signature, role) for _, signature, role in paid):
                variable |= any(isinstance(each, nodes.Variable) for each in payload.walk())
                line = replace(line, args=tuple((n, _as_payment(t)) for n, t in line.args))
        made.append(line)
    return tuple(made), variable


def _as_payment(term: nodes.Term) -> nodes.Term:
    if isinstance(term, nodes.Quoted):
        abilities = (line for line in term.lines if isinstance(line, nodes.Ability))
        costs = (
            replace(each, frame=nodes.Frame(costs=each.effects, span=each.span), effects=())
            for each in abilities
        )
        return replace(term, lines=tuple(costs))
    return for_each_x(term) or term
