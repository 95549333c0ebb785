"""A last sentence that qualifies the whole effect: how it fails, and what it cannot target."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace, struct

from .. import nodes
from ..forms.terms import restrict
from .rewriting import is_call, make, plain, rewrite

ABOUT = ("call_off", "ThisEffect", "OpponentChooses")
_REMARKS = (nodes.Note, nodes.Define, nodes.Limit)


@struct
class OpponentChooses(nodes.Effect):
    """「ただし、選択は敵軍プレイヤーが行う」."""


def _bans_this_effect(node: nodes.Node, concept: str) -> bool:
    event = node.event if isinstance(node, nodes.Forbid) else None
    return bool(event and event.concept == concept and is_call(event.get("cause"), "ThisEffect"))


def is_exception(node: nodes.Node) -> bool:
    banned = _bans_this_effect(node, "target") or _bans_this_effect(node, "apply_text")
    return banned or is_call(node, "call_off")


def _refusal(node: nodes.Node) -> Fault:
    return Fault("unsupported", node.span, tr("an exception of this kind is not supported"))


def reshape(ability: nodes.Ability) -> nodes.Ability:
    for effect in ability.effects:
        if isinstance(effect, nodes.Forbid) and _bans_this_effect(effect, "target"):
            ability = _sparing(ability, effect)
    if any(isinstance(each, OpponentChooses) for each in ability.walk()):
        ability = rewrite(ability, _chosen_by_opponent)
    ability = _switched_off(ability)
    for left in (n for n in _own(ability) if isinstance(n, nodes.Forbid) and is_exception(n)):
        raise _refusal(left)
    for event in (each for each in _own(ability) if isinstance(each, nodes.Pattern)):
        if event.concept == "call_off":  # Text can only do this.
            raise _refusal(event)
    for effect in ability.effects:
        if any(is_call(each, "call_off") for each in _own(effect)):
            return _called_off_first(ability, effect)
    return ability


def _own(node: nodes.Node) -> list[nodes.Node]:
    """Its nodes, less those of text that it quotes."""
    quotes = (each for each in node.walk() if isinstance(each, nodes.Quoted | nodes.KeywordUse))
    quoted = {id(inner) for each in quotes for inner in each.walk()}
    return [each for each in node.walk() if id(each) not in quoted]


def _sparing(ability: nodes.Ability, spared: nodes.Forbid) -> nodes.Ability:
    """The one thing that the ability picks must not be any of these."""
    rest = replace(ability, effects=tuple(e for e in ability.effects if e is not spared))
    picks = {
        each
        for each in _own(replace(rest, frame=nodes.Frame()))
        if isinstance(each, nodes.Select)
        and each.sort == "Card"
        and each.quantity
        and not each.quantity.picked
    }
    cards = plain(spared.event.get("subject"))
    if len(picks) != 1 or cards is None or getattr(cards, "quantity", None):
        raise _refusal(spared)
    among = make("is_among", spared, thing=nodes.It(), others=cards)
    test = nodes.Not(among, span=spared.span)
    return rewrite(rest, lambda item: restrict(item, test) if item in picks else item)


def _chosen_by_opponent(item: Any) -> Any:
    """It is about the one choice of the step before it."""
    kinds = list(map(type, item)) if isinstance(item, tuple) else []
    if OpponentChooses not in kinds[1:]:
        return item
    at = kinds.index(OpponentChooses)
    step = item[at - 1]
    counts = {n.quantity for n in _own(step) if isinstance(n, nodes.Select) and n.quantity}
    chosen = [each for each in counts if each.picked == "chosen"]
    if not isinstance(step, nodes.Do) or len(counts) != 1 or not chosen:
        raise _refusal(item[at])
    theirs = replace(chosen[0], picked="by opponent")
    step = rewrite(step, lambda each: theirs if each == chosen[0] else each)
    if any(isinstance(n, nodes.Same) for effect in item[at + 1 :] for n in effect.walk()):
        raise _refusal(item[at])
    return (*item[: at - 1], step, *item[at + 1 :])


def _switched_off(ability: nodes.Ability) -> nodes.Ability:
    """「この効果は、…場合、適用されない」 puts continuous text under the opposite condition."""
    steps = [each for each in ability.effects if not isinstance(each, _REMARKS)]
    last = steps.pop() if steps else None
    if not (steps and isinstance(last, nodes.If) and len(last.body) == 1):
        return ability
    waits = any(isinstance(each, nodes.When | nodes.Do) for each in _own(ability))
    automatic = any(note.concept == "automatic" for note in ability.frame.notes)
    if waits or not automatic or not _bans_this_effect(last.body[0], "apply_text"):
        return ability
    body = tuple(steps)
    unless = nodes.If(nodes.Not(last.condition, span=last.span), body=body, span=ability.span)
    remarks = (each for each in ability.effects if isinstance(each, _REMARKS))
    return replace(ability, effects=(unless, *remarks))


def _called_off_first(ability: nodes.Ability, stop: nodes.Effect) -> nodes.Ability:
    """Whether the effect fails is settled before any of it is carried out."""
    steps = [each for each in ability.effects if not isinstance(each, _REMARKS)]
    remarks = [each for each in ability.effects if isinstance(each, _REMARKS)]
    own = _own(stop)
    waits = any(isinstance(each, nodes.When | nodes.Lasting | nodes.Instead) for each in own)
    if len(steps) < 2 or steps.pop() is not stop or waits or is_call(stop, "call_off"):
        raise _refusal(next(each for each in own if is_call(each, "call_off")))
    played = ability.frame.timing or ability.frame.costs
    automatic = not played and any(isinstance(each, nodes.When) for each in _own(steps[0]))

    def opened(effects: nodes.Effects, waiting: bool) -> nodes.Effects:
        first = effects[0]
        if isinstance(first, nodes.When) and waiting:
            return (replace(first, body=opened(first.body, False)), *effects[1:])
        if isinstance(first, nodes.If) and (waiting or len(effects) == 1):
            return (replace(first, body=opened(first.body, waiting)), *effects[1:])
        if waiting or isinstance(first, nodes.If | nodes.AsCost):
            raise _refusal(stop)
        return (stop, *effects)

    return replace(ability, effects=(*opened(tuple(steps), automatic), *remarks))
