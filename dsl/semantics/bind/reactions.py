"""「…状態で、…した場合、…」 taken apart."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import restrict
from cardlang.syntax.idioms.rewriting import is_call, make, rewrite

from ..context import Context, unsupported
from ..phrases import has_trait, holds_any, subject_of, types_of, unquoted

_LEAVES = ("move", "discard")


@dataclass(frozen=True)
class Reaction:
    events: tuple[nodes.Pattern, ...]
    conditions: tuple[nodes.Condition, ...]
    body: nodes.Effects
    every: bool = False
    instead: bool = False
    players: nodes.Term | None = None
    before: int = 0
    """How many of its conditions stand before the event, and so describe only that moment."""

    @property
    def intercepts(self) -> bool:
        return self.instead or any(has_trait(each, "amends") for each in unquoted(self.body[:1]))

    @property
    def is_timed(self) -> bool:
        return all(each.concept == "reach" for each in self.events)

    def with_conditions_inside(self) -> Reaction:
        body = self.body
        for condition in reversed(self.conditions):
            body = (nodes.If(condition, body=body, span=condition.span),)
        return replace(self, conditions=(), body=body)


def governs(later: nodes.Effects, context: Context) -> bool:
    """Whether a condition that opens a text governs these later sentences too.

    It does only where effects are all or nothing, and then not if one is another case.
    """
    cases = (each.condition for each in later if isinstance(each, nodes.If))
    is_whole = context.option("all_or_nothing") or context.is_rule
    return is_whole and all(holds_any(each, nodes.Ref, nodes.Picked) for each in cases)


def reaction(node: nodes.Effect, context: Context, later: nodes.Effects = ()) -> Reaction | None:
    """The reaction that an effect is, with the conditions before and just after its event."""
    found = Reaction((), (), (node,))
    bare: Reaction | None = None
    while len(found.body) == 1 or (found.events and isinstance(found.body[0], nodes.Instead)):
        inner, rest = found.body[0], found.body[1:]
        if isinstance(inner, nodes.If):
            bare = bare or (found if found.events else None)
            found = replace(found, conditions=(*found.conditions, inner.condition), body=inner.body)
        elif isinstance(inner, nodes.As) and not (found.events or found.players):
            found = replace(found, players=inner.players, body=inner.body)
        elif isinstance(inner, nodes.When) and not found.events:
            found = replace(found, events=inner.events, every=inner.every, body=inner.body)
            found = replace(found, before=len(found.conditions))
            if all(is_call(e, "enter") and is_call(subject_of(e), "this") for e in inner.events):
                found = replace(found, conditions=rewrite(found.conditions, _less_itself(context)))
        elif isinstance(inner, nodes.Instead) and (found.events or inner.event):
            if not found.events and is_call(inner.event, *_LEAVES):
                inner = rewrite(inner, _just_resolved)
            found = replace(_replacing(found, inner), instead=True, body=inner.body + rest)
        else:
            break
    is_late = context.option("conditions_on_resolution") and not context.is_rule
    if bare and not found.intercepts and (is_late or (later and not governs(later, context))):
        found = bare  # Its condition is a step of the effect, and governs only its own sentence.
    return replace(found, body=(*found.body, *later)) if found.events else None


def _less_itself(context: Context) -> Callable[[Any], Any]:
    """「ユニットがいる状態で場に出た場合」 asks about the others."""

    def change(item: Any) -> Any:
        cards = subject_of(item) if is_call(item, "exists", "is_in") else None
        if not isinstance(cards, nodes.Select) or cards.sort != "Card":
            return item
        if types_of(cards) and context.fields.get("type") not in types_of(cards):
            return item
        itself = make("is_among", item, thing=nodes.It(), others=make("this", item))
        others = restrict(cards, nodes.Not(itself, span=item.span))
        return replace(item, args=((item.args[0][0], others), *item.args[1:]))

    return change


def _replacing(found: Reaction, instead: nodes.Instead) -> Reaction:
    replaced = instead.event
    if replaced is None:
        return found
    if not found.events:
        return replace(found, events=(replaced,))
    first, *others = found.events
    card, roles = first.get("card"), dict(first.args)
    if first.concept == "resolve" and replaced.concept in _LEAVES and card and not others:
        if roles.keys() <= {"card", "origin"}:
            # 「解決された場合、…に移る代わりに」 replaces the move that ends the card's play.
            roles["card"] = nodes.Same(card, sort=card.sort, span=card.span)
            done = nodes.Holds("has_just_resolved", tuple(roles.items()), span=first.span)
            args = (("card", card), *(arg for arg in replaced.args if arg[0] == "to"))
            return replace(
                found, events=(nodes.Pattern("move", args, (done,), span=replaced.span),)
            )
    subjects = {None, *map(subject_of, found.events)}
    is_of_another = is_call(subject_of(replaced), "this") and subject_of(replaced) not in subjects
    if is_of_another or replaced.concept not in {each.concept for each in found.events}:
        raise unsupported(instead, tr("this replaces another event than the one named"))
    return found


def _just_resolved(item: object) -> object:
    """「解決されたコマンドは、…に移る代わりに」 replaces that same move."""
    if not isinstance(item, nodes.Happened) or item.event.concept != "resolve":
        return item
    return nodes.Holds("has_just_resolved", item.event.args, span=item.span)
