"""Changes to what cards cost: which cards they are about, and where and how long they work."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, make, rewrite

from ..context import Context, unsupported
from ..phrases import (
    has_trait,
    subject_of,
    types_of,
    unmarked,
    unquoted,
)


def is_paid_for_in_play(cards: Any, context: Context) -> bool:
    """As a hero power is: a player has one, it has no stats, and it is used but never played."""
    kinds = [context.spec.types[each] for each in types_of(cards)]
    stats = set(context.spec.stats)
    return bool(kinds) and all(each.one_each and stats <= set(each.lacks) for each in kinds)


def priced(item: Any, context: Context) -> Any:
    """A change to a cost is about the cards that can be played."""
    if not (isinstance(item, nodes.Change) and item.concept in ("adjust", "set_number")):
        return item
    (_, cards), *rest = item.args
    said: Any = item.get("adjustment") or item
    field = said.get("field") if isinstance(said, nodes.Call) else None
    mechanics = context.spec.mechanics
    costs = [*mechanics.get("card_play", {}).get("cost_fields", ())]
    costs += [each["cost"] for each in mechanics.values() if isinstance(each.get("cost"), str)]
    if getattr(field, "value", None) not in costs:
        return item
    if is_paid_for_in_play(cards, context):
        return item
    if item.concept == "adjust":
        return make("change_cost", item, card=cards, cost=said)
    return replace(item, concept="set_cost", args=(("card", cards), *rest))


def prices_itself(effect: nodes.Effect) -> bool:
    while isinstance(effect, nodes.If | nodes.Times | nodes.When) and len(effect.body) == 1:
        effect = effect.body[0]
    return bool(has_trait(effect, "prices")) and is_call(subject_of(effect), "this")  # type: ignore[arg-type]


def until_played(line: nodes.Ability, context: Context) -> nodes.Ability:
    """A change to the next card that is played also reaches cards that come later."""
    inside = unquoted(line)
    coming = [each for each in inside if is_call(getattr(each, "source", None), "played_hereafter")]
    if not coming:
        return line
    steps = [each for each in inside if isinstance(each, nodes.Do | nodes.Change)]
    waiting = [each for each in steps if coming[0] in each.walk()]
    if not waiting or not all(has_trait(each, "prices") for each in waiting):
        raise unsupported(coming[0], tr("{text} cannot be used here", text=context.text(coming[0])))
    if any(isinstance(each, nodes.Lasting) and waiting[0] in each.walk() for each in inside):
        return line
    for_good = make("Duration", line, turns=nodes.Literal(None, sort="int"))
    return rewrite(
        line,
        lambda e: nodes.Lasting(for_good, True, body=(e,), span=e.span) if e in waiting else e,
    )


def refuse_late_prices(line: nodes.Ability, context: Context) -> None:
    """The card that has just been played or summoned has no cost left to change."""
    for trigger in (each for each in unquoted(line) if isinstance(each, nodes.When)):
        paid = [subject_of(e) for e in trigger.events if e.concept in ("play", "enter", "resolve")]
        for step in (each for each in trigger.body[:1] if isinstance(each, nodes.Change)):
            if has_trait(step, "prices") and unmarked(step.args[0][1]) in paid:
                raise unsupported(step, tr("{text} cannot be used here", text=context.text(step)))
