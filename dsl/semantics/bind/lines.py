"""Whole lines: what kind of ability each is, and what it settles when it is played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace as with_fields
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.printed import fold
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, make

from .. import desugar
from .. import meaning as m
from ..context import Context, unsupported
from ..labels import settled, used_in
from ..normal_forms import call, parts_of
from ..phrases import holds_any, unquoted
from ..plainest import plainest
from .effects import REMARKS, block_of, intercept, perform_all, trigger
from .reactions import governs, reaction
from .scope import Block, Facts, Scope
from .terms import X, cannot_stand, term, test


def bind(lines: tuple[nodes.Line, ...], context: Context, resolves: bool) -> tuple[m.Line, ...]:
    """On a card that `resolves`, bare text is what playing it does."""
    lines = desugar.plain_lines(lines, context, resolves)
    costs = (each.frame.costs for each in _paid_texts(lines, context))
    if any(holds_any(each, nodes.Variable) for each in costs):  # That X is the play's.
        context = with_fields(context, fields={**context.fields, "payment": "X"})
    bound: list[m.Line] = []
    for line in lines:
        if isinstance(line, nodes.Ability):
            bound += _Line(line, context, resolves and not line.kept).abilities()
        else:
            keyword = term(line, Scope(context, Facts(Counter()), bind, static=True))
            assert isinstance(keyword, m.Keyword)
            bound.append(settled(keyword))
    return tuple(bound)


def _paid_texts(lines: tuple[nodes.Line, ...], context: Context) -> Iterator[nodes.Line]:
    for keyword in (each for each in lines if isinstance(each, nodes.KeywordUse)):
        payload = dict(desugar.with_payment(keyword, context).args).get("B")
        lines = payload.lines if isinstance(payload, nodes.Quoted) else ()
        yield from (each for each in lines if isinstance(each, nodes.Ability) and not each.effects)


class _Line:
    def __init__(self, node: nodes.Ability, context: Context, resolves: bool) -> None:
        self.node, self.context, self.resolves = node, context, resolves
        inside = unquoted(node)
        self.notes = [each for each in inside if isinstance(each, nodes.Note)]
        self.placed: set[nodes.Note] = set()
        # An X that counts or picks out things limits itself, so its player can be left to say it.
        limiting = (*node.frame.costs, *node.frame.requires)
        limiting += tuple(each for each in inside if isinstance(each, nodes.Select))
        printed = resolves and any(fold(item) == "X" for item in context.fields.values())
        self.facts = facts = Facts(
            Counter(each.term for each in inside if isinstance(each, nodes.Same)),
            free_x=printed or context.option("free_x") or holds_any(limiting, nodes.Variable),
            untargeted=any(each.concept == "takes_no_target" for each in self.notes),
        )
        self.scope = Scope(context, facts, bind)
        for each in (each for each in inside if isinstance(each, nodes.Define | nodes.Limit)):
            table: Any = facts.definitions if isinstance(each, nodes.Define) else facts.limits
            if not isinstance(each.variable, nodes.Variable) or each.variable.name in table:
                raise unsupported(each, tr("only X can be given a value, and only once"))
            table[each.variable.name] = each
        if not (resolves or facts.definitions or facts.limits):
            self._take_x_of_the_play(inside)

    def _take_x_of_the_play(self, inside: list[nodes.Node]) -> None:
        """On a card whose cost is X, an X that its text leaves open is that of its play."""
        costs = self.context.spec.mechanics.get("card_play", {}).get("cost_fields", ())
        if not any("X" in fold(self.context.fields.get(each, "")) for each in costs):
            return
        paying = (self.node.frame, *(e for e in inside if is_call(e, "pay_price", "pay_resources")))
        x = next((each for each in inside if isinstance(each, nodes.Variable)), None)
        if x and not holds_any(paying, nodes.Variable):
            paid = make("x_played_for", x, card=make("this", x))
            self.facts.definitions["X"] = nodes.Define(x, paid, span=x.span)

    def abilities(self) -> list[m.Ability]:
        frame = self.node.frame
        marked = any(note.concept == "automatic" for note in frame.notes)
        is_used = bool(frame.timing or frame.costs)
        if marked and is_used and not (frame.timing and self.context.keyword):
            raise unsupported(frame, tr("automatic text cannot have a timing or a cost to pay"))
        is_played = is_used or (self.resolves and not marked)
        made = [
            self._finished(e) for e in ([self._activated()] if is_played else self._automatic())
        ]
        for name, remark in (self.facts.definitions | self.facts.limits).items():
            if name not in self.facts.used_variables:
                raise Fault("unused-x", remark.span, tr("{name} is never used", name=name))
        for note in (each for each in self.notes if each not in self.placed):
            message = tr("{text} does not apply to text of this kind", text=self.scope.text(note))
            raise unsupported(note, message)
        return made

    def _finished(self, made: m.Ability) -> m.Ability:
        node, scope, notes = self.node, self.scope.apart(testing=True), set()
        for note in self.notes:
            given = call(note.concept, {r: term(e, scope) for r, e in note.args}, note.span)
            if desugar.fits_note(given, made):
                self.placed.add(note)
                notes.add(given)
        notes -= {m.Note(each) for each in ("automatic", "takes_no_target", "counts_after_paying")}
        requires = node.frame.requires
        if holds_any(requires, nodes.Variable) and "X" not in self.context.parameters:
            requires = ()  # It depends on a pick, so it is part of the cost.
        marks = {"protected": node.protected, "kept": node.kept, "span": node.span}
        needs = parts_of(test(each, scope) for each in requires)
        made = replace(made, requires=needs, notes=tuple(sorted(notes, key=repr)), **marks)
        if self.context.option("terse_text"):
            made = plainest(settled(made), self.context)
        return settled(made)

    def _activated(self) -> m.Activated:
        frame, effects, facts = self.node.frame, self.node.effects, self.facts
        declares: Block = []
        body: Block = []
        is_declared = not self.context.option("no_targets")
        scope = self.scope.child(block=body, declares=declares if is_declared else None)
        with_x = (each for each in frame.requires if holds_any(each, nodes.Variable))
        payable = parts_of(test(each, scope.child(testing=True)) for each in with_x)
        costs = [block_of(frame.costs, scope, paying=True), ()]
        if effects and isinstance(first := effects[0], nodes.AsCost):
            costs[1], effects = block_of(first.body, scope, paying=True), effects[1:]
        facts.steps.clear()
        is_picked = (facts.free_x or "X" in facts.limits) and "X" not in facts.definitions
        if is_picked and is_declared and any(isinstance(each, nodes.As) for each in effects):
            for each in (e for e in unquoted(effects) if isinstance(e, nodes.Variable)):
                term(each, scope)  # Its player picks X, whoever is to act on it.
        gate = self._gate_and_body(effects, scope)
        self._recount(declares, costs)
        timing = term(frame.timing, scope.apart(block=None)) if frame.timing else None
        return m.Activated(
            tuple(body),
            declares=tuple(declares),
            gate=gate,
            timing=timing,
            payable=payable,
            cost=costs[0],
            extra_cost=costs[1],
        )

    def _recount(self, declares: Block, costs: list[m.Effects]) -> None:
        """X is read again once the cost is paid, if a note says so or the cost adds to it."""
        defined = self.facts.definitions.get("X")
        asking: list[tuple[nodes.Node, int]] = []
        asking += ((each, 0) for each in self.notes if each.concept == "counts_after_paying")
        adds_coins = any(is_call(e, "give_coins") for e in unquoted(self.node.effects[:1]))
        if defined and costs[1] and adds_coins:
            if any(getattr(each, "sort", "") == "Coin" for each in defined.walk()):
                asking.append((defined, 1))
        for node, which in asking:
            if not defined or X in used_in((*declares, *costs[0], *costs[1])):
                raise cannot_stand(node, self.scope)
            read = term(defined.variable, self.scope.child(variables=set()))
            costs[which] += (m.Let(X, read, span=node.span),)

    def _gate_and_body(self, effects: nodes.Effects, scope: Scope) -> tuple[m.Condition, ...]:
        """A condition that opens the text must hold for it to be played, and to resolve."""
        gate: list[m.Condition] = []
        while effects and isinstance(first := effects[0], nodes.If):
            if not governs(effects[1:], self.context) or desugar.as_time(first, None, True):
                break
            asked = test(first.condition, scope.child(testing=True))
            gate.append(scope.early(asked) or asked)
            effects = first.body + effects[1:]
        scope.facts.recalled.clear()  # What a gate names is known on play.
        perform_all(effects, scope)
        return parts_of(gate)

    def _automatic(self) -> Iterator[m.Ability]:
        """Each event opens an ability, which takes in the sentences after it."""
        context, standing = self.context, list[nodes.Effect]()
        groups: list[list[nodes.Effect]] = []
        for effect in (each for each in self.node.effects if not isinstance(each, REMARKS)):
            found = reaction(effect, context)
            if found and not (groups and found.is_timed):
                groups.append([effect])
                continue
            if found and any(is_call(e, "you", "opponent") for e in unquoted(found.events)):
                message = tr("this could follow from the sentence before, or happen every turn")
                raise Fault("ambiguous", effect.span, message, tr("give it a line of its own"))
            (groups[-1] if groups else standing).append(effect)
        if not (standing or groups):
            raise unsupported(self.node, tr("this text does nothing"))
        reactions = [(e, reaction(e, context, tuple(later))) for e, *later in groups]
        if holds_any(tuple(standing), nodes.Do) and (context.is_rule or context.keyword):
            body: Block = []
            gate = self._gate_and_body(tuple(standing), self.scope.apart(block=body))
            yield m.Check(tuple(body), gate=gate)
            standing = []
        if standing or any(found and found.intercepts for _, found in reactions):
            body = []
            scope = self.scope.apart(static=True, block=body)
            perform_all(tuple(standing), scope)
            for opening, found in reactions:
                if found and found.intercepts:
                    intercept(found, opening, scope)
            yield m.Continuous(tuple(body))
        stacked = any(note.get("stacked") for note in self.notes)
        for opening, found in reactions:
            if found and not found.intercepts:
                yield trigger(found, opening, self.scope, stacked)
