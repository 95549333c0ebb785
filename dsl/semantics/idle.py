"""Wordings that would compile to something that never applies, or that applies to both players."""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.spec import ZoneSpec
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, plain
from cardlang.syntax.signatures import signatures

from .scope import Unit, types_of
from .selections import is_open, location
from .validation import VALIDATIONS

_ON_A_PILE = ("shuffle", "recover", "deal_damage")
_GONE = ("discard", "remove", "leave")


def _zone(term: nodes.Node | None, unit: Unit) -> ZoneSpec | None:
    name = term.get("name") if isinstance(term, nodes.Apply) and term.concept == "zone" else None
    return unit.pack.spec.zones.get(name.value) if isinstance(name, nodes.Literal) else None


def _is_unowned_pile(term: nodes.Node | None, unit: Unit) -> bool:
    zone = _zone(term, unit)
    bare = isinstance(term, nodes.Apply) and not term.get("whose")
    return bool(zone and bare and zone.pile and not (zone.own or zone.shared))


def _in_play(term: nodes.Node | None) -> bool:
    return isinstance(term, nodes.Select) and is_open(term) and location(term) is None


def _is_an_owners_zone(term: nodes.Node) -> bool:
    """持ち主の手札 is where a card goes. With no card going there, it is nobody's."""
    return isinstance(term, nodes.Apply) and is_call(term.get("whose"), "Owner")


def _faults(node: nodes.Node, unit: Unit) -> Iterator[Fault]:
    subject = node.args[0][1] if isinstance(node, nodes.Do | nodes.Change) and node.args else None
    if isinstance(node, nodes.Call) and subject:
        where = location(subject) if isinstance(subject, nodes.Select) else None
        end = where.args[1][1] if where else None
        pile = end.get("place") if isinstance(end, nodes.Apply) and end.sort == "End" else None
        pile = plain(subject) if node.concept in _ON_A_PILE else pile
        if pile and _is_unowned_pile(pile, unit):
            message = tr("{text} does not say whose", text=unit.quote(pile.span))
            yield Fault("ambiguous", pile.span, message)
        kinds, types = types_of(subject), unit.pack.spec.types
        passing = kinds and not any(types[kind].stays for kind in kinds if kind in types)
        if passing and _in_play(subject) and not signatures()[node.concept].trait("selects_from"):
            yield _nowhere(subject, unit)
    if isinstance(node, nodes.Select) and (within := location(node)):
        for owner in (each for each in within.args[1][1].walk() if _is_an_owners_zone(each)):
            message = tr("{text} does not say whose", text=unit.quote(owner.span))
            yield Fault("ambiguous", owner.span, message)
    if isinstance(node, nodes.Select) and _in_play(node):
        for event in (each.event for each in node.where if isinstance(each, nodes.Happened)):
            own = bool(event.args) and isinstance(event.args[0][1], nodes.It)
            if own and (
                event.concept in _GONE or event.concept == "destroy" and event.get("during")
            ):
                yield _nowhere(node, unit)
    goal = node.get("to") if isinstance(node, nodes.Pattern) and node.concept == "move" else None
    if isinstance(goal, nodes.Select) and goal.sort == "Squad" and not goal.quantity:
        message = tr("{text} cannot be used here", text=unit.quote(goal.span))
        yield Fault("unsupported", goal.span, message)  # A card moves to an area.
    if isinstance(node, nodes.Ability) and node.frame.costs and node.effects:
        gate = node.effects[0].condition if isinstance(node.effects[0], nodes.If) else None
        if isinstance(gate, nodes.Holds) and is_call(gate, "is_in") and not unit.keyword:
            zone = _zone(gate.get("place"), unit) if is_call(gate.get("card"), "this") else None
            said = node.kept or any(is_call(each, "usable_outside_play") for each in node.walk())
            if zone and not zone.in_play and not said:
                message = tr("this text can be used only while its card is in play")
                yield Fault("unsupported", gate.span, message)


def _at_turn_end(node: nodes.Node) -> bool:
    moments = (e.get("moment") for e in node.events) if isinstance(node, nodes.When) else ()
    parts = [n.value for m in moments if m for n in m.walk() if isinstance(n, nodes.Literal)]
    return parts[:2] == ["end", "turn"]


def _asks_of_a_squad_too_late(ability: nodes.Ability, unit: Unit) -> Iterator[Fault]:
    """At the turn's end every squad is gone. An automatic text's condition is read then."""
    cases = [e.body[0] for e in ability.walk() if isinstance(e, nodes.When) and _at_turn_end(e)]
    if any(is_call(note, "automatic") for note in ability.frame.notes):
        cases += [e for e in ability.effects if isinstance(e, nodes.If) and _at_turn_end(e.body[0])]
    for case in (each for each in cases if isinstance(each, nodes.If)):
        for squad in (each for each in case.condition.walk() if is_call(each, "squad_of")):
            message = tr("at the end of the turn there is no {text}", text=unit.quote(squad.span))
            yield Fault("unsupported", squad.span, message)
        asked = case.condition.walk() if "squad_battle" in unit.pack.spec.mechanics else ()
        for test in (each for each in asked if is_call(each, "is_fighting", "is_engaged")):
            message = tr("at the end of the turn no card is in battle")
            yield Fault("unsupported", test.span if test.span.end else case.span, message)


def _is_host_though_it_never_stays(line: nodes.Line, unit: Unit) -> Iterator[Fault]:
    """「セットされているオペレーション」 is read as set on this card."""
    kind = unit.pack.spec.types.get(unit.fields.get("type", ""))
    if kind is None or kind.stays or any(isinstance(n, nodes.Quoted) for n in line.walk()):
        return
    for test in (each for each in line.walk() if isinstance(each, nodes.Holds)):
        if test.concept == "is_set_on" and is_call(test.get("host"), "this"):
            message = tr("{text} does not say on what", text=unit.quote(test.span))
            yield Fault("ambiguous", test.span, message)


def _nowhere(cards: nodes.Term, unit: Unit) -> Fault:
    message = tr("{text} would not be in play: say where to look", text=unit.quote(cards.span))
    return Fault("unsupported", cards.span, message)


def _says_nothing_idle(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    inside = [each for line in lines for each in line.walk()]
    for node in inside:
        for fault in _faults(node, unit):
            raise fault
    for line in (each for each in lines if isinstance(each, nodes.Ability)):
        for check in (_asks_of_a_squad_too_late, _is_host_though_it_never_stays):
            for fault in check(line, unit):
                raise fault
    aims = [each for each in inside if is_call(each, "is_aimed_at")]
    negations = (
        n for n in inside if aims and isinstance(n, nodes.Do) and n.concept == "negate_play"
    )
    negated = [each for node in negations for each in node.walk()]
    for stray in (each for each in aims if each not in negated):
        # Only a play that is waiting to resolve has targets to ask about.
        message = tr("{text} cannot be used here", text=unit.quote(stray.span))
        raise Fault("unsupported", stray.span, message)


VALIDATIONS.append(_says_nothing_idle)
