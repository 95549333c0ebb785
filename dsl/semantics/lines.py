"""Whole lines: tells what kind of ability each is, and writes its declaration."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from cardlang.codegen.program import (
    Constant,
    Expr,
    Group,
    Lambda,
    Operation,
    Referent,
    Statement,
    call,
    data,
    join,
)
from cardlang.diagnostics.messages import tr
from cardlang.runtime.concepts.places import NAMES
from cardlang.runtime.core import abilities
from cardlang.runtime.core.printed import fold
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import make
from cardlang.syntax.signatures import signatures

from .bought_text import as_bought
from .conditions import layer_names
from .hindsight import with_hindsight
from .keyword_arguments import as_payments
from .lasting import Reaction, check_arguments, declaration, intercept, reaction, trigger
from .naming import names_picked_by
from .offered import when_offered
from .periodic import as_duration
from .reattaching import reattached
from .recounting import count_after_paying
from .remains import after_departures
from .retargeting import retargeted
from .scope import Facts, Scope, Unit, perform, perform_all, value
from .shortcuts import concerns_own_card
from .threats import answering_threats

_REMARKS = (nodes.Note, nodes.Define, nodes.Limit)
_DECORATORS = {
    "Continuous": "continuous",
    "Activated": "activated",
    "Triggered": "triggered",
    "Check": "checked",
}


def check_lines(lines: tuple[nodes.Line, ...], unit: Unit, resolves: bool = False) -> list[Expr]:
    """What a card holds for these lines. On a card that `resolves`, bare text is its effect."""
    checked: list[Expr] = []
    lines, pays_x = as_payments(tuple(map(as_bought, lines)), unit)
    if pays_x:  # That X is the play's, as one printed in a cost field is.
        unit = replace(unit, fields={**unit.fields, "payment": "X"})
    for line in _merge_bare(lines) if resolves else lines:
        if isinstance(line, nodes.KeywordUse):
            scope = Scope(unit, Facts(unit.prefix), static=True)
            check_arguments(line, scope)
            checked.append(value(line, scope))
        else:
            checked += _Ability(when_offered(line, unit), unit, resolves and not line.kept).check()
    return checked


def _merge_bare(lines: tuple[nodes.Line, ...]) -> list[nodes.Line]:
    merged: list[nodes.Line] = []
    for line in lines:
        spells = [m for m in merged if isinstance(m, nodes.Ability) and not m.frame.notes]
        if isinstance(line, nodes.Ability) and line.frame == nodes.Frame() and spells:
            last = spells[-1]
            merged[len(merged) - 1 - merged[::-1].index(last)] = replace(
                last, effects=last.effects + line.effects, span=last.span.to(line.span)
            )
        else:
            merged.append(line)
    return merged


@value.register
def _keyword(node: nodes.KeywordUse, scope: Scope) -> Expr:
    if node.name in scope.unit.pack.broken_keywords:
        message = tr("the clause that defines {keyword} does not compile", keyword=node.name)
        raise scope.fault("broken-keyword", node, message)
    _check_payload(node, scope)
    named = {name: value(term, scope.child(selects_from=None)) for name, term in node.args}
    if node.protected:
        named["protected"] = Constant(True)
    if node.kept:
        named["kept"] = Constant(True)
    if node.frame != nodes.Frame():
        if any(note.concept != "repeatable" for note in node.frame.notes):
            raise scope.unsupported(
                node.frame, tr("a keyword can be given only a timing or a cost")
            )
        (named["printed_frame"],) = _Ability(
            nodes.Ability(node.frame, (), span=node.frame.span), scope.unit, True
        ).check()
    return call("core.abilities.Keyword", Constant(node.name), **named)


def _check_payload(node: nodes.KeywordUse, scope: Scope) -> None:
    """Text for a keyword to resolve is one ability with no frame of its own."""
    payload = dict(node.args).get("B")
    if payload is None or node.name not in scope.unit.pack.resolving_keywords:
        return
    lines = payload.lines if isinstance(payload, nodes.Quoted) else ()
    if (
        len(lines) != 1
        or not isinstance(lines[0], nodes.Ability)
        or lines[0].frame != nodes.Frame()
    ):
        message = tr("{keyword} takes one effect, with no timing or cost", keyword=node.name)
        raise scope.unsupported(payload, message)


@value.register
def _quoted(node: nodes.Quoted, scope: Scope) -> Expr:
    bare = all(
        isinstance(line, nodes.Ability) and line.frame == nodes.Frame() for line in node.lines
    )
    unit = replace(scope.unit, fields={}, is_rule=False)
    return call(
        "core.abilities.Quotation", Group(tuple(check_lines(node.lines, unit, resolves=bare)), "()")
    )


class _Ability:
    def __init__(self, node: nodes.Ability, unit: Unit, resolves: bool) -> None:
        node = after_departures(with_hindsight(node))
        self.node = node = retargeted(
            replace(node, effects=answering_threats(reattached(node.effects))), unit.pack.spec
        )
        self.unit = unit
        self.resolves = resolves
        inside = list(_own_nodes(node))
        self.notes = [each for each in inside if isinstance(each, nodes.Note)]
        self.placed: set[nodes.Note] = set()
        paid = any(
            isinstance(n, nodes.Variable)
            for c in (*node.frame.costs, *node.frame.requires)
            for n in c.walk()
        )
        # An X that counts or picks out things limits itself, so its player can be left to say it.
        selections = (each for each in inside if isinstance(each, nodes.Select))
        paid = paid or any(
            isinstance(n, nodes.Variable) for each in selections for n in each.walk()
        )
        printed = resolves and any(fold(item) == "X" for item in unit.fields.values())
        self.facts = Facts(
            unit.prefix,
            shared={each.term for each in inside if isinstance(each, nodes.Same)},
            free_x=paid or printed or bool(unit.pack.spec.options.get("free_x")),
        )
        self.facts.last_reference = max(
            (n.span.end for n in inside if isinstance(n, nodes.Ref | nodes.Picked)), default=0
        )
        self.facts.untargeted = any(each.concept == "takes_no_target" for each in self.notes)
        self.scope = Scope(unit, self.facts)
        for each in inside:
            if isinstance(each, nodes.Define | nodes.Limit):
                table: dict[str, Any] = (
                    self.facts.definitions if isinstance(each, nodes.Define) else self.facts.limits
                )
                if not isinstance(each.variable, nodes.Variable) or each.variable.name in table:
                    raise self.scope.unsupported(
                        each, tr("only X can be given a value, and only once")
                    )
                table[each.variable.name] = each
        if not resolves and (played_for := _x_of_the_play(node, unit, self.facts)):
            self.facts.definitions["X"] = played_for

    def check(self) -> list[Expr]:
        frame, scope = self.node.frame, self.scope
        marked = any(note.concept == "automatic" for note in frame.notes)
        if marked and (frame.timing or frame.costs):
            if not frame.timing or not self.unit.keyword:
                raise scope.unsupported(
                    frame, tr("automatic text cannot have a timing or a cost to pay")
                )
        if frame.timing or frame.costs or (self.resolves and not marked):
            made = [self._activated()]
        else:
            made = list(self._automatic())
        for name, remark in (self.facts.definitions | self.facts.limits).items():
            if name not in self.facts.used_variables:
                raise scope.fault("unused-x", remark, tr("{name} is never used", name=name))
        for note in self.notes:
            if note.concept == "resolves_payload":
                if "B" not in self.unit.parameters:
                    raise scope.unsupported(note, tr("only a keyword's clause has a B"))
                self.unit.pack.resolving_keywords.add(str(self.unit.keyword))
            if note not in self.placed:
                raise scope.unsupported(
                    note, tr("{text} does not apply to text of this kind", text=scope.quote(note))
                )
        return made

    def _noted(self, kind: str) -> dict[str, Any]:
        """What the ability's notes set, for an ability of this kind."""
        own = {each.name for each in fields(getattr(abilities, kind))}
        noted: dict[str, Any] = {}
        for note in self.notes:
            signature = signatures()[note.concept]
            given = {
                role: term.value for role, term in note.args if isinstance(term, nodes.Literal)
            }
            wanted = signature.concept.function(**given) if len(given) == len(note.args) else None
            if wanted is not None and kind in signature.trait("on") and wanted.keys() <= own:
                self.placed.add(note)
                noted |= wanted | (
                    {"notes": noted.get("notes", {}) | wanted["notes"]} if "notes" in wanted else {}
                )
        calls = (n for n in _own_nodes(self.node) if self.resolves and isinstance(n, nodes.Call))
        for told in filter(None, (signatures()[each.concept].trait("tells") for each in calls)):
            noted["notes"] = noted.get("notes", {}) | {told: True}
        if names := names_picked_by(self.node, self.unit):
            said = noted.get("notes", {})
            noted["notes"] = said | {NAMES: sorted({*names, *said.get(NAMES, ())})}
        return noted

    def _finish(
        self, kind: str, body: list[Statement], declared: dict[str, Expr], scope: Scope
    ) -> Expr:
        node = self.node
        requires = [
            value(each, scope.child(block=None, testing=True)) for each in node.frame.requires
        ]
        if (
            any(isinstance(n, nodes.Variable) for each in node.frame.requires for n in each.walk())
            and "X" not in self.unit.parameters
        ):
            requires = []  # It depends on a pick, so `_activated` made it part of the cost.
        head = self.unit.pack.lexicon.keywords.get(self.unit.keyword or "")
        for name in self.unit.parameters:
            if head and name in head.optional:  # The clause is for instances that give it.
                requires.insert(0, Operation("!=", (Referent(name), Group(()))))
        noted = {name: data(item) for name, item in self._noted(kind).items()}
        declared = (
            declared
            | declaration(requires=requires, protected=node.protected, name=self.unit.rule_name)
            | declaration(kept=node.kept)
            | noted
        )
        return scope.hoist("", body, node, call(f"core.abilities.{_DECORATORS[kind]}", **declared))

    def _activated(self) -> Expr:
        frame = self.node.frame
        declares: list[Expr] = []
        body: list[Statement] = []
        possible: list[Expr] = []
        payable: list[Expr] = []
        payment: list[Statement] = []
        scope = self.scope.child(block=body, declares=declares, possible=possible)
        if self.unit.pack.spec.options.get("no_targets"):
            scope.declares = None  # Every choice and every X waits for resolution.
        for each in frame.requires:
            if any(isinstance(node, nodes.Variable) for node in each.walk()):
                payable.append(value(each, scope.child(testing=True)))
        paying, effects = scope.child(paying=True, outcomes=[]), self.node.effects
        perform_all(frame.costs, paying.child(block=payment, possible=payable))
        extra: list[Statement] = []
        extra_payable: list[Expr] = []
        if effects and isinstance(first := effects[0], nodes.AsCost):
            perform_all(first.body, paying.child(block=extra, possible=extra_payable))
            effects = effects[1:]
        self.facts.causes, self.facts.acted_on = set(), set()
        picked = (
            self.facts.free_x or "X" in self.facts.limits
        ) and "X" not in self.facts.definitions
        if (
            picked
            and scope.declares is not None
            and any(isinstance(each, nodes.As) for each in effects)
        ):
            for variable in (
                n for e in effects for n in _own_nodes(e) if isinstance(n, nodes.Variable)
            ):
                value(variable, scope)  # Its player picks X, whoever is to act on it.
        conditions, effects = self._gate(effects, scope)
        perform_all(effects, scope)
        count_after_paying(self.node, self.notes, self.scope, declares, payment, extra)
        timing = Lambda(value(frame.timing, scope.apart(block=None))) if frame.timing else None
        cost = scope.hoist("cost", payment, frame) if payment else None
        declared = declaration(
            timing=timing,
            cost=cost,
            payable=payable,
            extra_cost=scope.hoist("cost", extra, self.node.effects[0]) if extra else None,
            extra_payable=Lambda(join("and", extra_payable)) if extra_payable else None,
            declares=declares,
            condition=conditions,
            possible=possible,
            causes=self.facts.causes,
        )
        return self._finish("Activated", body, declared, scope)

    def _gate(self, effects: nodes.Effects, scope: Scope) -> tuple[list[Expr], nodes.Effects]:
        """A condition that opens the text must hold for it to be played, and to resolve."""
        conditions: list[Expr] = []
        gated = self.unit.pack.spec.options.get("all_or_nothing") or self.unit.is_rule
        while gated and effects and isinstance(first := effects[0], nodes.If):
            if any(map(_is_another_case, effects[1:])) or as_duration(first, None):
                break
            test = value(first.condition, scope.child(testing=True))
            conditions.append(scope.early(test) or test)
            effects = first.body + effects[1:]
        return conditions, effects

    def _automatic(self) -> Iterator[Expr]:
        standing: list[nodes.Effect] = []
        reactions: list[tuple[nodes.Effect, Reaction]] = []
        for effect in self.node.effects:
            found = reaction(effect, self.scope)
            if isinstance(effect, _REMARKS):
                continue
            if found and not (reactions and found.is_timed):
                reactions.append((effect, found))
            elif reactions:
                self._check_delay(effect, found)
                opening, last = reactions.pop()
                reactions.append((opening, replace(last, body=(*last.body, effect))))
            else:
                standing.append(effect)
        acts = any(isinstance(each, nodes.Do) for effect in standing for each in _own_nodes(effect))
        if acts and (self.unit.is_rule or self.unit.keyword):
            yield self._check(tuple(standing))
            standing = []
        intercepts = [(node, found) for node, found in reactions if found.intercepts]
        if standing or intercepts:
            yield self._continuous(standing, intercepts)
        for _, found in reactions:
            if not found.intercepts:
                body, declared = trigger(
                    found,
                    self.scope,
                    stacked=bool(self._noted("Triggered").get("stacked")),
                    offered=any(each.concept == "offered_at_once" for each in self.notes),
                )
                yield self._finish("Triggered", body, declared, self.scope)
        if not (acts or standing or reactions):
            raise self.scope.unsupported(self.node, tr("this text does nothing"))

    def _check_delay(self, effect: nodes.Effect, found: Reaction | None) -> None:
        events = found.events if found else ()
        if any(
            isinstance(each, nodes.Apply) and each.sort == "Player"
            for e in events
            for each in e.walk()
        ):
            message = tr("this could follow from the sentence before, or happen every turn")
            raise self.scope.fault("ambiguous", effect, message, tr("give it a line of its own"))

    def _continuous(
        self, standing: list[nodes.Effect], intercepts: list[tuple[nodes.Effect, Reaction]]
    ) -> Expr:
        body: list[Statement] = []
        scope = self.scope.apart(static=True, block=body, layers=set())
        for effect in standing:
            perform(effect, scope)
        for node, found in intercepts:
            intercept(found, node, scope)
        own = declaration(own=True) if concerns_own_card(body) else {}
        return self._finish("Continuous", body, {"layers": layer_names(scope.layers)} | own, scope)

    def _check(self, effects: nodes.Effects) -> Expr:
        body: list[Statement] = []
        possible: list[Expr] = []
        scope = self.scope.apart(block=body, possible=possible)
        conditions, effects = self._gate(effects, scope)
        perform_all(effects, scope)
        declared = declaration(
            condition=conditions, possible=[join("and", possible)] if possible else []
        )
        return self._finish("Check", body, declared, scope)


