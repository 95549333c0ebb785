"""Refuses a keyword's argument if its clauses could make nothing of it."""

from __future__ import annotations

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from .. import nodes
from ..diagnostics import Fault
from ..messages import tr
from ..parsing.parser import Parser
from ..signatures import SORTS, Signature, is_a, signatures
from ..validation import VALIDATIONS
from .scope import Unit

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
    known = _USES.setdefault(unit.pack.parser, {})
    for use in (n for line in lines for n in line.walk() if isinstance(n, nodes.KeywordUse)):
        for name, term in use.args:
            if name == "A" or (term.sort == "int" and isinstance(term, nodes.Variable)):
                continue
            if use.name not in known:
                known[use.name] = list(_uses(unit, use.name))
            for parameter, signature, role in known[use.name]:
                checked = name == "X" or signature.trait("pays")
                if parameter == name and checked and not _fits(term, signature, role):
                    text = unit.quote(term.span)
                    message = tr("{keyword} cannot take {text}", keyword=use.name, text=text)
                    raise Fault("keyword-argument", term.span, message)


VALIDATIONS.append(_has_an_argument_of_another_sort)
