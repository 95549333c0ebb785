"""Forms for events, and for text that is about other text."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace
from typing import Any

from .. import nodes
from ..idioms.rewriting import is_call, make
from ..nodes import Term
from .terms import ONE, again, form, restrict, type_named


@form
def with_effects(texts: Term) -> nodes.Effects:
    """Negate lines of text, and their effects that have yet to resolve."""
    return (
        nodes.Change("negate_held_text", (("text", texts),), span=texts.span),
        nodes.Do("negate_effects_of", (("text", again(texts)),), span=texts.span),
    )


@form
def rule_action(moment: Term) -> Term | None:
    edge = moment.get("edge") if isinstance(moment, nodes.Apply) else None
    return moment if isinstance(edge, nodes.Literal) and edge.value == "action" else None


@form
def qualified(term: Term) -> Term | None:
    """Only a noun that has taken an argument of its own."""
    return term if isinstance(term, nodes.Apply) and term.args else None


@form
def resolution_by(reason: Term) -> nodes.Do:
    """「…の効果が適用される」 names the text by its effect."""
    return nodes.Do("apply_text", (("cause", reason),))


@form
def played_resolution_by(reason: Term) -> nodes.Do:
    played = nodes.Literal(True, sort="bool")
    return nodes.Do("resolve_text", (("cause", reason), ("played", played)))


@form
def comes_true(condition: nodes.Condition) -> nodes.When:
    """「…になった場合」: the event of a condition starting to hold."""
    span = condition.span
    for either in (each for each in condition.walk() if _is_one_player(each)):
        cases = (_swapped(condition, either, name) for name in ("you", "opponent"))
        condition = nodes.AnyOf(tuple(cases), span=span)
    return nodes.When((nodes.Pattern("come_true", (), (condition,), span=span),))


def _is_one_player(node: nodes.Node) -> bool:
    """「いずれかのプレイヤー」."""
    players = nodes.Apply("players", sort="Player")
    return node == nodes.Select(players, quantity=nodes.Quantity(ONE, ONE), sort="Player")


def _swapped(node: Any, player: nodes.Node, name: str) -> Any:
    if node == player:
        return nodes.Apply(name, sort="Player", span=player.span)
    if isinstance(node, tuple):
        return tuple(_swapped(each, player, name) for each in node)
    if isinstance(node, nodes.Call):
        return replace(node, args=_swapped(node.args, player, name))
    return node


@form
def one_or_more(cards: Term) -> Term | None:
    """「カードを引いた場合」 is about a draw of any size."""
    if cards != nodes.Select(nodes.Apply("in_play", sort="Card"), sort="Card"):
        return None
    return nodes.Apply("Bound", (("least", ONE),), sort="Bound", span=cards.span)


@form
def targeting(subject: Term, cause: Term) -> nodes.Do:
    return nodes.Do("target", (("subject", subject), ("cause", cause)))


@form
def named_twice(first: Term, second: Term) -> Term | None:
    """One thing, if the second phrase only names it again."""
    return first if second == first or isinstance(second, nodes.Ref) else None


@form
def other_than(cards: Term) -> Term:
    """「ユニット以外に」 is 「ユニット以外のカードに」."""
    among = nodes.Holds("is_among", (("thing", nodes.It()), ("others", cards)), span=cards.span)
    anything = nodes.Select(nodes.Apply("in_play", sort="Card"), sort="Card")
    return restrict(anything, nodes.Not(among, span=cards.span))


def as_cause(cards: Term, passing: Container[object]) -> Term | None:
    """A card that only resolves can act in no way but by its effect. A unit also fights."""
    if not isinstance(cards, nodes.Select) or cards.quantity:
        return None
    match cards.kind, cards.where:
        case (), (nodes.Not(condition=nodes.Holds() as among),) if is_call(among, "is_among"):
            reason = as_cause(among.args[1][1], passing)
            return reason and make("OtherThan", cards, reason=reason)
    kind = type_named(replace(cards, where=()))
    effects: Term = make("EffectOf", cards, cards=cards)
    return effects if isinstance(kind, nodes.Literal) and kind.value in passing else None


@form
def while_played(cards: Term) -> Term | None:
    """「プレイされている…を無効にする」 is about their play."""
    tests = (each for each in getattr(cards, "where", ()) if is_call(each, "is_in"))
    return cards if any(is_call(each.get("place"), "played_zones") for each in tests) else None
