"""Japanese that leaves open which course an effect takes: 限り, それ以外の場合 and 代わりに."""

from __future__ import annotations

from itertools import takewhile
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace, struct

from .. import nodes
from ..cases import Cases, Otherwise, is_option, join_otherwise, offer_of, split, upgraded
from .rewriting import make, rewrite
from .tolls import for_its_payer, lifted_by


@struct
class While(nodes.Scope):
    """「…限り」, 「…間」."""

    condition: nodes.Condition


@struct
class Unless(nodes.Scope):
    """「(2)を支払わない限り」: a player may do this, and the body happens if they do not."""

    event: nodes.Pattern


@struct
class Usually(nodes.Scope):
    """The 3 of 「Xの値は、3、または…場合、5とする」."""

    amount: nodes.Term


@struct
class ByCase(nodes.Term):
    """An amount that depends on a condition."""

    condition: nodes.Condition
    then: nodes.Term
    otherwise: nodes.Term


def join_courses(ability: nodes.Ability) -> nodes.Ability:
    present = set(map(type, ability.walk()))
    if Unless in present:
        ability = _with_offers(ability)
    if While in present and any(note.concept == "automatic" for note in ability.frame.notes):
        standing = tuple(
            takewhile(lambda e: nodes.When not in map(type, e.walk()), ability.effects)
        )
        rest = ability.effects[len(standing) :]
        opening = tuple(map(_standing, standing + rest[:1]))  # What follows an event resolves.
        ability = replace(ability, effects=opening + rest[1:])
    if nodes.Instead in present:
        ability = rewrite(ability, upgraded)
        _check_not_too_late(ability)
    if Otherwise in present:
        _check_otherwise(ability)
        ability = rewrite(join_otherwise(ability), _amount_by_case)
    return rewrite(ability, _amount_by_case) if Usually in present else ability


def _check_not_too_late(ability: nodes.Ability) -> None:
    """「…移す。…場合、それを移す代わりに」 would wait to replace a step that is already done."""
    inside = ability.walk()
    steps = [each for each in inside if isinstance(each, nodes.Do)]
    lasting = [n for each in inside if isinstance(each, nodes.Lasting) for n in each.walk()]
    for case in (each for each in inside if isinstance(each, nodes.If) and each not in lasting):
        event = case.body[0].event if isinstance(case.body[0], nodes.Instead) else None
        if event and any(
            s.concept == event.concept and s.span.end <= case.span.start for s in steps
        ):
            raise Fault("unsupported", event.span, tr("an exception of this kind is not supported"))


def _standing(effect: nodes.Effect) -> nodes.Effect:
    """Automatic text applies for as long as its condition holds anyway."""
    if isinstance(effect, While):
        effect = nodes.If(effect.condition, body=effect.body, span=effect.span)
    if isinstance(effect, nodes.If | nodes.As):
        return replace(effect, body=tuple(map(_standing, effect.body)))
    return effect


def _with_offers(ability: nodes.Ability) -> nodes.Ability:
    steps = [each for each in ability.walk() if isinstance(each, nodes.Do)]

    def change(item: Any) -> Any:
        if not isinstance(item, Unless):
            return item
        event = item.event
        if any(s.concept == event.concept and s.span.end <= event.span.start for s in steps):
            done = nodes.Happened(event, span=event.span)  # It has been offered already.
            return nodes.If(nodes.Not(done, span=event.span), body=item.body, span=item.span)
        if any(isinstance(each, nodes.Forbid) for each in item.walk()):
            return lifted_by(event, item)
        if event.get("actor") is None or isinstance(event.get("actor"), nodes.Select):
            raise Fault("unsupported", item.span, tr("an exception of this kind is not supported"))
        if ability.frame.timing and [each.span for each in ability.effects] == [item.span]:
            # All that it does is at stake, so its targets are still picked on play.
            stop = make("call_off", event, effect=make("ThisEffect", event))
            paid = nodes.IfDone((offer_of(event),), (stop,), span=event.span)
            return nodes.Scope(body=(*item.body, paid))
        return nodes.IfDone((offer_of(event),), (), item.body, span=item.span)

    made = rewrite(rewrite(ability, change), for_its_payer)
    first = made.effects[0]
    return replace(made, effects=first.body) if type(first) is nodes.Scope else made


def _check_otherwise(ability: nodes.Ability) -> None:
    """After two conditions, or a condition and an option, either may be the one that failed."""

    def check(item: Any) -> Any:
        tests = [e for e in item if isinstance(e, nodes.If)] if isinstance(item, tuple) else []
        for index, each in enumerate(tests):
            before, other = split(each.body)
            rivals = index and not _sole(before, nodes.Define)
            if other and not other.declined and (rivals or is_option(before)):
                raise Fault("ambiguous", other.span, tr("give this case a condition of its own"))
        return item

    rewrite(ability, check)


def _sole(effects: nodes.Effects, kind: type) -> Any:
    return effects[0] if len(effects) == 1 and isinstance(effects[0], kind) else None


def _amount_by_case(item: Any) -> Any:
    """Two values for X, one for each case, are one definition."""
    if isinstance(item, Usually) and (case := _sole(item.body, nodes.If)):
        if one := _sole(case.body, nodes.Define):
            item = Cases(case.condition, (one,), (replace(one, value=item.amount),), span=item.span)
    if not isinstance(item, Cases):
        return item
    one, other = _sole(item.then, nodes.Define), _sole(item.otherwise, nodes.Define)
    if not (one and other and one.variable == other.variable):
        return item
    amount = ByCase(item.condition, one.value, other.value, sort="int", span=item.span)
    return replace(one, value=amount, span=item.span)
