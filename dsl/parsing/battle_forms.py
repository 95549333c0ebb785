"""Forms that take descriptions of damage apart."""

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
