"""Lowers terms, conditions and tests of events."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from cardlang.semantics import meaning as m
from cardlang.semantics.normal_forms import IN_PLAY, ONE, is_many, items_of, own_nodes
from cardlang.structs import replace
from cardlang.syntax.signatures import EVENT_ROLES, SORTS, is_a, is_thing, signatures

from . import program as p
from .program import CTX, Constant, Expr, Name, call, join
from .unit import Unit, fresh

_CIRCUMSTANCES = {"cause": "caused_by", "where": "took_place_in", "during": "took_place_during"}


def invoke(concept: str, args: Mapping[str, Expr], method: str = "", **more: Expr) -> p.Invoke:
    """Required roles go by position, and optional ones by name where that is clearer."""
    signature = signatures()[concept]
    given: list[Expr] = [] if signature.kind == "value" else [CTX]
    named: dict[str, Expr] = {}
    skipped = False
    for role in signature.roles.values():
        skipped = skipped or role.name not in args or (role.optional and signature.kind == "action")
        if role.name in args and (skipped or (role.optional and concept == "Bound")):
            named[role.name] = args[role.name]
        elif role.name in args:
            given.append(args[role.name])
    return call(concept_named(concept, method), *given, **named, **more)


def concept_named(concept: str, method: str = "") -> Name:
    """A built-in one is imported. A plug-in's is in the module's registry."""
    module, member = signatures()[concept].module, f".{method}" if method else ""
    return Name(concept + member, module) if module else Name(f'REGISTRY["{concept}"]{member}')


def stem_for(term: m.Term, several: bool) -> str:
    kinds: Any = getattr(term, "types", ())
    stem = str(kinds[0].value).lower() if len(kinds) == 1 else ""
    stem = stem if re.fullmatch(r"[a-z]+", stem) else term.sort.lower() or "value"
    return stem + "s" if several or stem in ("class", "pass", "global", "host", "cell") else stem


@dataclass
class Expressions:
    """Of one ability."""

    unit: Unit
    lower_lines: Callable[[tuple[m.Line, ...], Unit], list[Expr]]
    labels: dict[m.Label, Expr] = field(default_factory=dict)
    definitions: dict[m.Label, m.Term] = field(default_factory=dict)
    taken: set[str] = field(default_factory=set)
    candidates: tuple[Expr, ...] = ()

    def name(self, label: m.Label, stem: str) -> str:
        name = label.name if isinstance(label.name, str) else fresh(stem, self.taken)
        self.labels[label] = p.Referent(name)
        return name

    def of(self, node: Any) -> Expr:
        match node:
            case m.Value():
                return Constant(node.value)
            case m.Label():
                return p.Referent(node.name) if type(node.name) is str else self.labels[node]
            case m.It():
                return self.candidates[-1 - node.outer]
            case m.Holds("exists"):
                return call(Name("bool"), self.many(node.subject))
            case m.Apply() | m.Holds():
                return self._call(node)
            case m.Select():
                return self._select(node)
            case m.Listing():
                return self._listing(node)
            case m.Not():
                return p.Operation("not", (self.of(node.condition),))
            case m.AllOf() | m.AnyOf():
                return join("and" if type(node) is m.AllOf else "or", self.each(node.conditions))
            case m.Every():
                things, it = self.many(node.things), self._candidate(node.things.sort)
                passes = p.Filter(it.text, things, item=self._with(it).of(node.test))
                return join("and", [call(Name("bool"), things), call(Name("all"), passes)])
            case m.Happened():
                test = p.Lambda(self.apart().event(node.event, "earlier"), "ctx, earlier")
                return call("core.events.happened", CTX, Constant(node.event.concept), test)
            case m.Quote():
                lines = self.lower_lines(
                    node.lines, replace(self.unit, rule_name=None, optional="")
                )
                return call("core.abilities.Quotation", p.Group(tuple(lines), "()"))
        assert isinstance(node, m.Keyword), node
        named = {name: self.of(given) for name in "XAB" if (given := getattr(node, name))}
        named |= {name: Constant(True) for name in ("protected", "kept") if getattr(node, name)}
        if node.frame:
            (named["printed_frame"],) = self.lower_lines((node.frame,), self.unit)
        return call("core.abilities.Keyword", Constant(node.name), **named)

    def each(self, nodes: tuple[m.Node, ...]) -> list[Expr]:
        return [self.of(each) for each in nodes]

    def many(self, term: m.Term) -> Expr:
        if isinstance(term, m.Label) and isinstance(self.labels.get(term), Name):
            return call("core.concept.listed", self.of(term))  # A role of the event being tested.
        return self.of(term) if is_many(term) else p.Group((self.of(term),))

    def arguments(self, node: m.Call) -> dict[str, Expr]:
        return {role: self.of(each) for role, each in node.args}

    def apart(self) -> Expressions:
        return replace(self, labels=dict(self.labels))

    def _call(self, node: m.Apply | m.Holds) -> Expr:
        signature, args = signatures()[node.concept], self.arguments(node)
        if node.concept == "by_case":
            args["test"] = call(Name("bool"), args["test"])
        for role in signature.roles.values() if signature.kind == "value" else ():
            if role.many and (role.name in args or not role.optional):
                given = node.get(role.name)
                args[role.name] = self.many(given) if given else p.Group(())
        if operator := signature.trait("operator"):
            return p.Operation(operator, tuple(args.values()))
        spelt = signature.trait("spelt")
        return Name(spelt) if spelt else invoke(node.concept, args)

    def _listing(self, node: m.Listing) -> Expr:
        if not is_thing(node.sort):
            return p.Group(tuple(self.each(node.items)))
        things = join("+", [self.many(each) for each in node.items])
        cards = [self.definitions.get(e, e) for e in node.items if e.sort == "Card"]  # type: ignore[call-overload]
        sides = combinations([getattr(each, "side", None) for each in cards], 2)
        may_overlap = any(not (one and other and one != other) for one, other in sides)
        return call("core.concept.unique", things) if may_overlap else things

    def _candidate(self, sort: str) -> Name:
        return Name(sort.lower() + (str(len(self.candidates) + 1) if self.candidates else ""))

    def _with(self, candidate: Expr) -> Expressions:
        return replace(self, candidates=(*self.candidates, candidate))

    def _tests(self, node: m.Select, it: Expr, quick: bool = False) -> list[Expr]:
        kinds = [invoke("is_type", {"card": it, "kind": self.of(each)}) for each in node.types]
        tests: list[Expr] = [join("or", [*kinds])] if kinds and not quick else []
        if node.side and not quick:
            tests.append(invoke("belongs_to", {"thing": it, "player": self.of(node.side)}))
        return tests + self._with(it).each(node.tests)

    def _select(self, node: m.Select) -> Expr:
        it, quick = self._candidate(node.sort), node.source == IN_PLAY and bool(node.types)
        found = self.many(node.source)
        if quick:  # Type and side are tested all at once.
            side = {"side": self.of(node.side)} if node.side else {}
            found = call("concepts.cards.in_play_as", CTX, *self.each(node.types), **side)
        if tests := self._tests(node, it, quick):
            found = p.Filter(it.text, found, join("and", tests))
        if self.candidates and any(type(each) is m.It and each.outer for each in node.walk()):
            return found
        if any(type(each) is m.Label for each in own_nodes(node)) or _has_candidate(node.source):
            return found
        if found not in self.unit.selections:  # It depends on nothing else in its ability.
            body: list[p.Statement] = [p.Step(found, operator="return")]
            self.unit.selections[found] = self.unit.hoist(stem_for(node, True), body, node)
        return call(self.unit.selections[found], CTX)

    def event(self, node: m.Event, event: str = "event") -> Expr:
        """Whether `event` fits. Its labels come to stand for that event's roles."""
        roles, tests = signatures()[node.concept].roles | EVENT_ROLES, list[Expr]()
        for role, term in node.args:
            if isinstance(term, m.Named):
                self.labels[term.label] = Name(f"{event}.{role}")
        for role, term in node.args:
            if role in _CIRCUMSTANCES:
                helper = f"concepts.causes.{_CIRCUMSTANCES[role]}"
                tests.append(call(helper, CTX, Name(event), self.of(term)))
            else:
                term = term.term if isinstance(term, m.Named) else term
                tests += self._fits(Name(f"{event}.{role}"), term, roles[role].sorts)
        return join("and", [*tests, *self.each(node.given)])

    def _fits(self, actual: Name, term: m.Term, sorts: tuple[str, ...]) -> list[Expr]:
        if not any(type(getattr(each, "source", each)) is m.Anything for each in items_of(term)):
            return [call("core.events.fits", actual, self.of(term))]
        if isinstance(term, m.Listing):
            return [join("or", [join("and", self._fits(actual, e, sorts)) for e in term.items])]
        anything: Any = getattr(term, "source", term)
        tests = self._tests(term, actual) if isinstance(term, m.Select) else []
        if is_thing(anything.of) and not all(is_a(sort, anything.of) for sort in sorts):
            kind = Name(anything.of, SORTS[anything.of].__module__)
            tests.insert(0, call(Name("isinstance"), actual, kind))
        return tests

    def count(self, term: m.Term | None, otherwise: int | None) -> Expr:
        return self.of(term) if term else Constant(otherwise)

    def pick_name(self, pick: m.Pick) -> str:
        self.definitions[pick.label] = pick.among
        return self.name(pick.label, stem_for(pick.among, pick.most != ONE))


def _has_candidate(term: m.Term) -> bool:
    return any(type(each) is m.It for each in term.walk())
