"""Forms that take descriptions of damage and amounts apart."""

from __future__ import annotations

from .. import nodes
from ..nodes import Term
from .forms import form


@form
def striker_of(flow: Term) -> Term | None:
    """The squad in 「…の部隊が与える戦闘ダメージ」, if that is all that it says."""
    if not isinstance(flow, nodes.Apply) or flow.get("to"):
        return None
    damage, source = flow.get("damage"), flow.get("source")
    kind = damage.get("kind") if isinstance(damage, nodes.Apply) else None
    battle = isinstance(kind, nodes.Literal) and kind.value == "battle"
    return source if battle and source and source.sort == "Squad" else None


@form
def role_of(term: Term, role: str, sort: str | None = None) -> Term | None:
    """One argument of a value, if it is of that sort: the 5 of 「ポイント5」."""
    part = term.get(role) if isinstance(term, nodes.Apply) else None
    return part if part is not None and sort in (None, part.sort) else None
