"""Every time that a text names can come."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr

from .. import meaning as m
from ..context import Context, unsupported
from ..normal_forms import OPPONENT, YOU, call, is_call, items_of, own_nodes, trait

Phases = dict[str, tuple[tuple[str, ...], list[str] | None]]
"""Each phase or step: the names from its phase down to itself, and its windows if it lists them."""


def _phases(listed: list[dict[str, Any]], within: tuple[str, ...] = ()) -> Phases:
    found: Phases = {}
    for phase in listed:
        path = (*within, phase["name"])
        found[phase["name"]] = path, None if phase.get("steps") else phase.get("windows")
        found |= _phases(phase.get("steps", []), path)
    return found


def _said(period: Any, role: str) -> Any:
    given = period.get(role) if is_call(period, "Period", "Moment") else None
    return given.value if isinstance(given, m.Value) else given


def check_times(ability: m.Ability, inside: list[m.Node], context: Context) -> None:
    phases = _phases(context.spec.mechanics.get("phases", {}).get("phases", []))
    timing = items_of(ability.timing) if isinstance(ability, m.Activated) and ability.timing else ()
    for period in timing:
        windows, half = phases.get(_said(period, "name"), ((), None))[1], _said(period, "half")
        if windows is not None and (half not in windows if half else not windows):
            message = tr("nobody may act at {time}", time=context.text(period))
            raise Fault("impossible-timing", period.span, message)
    for node in inside:
        if isinstance(node, m.Call) and node.concept in ("skip_next", "skip_coming"):
            _check_skip(node, inside, phases, context)
        if isinstance(node, m.Resolving):
            _check_together(node, timing if node is ability else (), phases, context)
        if isinstance(node, m.Triggered) and all(map(_is_turns_end, node.events)):
            _check_no_battle(node, context)
        if isinstance(node, m.Holds) and is_call(
            node.get("period"), "current_phase", "current_step"
        ):
            # As a condition, 「このフェイズ中に」 would always hold.
            raise unsupported(node, tr("{text} cannot be used here", text=context.text(node)))
    for waiting in _this_turns(ability.body):
        if waiting.every and all(map(_is_turns_end, waiting.events)):
            message = tr("a card that does not stay in play cannot wait for this")
            raise unsupported(waiting, message)
    if not any(is_call(each, "take_extra_turn") for each in inside):
        for waiting in _this_turns(ability.body) if timing else ():
            _check_can_come(waiting, timing, context)


def _awaited(trigger: m.Resolving) -> list[Any]:
    """The periods that it waits for, if it waits for nothing else."""
    events = trigger.events if isinstance(trigger, m.Triggered) else ()
    is_timed = all(each.concept == "reach" for each in events)
    return [_said(each.subject, "period") for each in events] if is_timed else []


def _are_disjoint(one: Any, other: Any, phases: Phases) -> bool:
    paths = [phases.get(_said(each, "name"), ((), None))[0] for each in (one, other)]
    is_opposed = {_said(one, "whose"), _said(other, "whose")} == {YOU, OPPONENT}
    return is_opposed or any(a != b for a, b in zip(*paths, strict=False))


def _check_together(
    node: m.Resolving, timing: Iterable[m.Term], phases: Phases, context: Context
) -> None:
    times = [each for each in ([*timing], _awaited(node)) if each]
    opening = [each.condition for each in node.body[:1] if isinstance(each, m.If)]
    for test in (*getattr(node, "given", ()), *node.gate, *opening):
        if isinstance(test, m.Holds) and test.concept == "is_during":
            if any(all(_are_disjoint(test.subject, e, phases) for e in time) for time in times):
                text = context.text(test.subject)
                message = tr("{time} never comes at this ability's other time", time=text)
                raise Fault("impossible-timing", test.subject.span, message)
            times.append([test.subject])


def _is_turns_end(event: m.Event) -> bool:
    moment = event.get("moment") if event.concept == "reach" else None
    return (_said(moment, "edge"), _said(_said(moment, "period"), "name")) == ("end", "turn")


def _check_no_battle(trigger: m.Triggered, context: Context) -> None:
    """At the turn's end every squad is gone."""
    opening = tuple(each.condition for each in trigger.body[:1] if isinstance(each, m.If))
    for each in own_nodes((trigger.given, opening)):
        if trait(each, "in_battle") and not isinstance(each, m.Event):
            at = each if each.span.end else trigger
            raise unsupported(at, tr("at the end of the turn no card is in battle"))


def _this_turns(effects: m.Effects) -> Iterator[m.Triggered]:
    for each in own_nodes(effects):
        if isinstance(each, m.Delay) and each.lasts == call("Duration"):
            yield each.trigger


def _check_can_come(waiting: m.Triggered, timing: Iterable[m.Term], context: Context) -> None:
    """What waits for a moment lapses with the turn, unless it says 次の."""
    periods = _awaited(waiting)
    if periods and all(_are_disjoint(each, now, {}) for each in periods for now in timing):
        moment = waiting.events[0].subject
        text = context.text(moment)
        message = tr("{text} never comes in the turn in which this is used", text=text)
        raise Fault("meaningless", moment.span, message, tr("say that it is the next one"))


def _check_skip(node: m.Call, inside: list[m.Node], phases: Phases, context: Context) -> None:
    moment, text = node.get("moment"), context.text(node)
    period = _said(moment, "period")
    can_go = _said(period, "name") in phases and _said(moment, "edge") in ("start", "action")
    if not (can_go and isinstance(node, m.Do) and node.get("period") in (None, call("Duration"))):
        raise unsupported(node, tr("{text} cannot be used here", text=text))
    if node.concept == "skip_next" and not _said(period, "whose"):
        if not any(node in own_nodes(each) for each in inside if isinstance(each, m.As)):
            raise Fault("ambiguous", node.span, tr("{text} does not say in whose turn", text=text))
