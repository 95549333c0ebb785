"""Forms for how many, and whose, that Chinese rows call by name."""

from __future__ import annotations

from dataclasses import replace

from .. import nodes
from ..nodes import Term
from .forms import every, form
from .idioms.rewriting import is_call, plain, rewrite


@form
def spoken(term: Term) -> Term | None:
    """Anything but the noun that a relative clause describes."""
    return None if isinstance(term, nodes.It) else term


@form
def every_one(term: Term) -> Term | None:
    """A noun such as 副角色 is all of its kind already, and may still take 所有."""
    if isinstance(term, nodes.Select) and term.quantity and term.quantity.every:
        return term if any(is_call(each, "holds_cell") for each in term.kind) else None
    return every(term)


@form
def bare_zone(term: Term) -> Term | None:
    """The hand or pile itself, as in 「丢弃你的手牌」."""
    return term if is_call(term, "zone") else None


@form
def open_ended(term: Term, end: str) -> Term | None:
    """「至少有3张」: an exact count, less its `most` or its `least`."""
    count = term.quantity if isinstance(term, nodes.Select) else None
    if not (isinstance(term, nodes.Select) and count and count.least and count.least == count.most):
        return None
    ends = {"least": count.least, "most": count.most} | {end: None}
    return replace(term, quantity=nodes.Quantity(ends["least"], ends["most"]))


@form
def theirs(term: Term, player: Term) -> Term | None:
    """「你的单位比对手少」: the same description, with its one player changed."""
    mine = plain(term) or term
    sides = [each for each in mine.walk() if is_call(each, "you", "opponent", "oneself")]
    if len(sides) != 1 or getattr(mine, "quantity", None):
        return None
    if not (isinstance(mine, nodes.Select) or is_call(mine, "count")):
        return None
    return replace(rewrite(mine, lambda e: player if e == sides[0] else e), span=player.span)
