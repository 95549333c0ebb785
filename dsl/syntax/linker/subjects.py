"""What a clause's subject does to the clauses around it, in either language."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace

from .. import nodes
from ..forms.terms import is_every
from ..idioms.rewriting import rewrite
from .partial import Clause, Partial, Phrase
from .sentences import fold_sentence


def close_agent(partial: Partial, subject: Span) -> Partial | None:
    """A clause with a subject of its own ends what another was doing, or was free to do."""
    clauses = partial.clauses
    scopes = {n: each.nodes[0] for n, each in enumerate(clauses) if each.role == "scope"}
    opened = [n for n, each in scopes.items() if isinstance(each, nodes.As | nodes.May)]
    stop = max((n + 1 for n, each in enumerate(clauses) if each.role == "effect"), default=0)
    if not opened:
        return partial
    if stop <= opened[-1] or partial.topic_owed:
        return None
    if any(
        opened[0] < n < stop and isinstance(e, nodes.If | nodes.When) for n, e in scopes.items()
    ):
        message = tr("the condition before this may govern it, or not")
        raise Fault("ambiguous", subject, message, tr("put the condition before its player"))
    done = fold_sentence(partial._replace(clauses=clauses[opened[0] : stop]))
    closed = Clause(done, "effect", joiner=clauses[stop - 1].joiner)
    clauses = (*clauses[: opened[0]], closed, *clauses[stop:])
    return partial._replace(clauses=clauses, agent=None, topic=None)


def severally(partial: Partial) -> Partial:
    """What follows is said of each of the things that wait for a verb."""

    def apiece(item: Any) -> Any:
        if isinstance(item, nodes.Listing) and (item.sort, item.joiner) == ("Player", "and"):
            return replace(item, joiner="each")
        return (
            replace(item, quantity=replace(item.quantity, apiece=True)) if is_every(item) else item
        )

    stack = (
        replace(each, term=rewrite(each.term, apiece)) if isinstance(each, Phrase) else each
        for each in partial.stack
    )
    return partial._replace(stack=tuple(stack))
