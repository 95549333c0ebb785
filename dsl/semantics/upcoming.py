"""Effects that wait for the next period of some kind, even past the end of the turn."""

from __future__ import annotations

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from .scope import Scope, Unit, perform
from .validation import VALIDATIONS


@perform.register
def _at_next(node: nodes.AtNext, scope: Scope) -> None:
    moment = node.moment
    edge = moment.get("edge") if isinstance(moment, nodes.Apply) else None
    period = moment.get("period") if isinstance(moment, nodes.Apply) else None
    name = period.get("name") if isinstance(period, nodes.Apply) else None
    of_turn = isinstance(name, nodes.Literal) and name.value == "turn"
    if not (of_turn or (isinstance(edge, nodes.Literal) and edge.value == "start")):
        raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(moment)))
    # A card that is still set aside when the turn ends is out of the game for good.
    turns = 1 if "set_aside" in scope.facts.causes and not of_turn else None
    ends = (("turns", nodes.Literal(turns)), ("after", nodes.Literal(int(of_turn))))
    reached = nodes.Pattern("reach", (("moment", moment),), span=moment.span)
    waiting = nodes.When((reached,), body=node.body, span=node.span)
    duration = nodes.Apply("Duration", ends, sort="Duration", span=moment.span)
    perform(nodes.Lasting(duration, body=(waiting,), span=node.span), scope)


def _asks_whether_it_is_now(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """As a condition, 「このフェイズ中に」 would always hold."""
    for node in (each for line in lines for each in line.walk()):
        period = node.get("period") if isinstance(node, nodes.Holds) else None
        if isinstance(period, nodes.Apply) and period.concept in ("current_phase", "current_step"):
            message = tr("{text} cannot be used here", text=unit.quote(node.span))
            raise Fault("unsupported", node.span, message)


VALIDATIONS.append(_asks_whether_it_is_now)