def _x_of_the_play(node: nodes.Ability, unit: Unit, facts: Facts) -> nodes.Define | None:
    """On a card whose cost is X, an X that its text leaves open is the one it was played for."""
    costs = unit.pack.spec.mechanics.get("card_play", {}).get("cost_fields", ())
    if facts.definitions or facts.limits:
        return None
    if not any("X" in fold(unit.fields.get(field, "")) for field in costs):
        return None
    own = list(_own_nodes(node))
    paying = [node.frame, *(each for each in own if _is_payment(each))]
    if any(isinstance(n, nodes.Variable) for each in paying for n in each.walk()):
        return None
    for variable in (each for each in own if isinstance(each, nodes.Variable)):
        paid = make("x_played_for", variable, card=make("this", variable))
        return nodes.Define(variable, paid, span=variable.span)
    return None


def _is_payment(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Do) and node.concept in ("pay_price", "pay_resources")


def _is_another_case(effect: nodes.Effect) -> bool:
    """A later condition stands beside the first, unless it asks about what the first led to."""
    if not isinstance(effect, nodes.If):
        return False
    return not any(isinstance(each, nodes.Ref | nodes.Picked) for each in effect.condition.walk())


def _own_nodes(node: nodes.Node) -> Iterator[nodes.Node]:
    """Its nodes, less those of text that it quotes."""
    quoted = {
        id(inner)
        for each in node.walk()
        if isinstance(each, nodes.Quoted | nodes.KeywordUse)
        for inner in each.walk()
    }
    return (each for each in node.walk() if id(each) not in quoted)
