"""What a card that has been played is aimed at."""

from __future__ import annotations

from ..concepts import listed, predicate
from ..context import Context
from ..declaring import Target
from ..things import Card, Thing


@predicate()
def is_aimed_at(ctx: Context, card: Card, things: list[Thing]) -> bool:
    """Its unresolved play named one of these as a target."""
    for pending in ctx.state.stack:
        steps = pending.declared if pending.card is card and not pending.negated else ()
        names = (step.name for step in steps if isinstance(step, Target))
        if any(each in things for name in names for each in listed(getattr(pending.ctx.the, name))):
            return True
    return False
