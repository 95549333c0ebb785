"""Text that acts, and names a condition but no event."""

from __future__ import annotations

from dataclasses import replace

from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, make, plain

from .scope import Unit


def when_offered(ability: nodes.Ability, unit: Unit) -> nodes.Ability:
    """「…場合、…できる」 is offered as soon as its condition holds, if the pack says so."""
    anywhere = any(note.get("anywhere") for note in ability.frame.notes)
    automatic = any(is_call(note, "automatic") for note in ability.frame.notes)
    if not (automatic and unit.pack.spec.options.get("optional_text_is_offered")) or unit.keyword:
        return ability
    inside = [each for effect in ability.effects for each in effect.walk()]
    if any(isinstance(each, nodes.When | nodes.Instead) for each in inside):
        return ability
    remarks = tuple(e for e in ability.effects if isinstance(e, nodes.Note | nodes.Define))
    body = tuple(each for each in ability.effects if each not in remarks)
    if len(body) != 1 or not (anywhere and _is_an_offer(body[0], False) or _is_a_fate(body[0])):
        return ability
    event = nodes.Pattern("come_true", span=body[0].span)
    when = nodes.When((event,), body=body, span=body[0].span)
    return replace(ability, effects=(when, make("offered_at_once", when), *remarks))


def _is_a_fate(effect: nodes.Effect) -> bool:
    """「…の場合、このカードを廃棄する」 can only mean as soon as that is so."""
    if not isinstance(effect, nodes.If):
        return False
    first = effect.body[0]
    if isinstance(first, nodes.IfDone):
        first = first.first[0]
    if isinstance(first, nodes.Do) and is_call(first, "discard", "destroy", "remove"):
        return is_call(plain(first.get("card")), "this")
    return _is_a_fate(first)


def _is_an_offer(effect: nodes.Effect, prompted: bool) -> bool:
    """Without a condition or another player, できる is more likely a permission."""
    if isinstance(effect, nodes.If | nodes.As):
        return _is_an_offer(effect.body[0], True)
    if isinstance(effect, nodes.IfDone):
        return _is_an_offer(effect.first[0], prompted)
    calls = [each for each in effect.walk() if isinstance(each, nodes.Do)]
    permits = any(is_call(each, "attach", "play") for each in calls)
    return prompted and isinstance(effect, nodes.May) and bool(calls) and not permits
