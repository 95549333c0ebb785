"""Lexicon rows: a word's meaning, written as a call with particles where arguments go.

`deal_damage(に, を)` takes its target with に and its damage with を. `docs/extending.md` has
the notation. A row is parsed as a Python expression, and never run.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from cardlang.diagnostics.diagnostic import Span
from cardlang.runtime.core.printed import fold
from cardlang.runtime.core.registry import Registry
from cardlang.structs import replace, struct

from . import nodes
from .forms.terms import again
from .nodes import CALL_NODES, Node, Term
from .numerals import number
from .row_names import FORMS, NODE_TYPES
from .signatures import EVENT_ROLES, SORTS, Role, concepts_of, is_a, registry_in_force, signatures


class RowError(Exception):
    """A lexicon row that is not well-formed."""


class Misfit(Exception):
    """These arguments do not make this meaning."""


@dataclass(frozen=True, eq=False)
class Slot:
    particles: frozenset[str]
    """The empty one is a bare noun just before; `head` is the noun that a join modifies."""
    sorts: tuple[str, ...]
    optional: bool
    _taken: dict[str, bool] = field(default_factory=dict, init=False, repr=False)

    def takes(self, sort: str) -> bool:
        if (taken := self._taken.get(sort)) is None:
            taken = self._taken[sort] = any(is_a(sort, wanted) for wanted in self.sorts)
        return taken


@struct
class Filling:
    args: Mapping[Slot, Term]
    span: Span
    groups: tuple[str | None, ...] = ()
    partial: bool = False
    """For an event pattern: a role with no argument is left open."""


Builder = Callable[[Filling], Any]
_ABSENT: Any = object()
INFLECTIONS = {
    "can": {"potential": True, "negative": False},
    "cannot": {"potential": True, "negative": True},
    "does": {"past": False, "ongoing": False},
    "does_not": {"potential": False, "negative": True},
    "must": {"must": True},
    "did": {"past": True, "ongoing": False},
    "is_doing": {"ongoing": True},
}
"""Around a row, these keep it to such forms of its verb, whose meaning it then includes."""


class Row:
    registry: Registry | None = None
    """That of its game, if it names a plug-in's concept. Other rows serve every game."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.slots: list[Slot] = []
        self.concepts: list[str] = []
        """Every concept that it names, outermost first."""
        self.defaulted: list[Slot] = []
        """Slots that a topic fills before their default does."""
        self._named: dict[frozenset[str], Slot] = {}
        self.may_be_partial = False
        """It names an action, whose roles an event pattern can leave open."""
        self._dispensable: set[Slot] = set()
        try:
            tree = ast.parse(source, mode="eval").body
        except SyntaxError as error:
            raise RowError(f"{source}: {error.msg}") from None
        self.inflection = INFLECTIONS.get(_head(tree), {})
        tree = _first_argument(tree) if self.inflection else tree
        self._build = self._compile(tree, None, False)
        self.required = [slot for slot in self.slots if not slot.optional]
        self.essential = frozenset(self.required) - self._dispensable
        """Without any one of these it builds nothing, unless roles may be left open."""
        self.particles = frozenset(each for slot in self.slots for each in slot.particles)
        outer = _head(tree)
        meant = signatures().get(_head(_first_argument(tree))) if outer == "provided" else None
        is_plain = meant is not None and meant.kind in ("action", "predicate")
        reshapes = not self.concepts or (outer in FORMS and not is_plain)
        self.kind = "value" if reshapes else signatures()[self.concepts[0]].kind

    def build(self, filling: Filling) -> Any:
        if (made := self._build(filling)) is _ABSENT:
            raise Misfit
        return made

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """An unpickled row has only its source, until anything else is asked of it."""
            if "slots" in vars(self):
                raise AttributeError(name)
            self.__init__(self.source)
            return getattr(self, name)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.registry:
            return _own_row, (self.registry, self.source)
        return _unread, (self.source,)

    def _compile(self, node: ast.expr, role: Role | None, optional: bool) -> Builder:
        sorts = role.sorts if role else ("Any",)
        optional = optional or bool(role and role.optional)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            inner = self._compile(node.operand, None, optional)
            return lambda f: nodes.Not(_present(inner(f)), span=f.span)
        if isinstance(node, ast.Constant | ast.UnaryOp):
            constant = ast.literal_eval(node)
            if role is None:
                return lambda _: constant
            sort = "int" if type(constant) is int and "int" in sorts else sorts[0]
            return lambda f: nodes.Literal(constant, sort=sort, span=f.span)
        if isinstance(node, ast.List | ast.Tuple):
            items = [self._compile(item, None, optional) for item in node.elts]
            return lambda f: tuple(_present(item(f)) for item in items)
        if isinstance(node, ast.BoolOp):
            return self._either(node, role, optional)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            return self._call(node.func.id, node, optional)
        if isinstance(node, ast.Name) and node.id.isascii() and node.id not in ("_", "head"):
            return self._name(node.id, role)
        return self._slot(node, sorts, optional)

    def _either(self, node: ast.BoolOp, role: Role | None, optional: bool) -> Builder:
        if isinstance(node.op, ast.Or) and not isinstance(node.values[0], ast.Call | ast.UnaryOp):
            known = len(self.slots)
            given = self._compile(node.values[0], role, True)
            if ast.unparse(node.values[1]) != "unsaid()":
                self.defaulted += self.slots[known:]
            default = self._compile(node.values[1], role, False)
            self._dispensable.update(self.slots[known:])
            return lambda f: default(f) if (term := given(f)) is _ABSENT else term
        parts = [self._compile(part, None, optional) for part in node.values]
        kind = nodes.AnyOf if isinstance(node.op, ast.Or) else nodes.AllOf
        return lambda f: kind(tuple(_present(part(f)) for part in parts), span=f.span)

    def _name(self, name: str, role: Role | None) -> Builder:
        if name == "it":
            return lambda f: nodes.It(span=f.span)
        if name in ("X", "A", "B"):
            sort = role.sorts[0] if role and name != "X" else "int"
            return lambda f: nodes.Variable(name, sort=sort, span=f.span)
        if re.fullmatch(r"_\d", name):
            return lambda f: _group(f.groups[int(name[1]) - 1], role, f.span)
        raise RowError(f"{self.source}: {name} is not a particle")

    def _slot(self, node: ast.expr, sorts: tuple[str, ...], optional: bool) -> Builder:
        if isinstance(node, ast.Subscript):
            sorts, node = tuple(_names(node.slice)), node.value
        particles = frozenset("" if name == "_" else name for name in _names(node))
        known = particles in self._named
        if not known:
            self._named[particles] = Slot(particles, sorts, optional)
            self.slots.append(self._named[particles])
        slot = self._named[particles]
        if known:  # A slot named twice stands for the same things both times.
            return lambda f: again(f.args[slot]) if slot in f.args else _ABSENT
        return lambda f: f.args.get(slot, _ABSENT)

    def _call(self, name: str, node: ast.Call, optional: bool) -> Builder:
        if name in signatures():
            return self._concept(name, node, optional)
        if name in SORTS and name not in NODE_TYPES:
            cast = self._compile(node.args[0], Role(name, (name,), False, False), optional)
            return lambda f: term if (term := cast(f)) is _ABSENT else replace(term, sort=name)
        args = [self._compile(arg, None, optional) for arg in node.args]
        known = len(self.slots)
        named = {str(each.arg): self._compile(each.value, None, optional) for each in node.keywords}
        self._dispensable.update(self.slots[known:])
        make = FORMS.get(name) or NODE_TYPES.get(name)
        if make is None:
            raise RowError(f"{self.source}: there is no concept {name}")

        def build(filling: Filling) -> Any:
            given = [arg(filling) for arg in args]
            for each in given:
                if each is _ABSENT:
                    return _ABSENT
            more = {
                key: item for key, arg in named.items() if (item := arg(filling)) is not _ABSENT
            }
            made = make(*given, **more)
            if made is None:
                raise Misfit
            fresh = isinstance(made, Node) and made.span == (0, 0)
            return replace(made, span=filling.span) if fresh else made

        return build

    def _concept(self, name: str, node: ast.Call, optional: bool) -> Builder:
        signature = signatures()[name]
        self.concepts.append(name)
        given = dict(zip(signature.roles, node.args, strict=False))
        given |= {str(each.arg): each.value for each in node.keywords}
        roles = signature.roles | (EVENT_ROLES if signature.kind == "action" else {})
        if len(node.args) > len(signature.roles) or not given.keys() <= roles.keys():
            raise RowError(f"{self.source}: {name} takes {', '.join(signature.roles)}")
        parts = []
        for role in (each for each in roles.values() if each.name in given):
            known = len(self.slots)
            parts.append(
                (role, self._compile(given[role.name], role, optional), self.slots[known:])
            )
        make, acts = CALL_NODES[signature.kind], signature.kind == "action"
        self.may_be_partial |= acts
        sort = signature.sort if make is nodes.Apply else None

        def build(filling: Filling) -> Any:
            args = []
            for role, part, slots in parts:
                term = part(filling)
                if term is not _ABSENT:
                    args.append((role.name, term))
                elif not filling.args.keys().isdisjoint(slots):
                    raise Misfit  # To leave the role open would drop a phrase.
                elif not (role.optional or (filling.partial and acts)):
                    return _ABSENT
            if not args and signature.trait("never_bare"):
                return _ABSENT
            if sort is None:
                return make(name, tuple(args), span=filling.span)
            return make(name, tuple(args), span=filling.span, sort=sort)

        return build


