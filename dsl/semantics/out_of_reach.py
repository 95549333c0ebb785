"""Text that names something which its verb, or its own marker, can never reach."""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import branches
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, plain
from cardlang.syntax.signatures import signatures

from .conditions import is_outside_play
from .scope import Facts, Scope, Unit
from .selections import location

_MOVES = ("discard", "remove", "move")
_NOT_LEAVING = ("enter", "reach", "play", "sortie", "draw")
_OTHER = {"you": "opponent", "opponent": "you"}


def check_reach(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    scope = Scope(unit, Facts(unit.prefix))
    for line in lines:
        for step in (each for each in line.walk() if isinstance(each, nodes.Do) and each.args):
            _check_step(step, scope)
        for when in (each for each in line.walk() if isinstance(each, nodes.When)):
            _check_first_step(when, scope)
        if isinstance(line, nodes.Ability) and line.frame.timing:
            _check_turn(line, scope)
        if isinstance(line, nodes.Ability) and _works_only_in_play(line, unit):
            for node in _before_it_is_in_play(line, scope):
                raise _never_there(node)


def check_waiting_elsewhere(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """A trigger that works only in play cannot find its own card outside, unless that just left."""
    for line in (each for each in lines if isinstance(each, nodes.Ability)):
        if not _works_only_in_play(line, unit):
            continue
        inside = [each for effect in line.effects[:1] for each in effect.walk()]
        events = [each for each in inside if isinstance(each, nodes.Pattern)]
        if not events or any(each.concept not in _NOT_LEAVING for each in events):
            continue
        acted = min((each.span.end for each in inside if isinstance(each, nodes.Do)), default=0)
        for node in (each for each in inside if each.span.end <= acted):
            place = _place_of_this(node)
            if place and is_outside_play(place, Scope(unit, Facts(unit.prefix))):
                raise _never_there(place)


def _place_of_this(node: nodes.Node) -> nodes.Term | None:
    """「ジャンクヤードにあるこのカード」, or 「このカードがジャンクヤードにある」."""
    tests = node.where if isinstance(node, nodes.Select) else (node,)
    for test in (each for each in tests if isinstance(each, nodes.Holds)):
        subject = node.source if isinstance(node, nodes.Select) else test.get("card")
        if test.concept == "is_in" and is_call(plain(subject), "this"):
            return test.get("place")
    return None


def _works_only_in_play(line: nodes.Ability, unit: Unit) -> bool:
    """Whether it is marked as automatic and as nothing more, or is bare on a card that stays."""
    notes = [each for each in line.walk() if isinstance(each, nodes.Note)]
    if not notes:
        kind = unit.pack.spec.types.get(unit.fields.get("type", ""))
        return bool(kind and kind.stays) and line.frame == nodes.Frame()
    return all(each.concept == "automatic" and not each.get("anywhere") for each in notes)


def _never_there(node: nodes.Node) -> Fault:
    message = tr("this text works only in play, so its card is never there")
    return Fault("meaningless", node.span, message, tr("mark it as working anywhere"))


def _check_step(step: nodes.Do, scope: Scope) -> None:
    if not signatures()[step.concept].trait("in_play_only"):
        return
    subject = step.args[0][1]
    where = location(subject) if isinstance(subject, nodes.Select) else None
    if where and is_outside_play(where.args[1][1], scope):
        message = tr("{text} is never in play", text=scope.quote(subject))
        raise scope.fault("meaningless", subject, message)
    for target in getattr(subject, "items", (subject,)) if step.concept == "deal_damage" else ():
        if not _takes_damage(target, scope.unit):
            message = tr("in this game {text} takes no damage", text=scope.quote(target))
            raise scope.fault("meaningless", target, message)


def _check_first_step(when: nodes.When, scope: Scope) -> None:
    """A card that is being played, or has just left play, cannot be rolled or hurt."""
    step = when.body[0] if when.body else None
    if not isinstance(step, nodes.Do) or not signatures()[step.concept].trait("in_play_only"):
        return
    subject = plain(step.args[0][1])
    for event in when.events:
        card = plain(event.get("card"))
        refers = isinstance(subject, nodes.Ref) and not subject.via and not is_call(card, "this")
        if event.concept not in ("play", "leave", "discard") or not (refers or subject == card):
            return
    message = tr("{text} is never in play", text=scope.quote(step.args[0][1]))
    raise scope.fault("meaningless", step, message)


def _check_turn(line: nodes.Ability, scope: Scope) -> None:
    """What waits for a moment lapses with the turn, unless it says 次の."""
    timing = line.frame.timing
    sides = {_side(each) for each in getattr(timing, "items", (timing,))}
    other = _OTHER.get(sides.pop()) if len(sides) == 1 else None
    if any(is_call(each, "take_extra_turn") for each in line.walk()):
        return
    for effect in _in_this_turn(line.effects):
        times = _awaited(effect)
        if times and all(_cannot_come(each, other) for each in times):
            text = scope.quote(times[0])
            message = tr("{text} never comes in the turn in which this is used", text=text)
            raise scope.fault("meaningless", times[0], message, tr("say that it is the next one"))


def _awaited(effect: nodes.Effect) -> list[nodes.Term]:
    """The moments that it waits for, if it waits for nothing else."""
    if isinstance(effect, nodes.When) and all(each.concept == "reach" for each in effect.events):
        return [each.args[0][1] for each in effect.events]
    return []


def _in_this_turn(effects: nodes.Effects) -> Iterator[nodes.Effect]:
    for effect in effects:
        yield effect
        if isinstance(effect, nodes.If | nodes.May | nodes.Then):
            yield from _in_this_turn(effect.body)
        elif isinstance(effect, nodes.IfDone):
            yield from _in_this_turn(tuple(e for part in branches(effect) for e in part[1]))


def _side(period: nodes.Node | None) -> str:
    whose = period.get("whose") if isinstance(period, nodes.Apply) else None
    return whose.concept if isinstance(whose, nodes.Apply) else ""


def _cannot_come(moment: nodes.Term, other: str | None) -> bool:
    words = [each.value for each in moment.walk() if isinstance(each, nodes.Literal)]
    period = moment.get("period") if isinstance(moment, nodes.Apply) else None
    is_a_start = is_call(moment, "Moment") and words[:2] == ["start", "turn"]
    return is_a_start or _side(period) == other


def _takes_damage(target: nodes.Term, unit: Unit) -> bool:
    spec = unit.pack.spec
    if target.sort == "Player":
        return "gauges" in spec.mechanics
    name = target.get("name") if isinstance(target, nodes.Apply) else None
    if not (is_call(target, "zone") and isinstance(name, nodes.Literal)):
        return True
    return "deck_life" in spec.mechanics and name.value == spec.roles.get("deck")


def _before_it_is_in_play(line: nodes.Ability, scope: Scope) -> Iterator[nodes.Node]:
    """The terms of the card's own play, or what is so of it, or befalls it, outside play."""
    first = line.effects[0] if line.effects else None
    waits = any(isinstance(each, nodes.When | nodes.Instead) for each in line.walk())
    while isinstance(first, nodes.If):
        place, first = _place_of_this(first.condition), first.body[0]
        if place and not waits and is_outside_play(place, scope):
            yield place
    if isinstance(first, nodes.When) and all(_is_elsewhere(each, scope) for each in first.events):
        yield first.events[0]
    if isinstance(first, nodes.Change) and is_call(plain(first.args[0][1]), "this"):
        if signatures()[first.concept].trait("selects_from") == "playable_cards":
            yield first


def _is_elsewhere(event: nodes.Pattern, scope: Scope) -> bool:
    origin, goal = event.get("origin"), event.get("to")
    if not is_call(plain(event.get("card")), "this"):
        return False
    stays_out = event.concept != "move" or bool(goal and is_outside_play(goal, scope))
    passes = event.concept in _MOVES and origin is not None and is_outside_play(origin, scope)
    return event.concept == "play" or (passes and stays_out)
