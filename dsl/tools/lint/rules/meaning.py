"""Text that compiles, but can never do anything."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.spec import Spec
from cardlang.semantics.scope import types_of
from cardlang.syntax import nodes

from ..findings import Finding
from ..registry import text_rule
from ..subjects import Text

_SIDES = {nodes.Apply("you", sort="Player"), nodes.Apply("opponent", sort="Player")}


def _is(node: object, concept: str) -> bool:
    return isinstance(node, nodes.Call) and node.concept == concept


def _arg(node: object, *roles: str) -> Any:
    """The argument at the end of a path of roles: a literal's value, another term, or None."""
    for role in roles:
        node = node.get(role) if isinstance(node, nodes.Call) else None
    return node.value if isinstance(node, nodes.Literal) else node


def _all_nodes(text: Text) -> Iterator[nodes.Node]:
    for line in text.readable_lines:
        yield from line.walk()


@text_rule("empty-selection", "meaning")
def empty_selection(text: Text) -> Iterator[Finding]:
    """No card can ever match a selection.

    Its words contradict each other, it asks for a number that its type does not have, or its
    count is empty.

    Bad:  (常時):《(1)》防御力3以上の、防御力2以下の敵軍ユニット1枚を破壊する。
    Good: (常時):《(1)》防御力2以上の、防御力3以下の敵軍ユニット1枚を破壊する。
    """
    selections = (node for node in _all_nodes(text) if isinstance(node, nodes.Select))
    for select in {each.span: each for each in selections}.values():
        if reason := next(_contradictions(select, text), None):
            message = tr(
                "nothing can match {phrase}: {reason}",
                phrase=text.quote(select.span),
                reason=reason,
            )
            yield text.finding(select.span, message)


def _contradictions(select: nodes.Select, text: Text) -> Iterator[str]:
    spec = text.cards.pack.spec
    tests = list(_conjuncts([*select.kind, *select.where]))
    for one, other in combinations(tests, 2):
        if one == nodes.Not(other) or other == nodes.Not(one) or _exclude(one, other, spec):
            yield tr("two of its conditions exclude each other")
    kinds = types_of(select)
    matching = [kind for name, kind in spec.types.items() if kinds & {name, *kind.also}]
    for test in tests:
        if _is(test, "has") and _is(measure := _arg(test, "quality"), "Measure"):
            field = _arg(measure, "field")
            if matching and all(field in kind.lacks for kind in matching):
                yield tr("such a card has no {field}", field=field)
    if select.quantity:
        least, most = (_arg(each) for each in (select.quantity.least, select.quantity.most))
        if isinstance(least, int) and isinstance(most, int) and least > most:
            yield tr("no count is at least {least} and at most {most}", least=least, most=most)


def _conjuncts(conditions: Iterable[nodes.Condition]) -> Iterator[nodes.Condition]:
    for each in conditions:
        yield from _conjuncts(each.conditions) if isinstance(each, nodes.AllOf) else [each]


def _exclude(one: nodes.Condition, other: nodes.Condition, spec: Spec) -> bool:
    if not (isinstance(one, nodes.Holds) and isinstance(other, nodes.Holds)):
        return False
    if one.concept != other.concept or len(one.args) != 2 or len(other.args) != 2:
        return False
    if one.args[0] != other.args[0]:
        return False
    first, second = one.args[1][1], other.args[1][1]
    if one.concept == "belongs_to":
        return {first, second} == _SIDES
    if _is(first, "Status") and _is(second, "Status") and isinstance(first, nodes.Call):
        return _arg(first, first.args[0][0]) == _arg(second, first.args[0][0]) and first != second
    if _is(first, "zone") and _is(second, "zone"):
        names = (_arg(each, "name") for each in (first, second))
        these, those = (set(spec.zone_groups.get(name, [name])) for name in names)
        return not these & those or _are_opposed(first, second)
    if _is(first, "Measure") and _is(second, "Measure"):
        return _arg(first, "field") == _arg(second, "field") and _are_apart(first, second)
    return False


def _are_opposed(*terms: nodes.Term) -> bool:
    """One is the acting player's, and the other the opponent's."""
    return {side for t in terms if isinstance(t, nodes.Call) for _, side in t.args} >= _SIDES