_ROWS: dict[str, Row] = {}


def row(source: str) -> Row:
    registry = registry_in_force()
    if any(name in source for each in registry.plugins for name in each.concepts()):
        return _own_row(registry, source)
    return _ROWS.get(source) or _ROWS.setdefault(source, Row(source))


@cache
def _own_row(registry: Registry, source: str) -> Row:
    with concepts_of(registry):
        made = Row(source)
    made.registry = registry
    return made


def _unread(source: str) -> Row:
    made = object.__new__(Row)
    made.source = source
    return _ROWS.setdefault(source, made)


def _head(node: ast.expr) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def _first_argument(node: ast.expr) -> ast.expr:
    if not (isinstance(node, ast.Call) and node.args):
        raise RowError(f"{ast.unparse(node)} lacks its meaning")
    return node.args[0]


def _group(text: str | None, role: Role | None, span: Span) -> Any:
    """What a pattern's group caught: a number if its role takes one, else text."""
    if text is None:
        return _ABSENT
    for sort in role.sorts if role else ("int",):
        if getattr(SORTS.get(sort), "__supertype__", SORTS.get(sort)) is int:
            term = (
                nodes.Literal(None, sort=sort, span=span)
                if text == "*"
                else number(text, span, sort)
            )
            if term is None:
                raise Misfit
            return term
    return nodes.Literal(fold(text), sort=role.sorts[0] if role else "str", span=span)


def _present(item: Any) -> Any:
    if item is _ABSENT:
        raise Misfit
    return item


def _names(node: ast.expr) -> list[str]:
    if isinstance(node, ast.BinOp):
        return _names(node.left) + _names(node.right)
    if isinstance(node, ast.Name):
        return [node.id]
    raise RowError(f"{ast.unparse(node)} is not a particle")
