"""Chinese that links well, but that a player could read in two ways. It is refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import nodes
from ..diagnostics import Fault, Span
from ..messages import tr

if TYPE_CHECKING:
    from .parser import Reading


def _inside(node: nodes.Node, span: Span) -> bool:
    return span.start <= node.span.start and node.span.end <= span.end


def check_suppositions(ability: nodes.Ability, suppositions: list[Span]) -> None:
    """After another step, 「若该单位被摧毁」 may be about that step or about what is to come."""
    inside = [node for effect in (*ability.frame.costs, *ability.effects) for node in effect.walk()]
    steps = [node for node in inside if isinstance(node, nodes.Do | nodes.Change | nodes.Forbid)]
    for event in (e for node in inside if isinstance(node, nodes.When) for e in node.events):
        for span in suppositions:
            if _inside(event, span) and any(step.span.end <= span.start for step in steps):
                message = tr("this could be about what has happened, or what is to come")
                raise Fault("ambiguous", span, message, tr("write 若以此法…了…, or 当…时"))


def check_you(ability: nodes.Ability, reading: Reading) -> None:
    """Where every player acts, the text is read as each one's own, which 你 would not suggest."""
    for node in ability.walk():
        players = node.players if isinstance(node, nodes.As) else None
        if isinstance(players, nodes.Select) and not (players.quantity and players.quantity.most):
            for each in node.walk():
                is_you = isinstance(each, nodes.Apply) and each.concept == "you"
                if is_you and reading.quote(each.span) == "你":
                    message = tr("when every player acts, 你 could be either of them")
                    raise Fault(
                        "ambiguous", each.span, message, tr("write 自己, or a new sentence")
                    )


def doubt(span: Span, hint: str) -> Fault:
    return Fault("ambiguous", span, tr("this sentence has two readings"), hint)
