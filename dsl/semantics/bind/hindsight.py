"""Conditions that ask what the earlier steps of their own effect did."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import by_this_use, is_call, rewrite

from ..desugar import deaths_so_far
from ..normal_forms import call
from ..phrases import holds_any, subject_of
from .scope import Scope


def after_the_steps(condition: nodes.Condition, scope: Scope) -> nodes.Condition:
    """As it is meant here. If it asks what damage destroyed, the state checks are run first."""
    if not scope.resolves:
        return condition
    if may_have_killed(scope):
        condition = deaths_so_far(condition)
    condition = rewrite(condition, partial(_of_its_own_step, scope))
    if scope.has_done("deal_damage") and _asks_of_destruction(condition):
        scope.emit(call("apply_checks", span=condition.span))
    return condition


def _of_its_own_step(scope: Scope, item: Any) -> Any:
    """After the step that does it, 「それが…されなかった場合」 is not about the whole turn."""
    if not isinstance(item, nodes.Happened) or not scope.has_done(item.event.concept):
        return item
    event = item.event
    is_bare = not (event.get("cause") or event.get("during") or event.get("source"))
    is_known = holds_any(subject_of(event), nodes.Ref, nodes.Picked)
    return by_this_use(event) if is_bare and is_known else item


def may_have_killed(scope: Scope) -> bool:
    has_hurt = scope.has_done("deal_damage", "scatter_damage", "deal_rolled_damage", "destroy")
    return scope.resolves and has_hurt and "wounds" in scope.context.spec.mechanics


def _asks_of_destruction(condition: nodes.Condition) -> bool:
    states = (each.get("name") for each in condition.walk() if is_call(each, "Status"))  # type: ignore[attr-defined]
    return nodes.Literal("destroyed", sort="str") in states or any(
        is_call(each, "destroy") for each in condition.walk()
    )
