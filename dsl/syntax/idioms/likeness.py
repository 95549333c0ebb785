"""Cards that must be alike, or all different, are picked one after another."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace

from .. import nodes
from ..forms.terms import ONE, again, restrict
from .rewriting import is_call, make, rewrite

ABOUT = ("all_same", "all_different")
MOST = 5


def _in_turn(item: Any) -> Any:
    """「同一名称のカード2枚」 is one card, and another with its name."""
    tests: Any = item.where if type(item) is nodes.Select else ()
    marks = [t for t in tests if is_call(t, "has") and is_call(t.get("quality"), *ABOUT)]
    count = item.quantity.least if len(marks) == 1 and item.quantity else None
    if not (isinstance(count, nodes.Literal) and 2 <= count.value <= MOST):
        return item
    if count != item.quantity.most or item.quantity.picked == "random":
        return item
    mark = marks[0].get("quality")
    where = tuple(each for each in tests if each is not marks[0])
    one = replace(item, where=where, quantity=replace(item.quantity, least=ONE, most=ONE))
    quality = "SameFacet" if mark.concept == "all_same" else "OtherFacet"
    picks: list[nodes.Term] = []
    for _ in range(count.value):
        pick: nodes.Term = one
        for earlier in map(again, picks):
            fits = make(quality, mark, cards=earlier, facet=mark.get("facet"))
            same = make("is_among", mark, thing=nodes.It(), others=earlier)
            pick = restrict(pick, make("has", mark, thing=nodes.It(), quality=fits))
            pick = restrict(pick, nodes.Not(same, span=mark.span))
        picks.append(pick)
    return nodes.Listing("and", tuple(picks), sort=item.sort, span=item.span)


def reshape(ability: nodes.Ability) -> nodes.Ability:
    if not any(isinstance(each, nodes.Picked) for each in ability.walk()):
        ability = rewrite(ability, _in_turn)
    for left in (each for each in ability.walk() if is_call(each, *ABOUT)):
        message = tr("cards that are compared with each other need an exact count, from 2 to 5")
        raise Fault("unsupported", left.span, message)
    return ability
