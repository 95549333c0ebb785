"""Lowers lines: each ability becomes a declaration and a body."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from cardlang.runtime.concepts.places import NAMES
from cardlang.runtime.core import cache
from cardlang.runtime.core.text_index import SELF_BANNED
from cardlang.semantics import meaning as m
from cardlang.semantics.hosts import hosts_spoken_of
from cardlang.semantics.labels import named_in, used_in
from cardlang.semantics.normal_forms import THIS, fields_set_by, is_call, own_nodes, trait
from cardlang.semantics.normal_forms import call as concept
from cardlang.structs import branches, replace
from cardlang.syntax.signatures import signatures

from . import program as p
from .expressions import Expressions, concept_named, stem_for
from .program import CTX, Branch, Constant, Expr, Lambda, Name, Referent, Step, call, join
from .statements import Progress, Statements
from .unit import Unit

_ASPECTS = ("RECORDS", "STATUS", "PILES", "STACK", "PLAYS", "FACES", "NUMBERS")
_TESTS = ("possible", "payable", "extra_payable", "condition", "requires")


def lower(lines: tuple[m.Line, ...], unit: Unit) -> list[Expr]:
    """What a card holds for these lines. Their functions are added to the unit."""
    return [
        Expressions(unit, lower).of(line) if isinstance(line, m.Keyword) else _ability(line, unit)
        for line in lines
    ]


def _declaration(kind: str, **given: object) -> p.Invoke:
    """Less the fields that say nothing."""
    made: dict[str, Expr] = {}
    for name, item in given.items():
        if item and name in _TESTS and isinstance(item, list):
            item = Lambda(join("and", item))
        if item or (item == 0 and type(item) is int):
            made[name] = p.data(sorted(item) if isinstance(item, set) else item)
    return call(f"core.abilities.{kind}", **made)


def _ability(node: m.Ability, unit: Unit) -> Expr:
    terms = Expressions(unit, lower)
    steps = Statements(terms, Counter(used_in(node)), _part)
    steps.has_targets = isinstance(node, m.Resolving) and m.Pick in map(type, node.declares)
    if isinstance(node, m.Activated):
        kind, declared = "activated", _activated(node, steps)
    elif isinstance(node, m.Triggered):
        kind, declared = "triggered", _triggered(node, steps)
        declared["own"] = all(map(_is_about_own_card, node.events))
    elif isinstance(node, m.Check):
        kind, steps.possible = "checked", []
        gate = terms.each(node.gate)
        steps.lowered(node.body)
        declared = {"condition": gate, "possible": steps.possible, "reads": _reads(node)}
        declared["causes"] = steps.progress.causes
    else:
        steps.lowered(node.body)
        kind, declared = "continuous", _applies(node, unit) | {"own": _concerns_own_card(node)}
    needs = [p.Operation("!=", (Referent(name), p.Group(()))) for name in unit.optional]
    declared["requires"] = [*needs, *terms.each(node.requires)]
    declared |= {"protected": node.protected, "name": unit.rule_name, "kept": node.kept}
    declaration = _declaration(kind, **declared)
    noted = tuple((name, p.data(item)) for name, item in _noted(node, unit).items())
    declaration = replace(declaration, named=tuple(dict((*declaration.named, *noted)).items()))
    return unit.hoist("", steps.block, node, declaration)


def _noted(node: m.Ability, unit: Unit) -> dict[str, Any]:
    """The fields that its notes set, and what mechanics need to know of its text."""
    noted: dict[str, Any] = {}
    notes: dict[str, Any] = {}
    for note in node.notes:
        said = fields_set_by(note)
        notes |= said.pop("notes", {})
        noted |= said
    inside = own_nodes(node)
    if unit.resolves and isinstance(node, m.Activated):
        notes |= dict.fromkeys(filter(None, (trait(each, "tells") for each in inside)), True)
    if unit.reached_by_name and (names := set(unit.reached_by_name).intersection(_named(node))):
        notes[NAMES] = sorted({*names, *notes.get(NAMES, ())})
    if "set_cards" in unit.spec.mechanics and (hosts := hosts_spoken_of(node)):
        notes["hosts"] = hosts
    if unit.rule_name and any(is_call(each, "win", "lose") for each in inside):
        coins = (each.get("name").value for each in inside if is_call(each, "is_coin_named"))  # type: ignore[attr-defined]
        notes |= {"coins": found} if (found := sorted(set(coins))) else {}
    return noted | ({"notes": notes} if notes else {})


def _named(item: object) -> Iterator[object]:
    """The words that it picks by, and not those that it excepts, as in 「ACE以外」."""
    if type(item) is tuple:
        for each in item:
            yield from _named(each)
    elif isinstance(item, m.Value | m.Keyword):
        yield item.value if isinstance(item, m.Value) else item.name
    elif isinstance(item, m.Node) and not isinstance(item, m.Not | m.Quote):
        yield from _named(tuple(part for _, part in branches(item)))


def _standing(item: object) -> Iterator[m.Node]:
    """What runs when continuous text is applied: no test of an event, and no replacement."""
    if type(item) is tuple:
        for each in item:
            yield from _standing(each)
    elif isinstance(item, m.Node) and not isinstance(item, m.Quote):
        yield item
        if not isinstance(item, m.Forbid | m.Intercept):
            yield from _standing(tuple(part for name, part in branches(item) if name != "frame"))


def _reads(item: object) -> Expr | None:
    """The aspects of the state that these depend on. An action says its own as it is tried."""
    read = 0
    for each in _standing(item):
        read |= 0 if isinstance(each, m.Do) else trait(each, "reads") or 0
        read |= cache.RECORDS if isinstance(each, m.Happened) else 0
        read |= cache.ANYTHING if isinstance(each, m.May | m.OneOf | m.Keep | m.Delay) else 0
        read |= cache.ANYTHING if isinstance(each, m.Pick) and each.by != "all" else 0
    is_all = read == cache.ANYTHING
    names = ["ANYTHING"] if is_all else [e for e in _ASPECTS if read & getattr(cache, e)]
    return join("|", [p.runtime(f"core.cache.{each}") for each in names]) if names else None


def _events(node: m.Node) -> tuple[m.Event, ...]:
    return (node.event,) if isinstance(node, m.Forbid) else getattr(node, "events", ())


def _applies(node: m.Ability | m.Keep, unit: Unit) -> dict[str, Any]:
    inside = list(_standing(node.body))
    changes = {each.concept: None for each in inside if isinstance(each, m.Change)}
    asked: Any = (e for e in inside if is_call(e, "number_of", "Measure", "extremes"))
    fields = {each.get("field") for each in asked}
    return {
        "reads_stats": not fields.isdisjoint(map(m.Value, unit.spec.stats)),
        "changes": [concept_named(each) for each in changes],
        "watches": {event.concept for each in inside for event in _events(each)},
        "reads": _reads((node.body, getattr(node, "requires", ()))),
    }


def _concerns_own_card(node: m.Ability) -> bool:
    """Whether it marks its own card or bars its play, and does so to no other."""
    own = []
    for each in _standing(node.body):
        if isinstance(each, m.Change) and trait(each, "topic"):
            own.append(each.subject == THIS)
        for event in (event for event in _events(each) if event.concept in SELF_BANNED):
            own.append(isinstance(each, m.Forbid) and event.get("card") == THIS)
    return bool(own) and all(own)


def _is_about_own_card(event: m.Event) -> bool:
    first = next(iter(signatures()[event.concept].roles.values()), None)
    return first is not None and not first.many and event.get(first.name) == THIS


def _activated(node: m.Activated, steps: Statements) -> dict[str, Any]:
    terms, unit = steps.terms, steps.terms.unit
    declares = steps.provisos = [steps.declaration(each) for each in node.declares]
    declared: dict[str, Any] = {"timing": node.timing and Lambda(terms.many(node.timing))}
    for cost, test in (("cost", "payable"), ("extra_cost", "extra_payable")):
        declared[test] = terms.each(node.payable) if cost == "cost" else []
        paying = steps.inner(possible=declared[test], paying=True, is_cost=True)
        if body := paying.lowered(effects := getattr(node, cost)):
            whole = m.Node(span=effects[0].span.to(effects[-1].span))
            declared[cost] = unit.hoist("cost", body, whole)
    paid = set(used_in((node.payable, node.cost, node.extra_cost)))
    declared["pays_for_picks"] = not paid.isdisjoint(named_in(node.declares))
    steps.progress, steps.possible = Progress(steps.progress.late), []
    gate = terms.each(node.gate)
    steps.lowered(node.body)
    if len(node.body) == 1 and trait(node.body[0], "needs_room") and steps.possible:
        declares.append(call("core.declarations.Provided", Lambda(join("and", steps.possible))))
    declared |= {"declares": declares, "condition": gate, "possible": steps.possible}
    return declared | {"causes": steps.progress.causes, "reads": _reads(node.timing)}


def _awaited(
    node: m.Triggered | m.Intercept, terms: Expressions
) -> tuple[dict[str, Expr], dict[str, str]]:
    """For each kind of event, its test. And for each name of the body, the event's roles."""
    tests: dict[str, list[Expr]] = {}
    named = [(r, e) for each in node.events for r, e in each.args if isinstance(e, m.Named)]
    for each in node.events:
        inner = terms.apart()
        inner.labels |= {other.label: Name(f"event.{role}") for role, other in named}
        test = [inner.event(each), *inner.each(node.given)]
        tests.setdefault(each.concept, []).append(join("and", test))
    roles: dict[m.Named, dict[str, None]] = {}
    for role, thing in named:
        first = next((each for each in roles if each.label == thing.label), thing)
        roles.setdefault(first, {})[role] = None
    binds = {terms.name(e.label, stem_for(e.term, False)): " ".join(roles[e]) for e in roles}
    for amount in (each.label for each in roles if each.term.sort == "int"):
        terms.labels[amount] = call(Name("sum"), terms.labels[amount])
    return {kind: join("or", each) for kind, each in tests.items()}, binds


