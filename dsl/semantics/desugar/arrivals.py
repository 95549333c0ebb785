"""In a game that creates cards: how many arrive, and what it is to put one in play."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, literal, make, with_args

from ..context import Context, unsupported
from ..phrases import is_unseen, unmarked

MORE_THAN_FIT = 99


def until_full(step: Any, context: Context) -> Any:
    """「可能な限り召喚する」, with no count, goes on while there is room."""
    made: Any = step.body[0] if isinstance(step, nodes.Utmost) and not step.body[1:] else None
    what = made.get("what") if is_call(made, "summon") else None
    if not isinstance(what, nodes.Apply) or what.get("count"):
        return step
    if not context.spec.mechanics.get("capacities"):
        raise unsupported(what, tr("{text} does not say how many", text=context.text(what)))
    return with_args(made, what=with_args(what, count=literal(MORE_THAN_FIT, "int")))


def into_play(step: Any, context: Context) -> Any:
    """A card that is put on one's own side of the board goes where its type does."""
    if not (
        isinstance(step, nodes.Do) and is_call(step, "create_in", "move") and not step.args[2:]
    ):
        return step
    cards, to = step.args[0][1], step.get("to")
    if not (isinstance(to, nodes.Apply) and is_call(to.get("whose"), "you", "oneself")):
        return step
    if getattr(to.get("name"), "value", None) != context.spec.roles["home"]:
        return step
    if step.concept == "create_in":
        return make("summon", step, what=cards)
    is_outside = is_unseen(unmarked(cards), context) or getattr(cards, "via", None) == "discover"
    return make("bring_out", step, card=cards) if is_outside else step
