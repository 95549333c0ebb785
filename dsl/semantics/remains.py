"""A trigger finds the cards that its event took out of play: 「当…被摧毁时，将其返回手牌」."""

from __future__ import annotations

from typing import Any

from cardlang.codegen.program import CTX, Constant, Step, call
from cardlang.structs import replace, struct
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, make, rewrite

from .scope import Scope, perform, perform_all

_DEPARTURES = ("leave", "discard", "remove", "move")


@struct
class FromRemains(nodes.Scope):
    """A step on a card that was destroyed, which the rules may have discarded since."""

    later: bool = False


def _finding(step: Any, later: bool = False) -> Any:
    moves = isinstance(step, nodes.Do) and step.concept in ("move", "remove", "deploy")
    if moves and not isinstance(step.args[0][1], nodes.Select):
        return FromRemains(later, body=(step,), span=step.span)
    return step


def _finding_later(step: Any) -> Any:
    if isinstance(step, nodes.When | nodes.AtNext):
        return replace(step, body=tuple(_finding(each, later=True) for each in step.body))
    return step


def _with_those_that_left(term: Any) -> Any:
    """The cards that were set on a host have left play with it."""
    if not isinstance(term, nodes.Select) or not is_call(term.source, "in_play"):
        return term
    tests = (each for each in term.where if isinstance(each, nodes.Holds))
    if any(each.concept == "is_set_on" and isinstance(each.args[0][1], nodes.It) for each in tests):
        return replace(term, source=make("lately_in_play", term.source))
    return term


def after_departures(ability: nodes.Ability) -> nodes.Ability:
    """After a step that may take a host out of play, its set cards are found where they went."""
    inside = ability.walk()
    ends = [n.span.end for n in inside if isinstance(n, nodes.Do) and n.concept in _DEPARTURES]
    if not ends or not any(is_call(each, "is_set_on") for each in inside):
        return ability

    def change(item: Any) -> Any:
        is_later = isinstance(item, nodes.Select) and item.span.start >= min(ends)
        return _with_those_that_left(item) if is_later else item

    return rewrite(ability, change)


def finding_remains(
    events: tuple[nodes.Pattern, ...], body: nodes.Effects, scope: Scope
) -> nodes.Effects:
    """A trigger's body. Under `all_or_nothing`, a step on a card that has gone must fail.

    One that waits for a later moment can only mean the card as it is by then.
    """
    if not scope.unit.is_rule and any(each.concept in _DEPARTURES for each in events):
        body = rewrite(body, _with_those_that_left)
    strict = scope.unit.pack.spec.options.get("all_or_nothing")
    if scope.unit.is_rule or all(each.concept != "destroy" for each in events):
        return body
    return rewrite(body, _finding_later if strict else _finding)


@perform.register
def _from_remains(node: FromRemains, scope: Scope) -> None:
    later = {"later": Constant(True)} if node.later else {}
    scope.emit(Step(call("concepts.movement.follow", CTX, **later)))
    perform_all(node.body, scope.child(possible=None))