def _triggered(node: m.Triggered, steps: Statements) -> dict[str, Any]:
    terms, steps.possible = steps.terms, []
    tests, binds = _awaited(node, terms)
    declares = [steps.declaration(each) for each in node.declares]
    steps.provisos = declares if any(each.get("stacked") for each in node.notes) else None
    gate = terms.each(node.gate)
    if node.players:
        ((kind, test),) = tests.items()
        given = (CTX, terms.many(node.players), Lambda(test, "ctx, event"))
        tests = {kind: call("core.triggers.players_for", *given, Name("event"))}
        steps.acting(call("core.triggers.players_for", *given), True, node.body, "")
    else:
        steps.lowered(node.body)
    is_offer = m.Note("offered_at_once") in node.notes
    feasible = _can_be_offered(steps.block, steps) if is_offer else []
    on = {kind: Lambda(join("and", [e, *feasible]), "ctx, event") for kind, e in tests.items()}
    asks = (node.events, node.given, node.requires, node.body if is_offer else ())
    return {
        "on": on,
        "binds": binds,
        "declares": declares,
        "condition": [*gate, *feasible],
        "possible": steps.possible,
        "causes": steps.progress.causes,
        "repeatable": node.every,
        "singly": node.singly,
        "reads": _reads(asks) if "come_true" in tests else None,
    }