def _are_apart(*measures: nodes.Term) -> bool:
    def ends(role: str) -> list[int]:
        bounds = (_arg(each, "bound") for each in measures)
        found = (each if isinstance(each, int) else _arg(each, role) for each in bounds)
        return [each for each in found if isinstance(each, int)]

    return max(ends("least"), default=0) > min(ends("most"), default=max(ends("least"), default=0))


@text_rule("impossible-timing", "meaning")
def impossible_timing(text: Text) -> Iterator[Finding]:
    """An ability waits for a time that never comes.

    It names a phase that the game does not have, two times that do not overlap, a part of a phase
    in which nobody may act, or the arrival in play of a card that never stays.

    Bad:  (自動D):自軍ターン中に、敵軍ドローフェイズ開始時に、カード1枚を引く。
    Good: (自動D):敵軍ドローフェイズ開始時に、カード1枚を引く。
    """
    phases = _phases(text.cards.pack.spec.mechanics.get("phases", {}).get("phases", []), ())
    for ability in (line for line in text.readable_lines if isinstance(line, nodes.Ability)):
        timing = ability.frame.timing
        periods = timing.items if isinstance(timing, nodes.Listing) else ()
        for period in periods:
            if _is_closed(period, phases):
                message = tr("nobody may act at {time}", time=text.quote(ability.frame.span))
                yield text.finding(period.span, message)
        for span in _clashes(
            ability.effects[:1], [periods] if periods else [], phases, bool(periods)
        ):
            message = tr("{time} never comes at this ability's other time", time=text.quote(span))
            yield text.finding(span, message)
        yield from () if ability.kept else _arrivals(text, ability)


Phases = dict[str, tuple[tuple[str, ...], list[str] | None]]
"""Each phase or step: the names from its phase down to itself, and its windows if it lists them."""


def _phases(listed: list[dict[str, Any]], within: tuple[str, ...]) -> Phases:
    found: Phases = {}
    for phase in listed:
        path = (*within, phase["name"])
        found[phase["name"]] = path, None if phase.get("steps") else phase.get("windows")
        found |= _phases(phase.get("steps", []), path)
    return found


def _is_closed(period: nodes.Term, phases: Phases) -> bool:
    windows, half = phases.get(_arg(period, "name"), ((), None))[1], _arg(period, "half")
    return windows is not None and (half not in windows if half else not windows)


def _clashes(
    effects: nodes.Effects, times: list[Sequence[nodes.Term]], phases: Phases, is_activated: bool
) -> Iterator[Span]:
    """`times` all hold here, each as a list of alternatives."""
    for effect in effects:
        period = None
        if isinstance(effect, nodes.If) and _is(effect.condition, "is_during"):
            period = _arg(effect.condition, "period")
        elif isinstance(effect, nodes.When) and len(effect.events) == 1:
            if is_activated:  # It sets up a later effect.
                continue
            period = _arg(effect.events[0], "moment", "period")
        if not _is(period, "Period") or not isinstance(period, nodes.Term):
            continue
        if any(all(_are_disjoint(period, each, phases) for each in time) for time in times):
            yield period.span
        elif isinstance(effect, nodes.Scope):
            yield from _clashes(effect.body[:1], [*times, [period]], phases, is_activated)


def _are_disjoint(one: nodes.Term, other: nodes.Term, phases: Phases) -> bool:
    paths = [phases.get(_arg(each, "name"), ((), None))[0] for each in (one, other)]
    return _are_opposed(one, other) or any(a != b for a, b in zip(*paths, strict=False))


def _arrivals(text: Text, ability: nodes.Ability) -> Iterator[Finding]:
    kind = text.cards.pack.spec.types.get(text.cards.type_of(text.card))
    triggers = (each for each in ability.effects[:1] if isinstance(each, nodes.When))
    for event in (event for trigger in triggers for event in trigger.events):
        if kind and not kind.stays and _is(event, "enter") and _is(_arg(event, "card"), "this"):
            if not any(
                isinstance(each, nodes.Do) and _moves_itself(each) for each in _all_nodes(text)
            ):
                message = tr("a card of this type is never in play, so it never arrives there")
                yield text.finding(event.span, message)


def _moves_itself(effect: nodes.Do) -> bool:
    return any(_is(term, "this") for _, term in effect.args[:1])
