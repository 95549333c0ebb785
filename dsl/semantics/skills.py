"""In a game that casts cards, every cost belongs to a skill, and a skill to certain card types."""

from __future__ import annotations

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from .scope import Unit
from .validation import VALIDATIONS


def _skills_fit_their_card(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    casting = unit.pack.spec.mechanics.get("casting")
    if casting is None:
        return
    for line in (n for each in lines for n in each.walk() if isinstance(n, nodes.Ability)):
        frame = line.frame
        kinds = [note.get("kind") for note in frame.notes if note.concept == "is_skill"]
        if len(kinds) > 1 or len(frame.costs) != len(kinds) or (frame.timing and not kinds):
            message = tr("a skill is written with its kind, then one cost")
            raise Fault("meaningless", frame.span, message)
        for kind in (each.value for each in kinds if isinstance(each, nodes.Literal)):
            holders, own = casting.get("skill_holders", {}).get(kind), unit.fields.get("type")
            if holders and own not in holders and line in lines:
                message = tr("a {type} cannot use {skill}", type=own, skill=kind)
                raise Fault("meaningless", frame.span, message)


VALIDATIONS.append(_skills_fit_their_card)