def _can_be_offered(body: list[p.Statement], steps: Statements) -> list[Expr]:
    """The tests that stand between the start of an offer's body and its question."""
    first = next((each for each in body if not isinstance(each, Step)), None)
    if first is None:
        return []
    if isinstance(first, p.Loop):
        inner, players = join("and", _can_be_offered(first.body, steps)), steps.early(first.source)
        return [call(Name("any"), p.Filter(first.variable, players, item=inner))] if players else []
    is_several = isinstance(first.test, p.Operation) and first.test.operator == "and"
    parts: Any = first.test.operands if is_several else (first.test,)  # type: ignore[attr-defined]
    tests = [*filter(None, (steps.early(each) for each in parts if not isinstance(each, p.Wait)))]
    return tests if isinstance(parts[-1], p.Wait) else tests + _can_be_offered(first.body, steps)


def _part(outer: Statements, node: m.Keep | m.Delay | m.Intercept) -> Expr:
    """A part that applies or runs later is a function of its own."""
    terms = outer.terms.apart()
    steps, unit = Statements(terms, outer.uses, _part), terms.unit
    if isinstance(node, m.Keep):
        declared = _declaration("continuous", **_applies(node, unit))
        function = unit.hoist("lasting", steps.lowered(node.body), node, declared)
        return call("core.changes.keep_applying", CTX, function, terms.of(node.lasts))
    if isinstance(node, m.Delay):
        declared = _declaration("triggered", **_triggered(node.trigger, steps))
        lasts = [] if node.lasts == concept("Duration") else [terms.of(node.lasts)]
        function = unit.hoist("later", steps.block, node, declared)
        return call("core.triggers.later", CTX, function, *lasts)
    tests, binds = _awaited(node, terms)
    first = next((each for each in node.body if not isinstance(each, m.Let)), None)
    picks = (
        isinstance(first, m.Pick)
        and first.by != "all"
        or is_call(getattr(node.body[0], "term", None), "first")
    )
    if node.instead and picks and unit.spec.options.get("all_or_nothing"):
        steps.possible = []
    steps.amending = True
    body = steps.lowered(node.body)
    if steps.possible:  # With nothing to pick, nothing is replaced.
        body = [
            Branch(join("and", steps.possible), body, [Step(call("core.actions.carry_on", CTX))])
        ]
    function = unit.hoist("instead" if node.instead else "amend", body, node)
    named = {"instead": Constant(node.instead)} | ({"binds": p.data(binds)} if binds else {})
    for kind, test in tests.items():
        given = (CTX, Constant(kind), Lambda(test, "ctx, event"), function)
        outer.block.append(Step(call("core.changes.intercept", *given, **named)))
    return function
