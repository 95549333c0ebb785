"""What Chinese says by word order alone, as steps for the linker to take between words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from cardlang.diagnostics.diagnostic import Span

from .. import nodes
from ..forms.terms import quantify
from ..lexicon_rows import Filling, Misfit, Row, Slot
from ..linker.nouns import counted_terms
from ..linker.partial import UNLIKELY, Clause, Modifier, Partial, Phrase
from ..linker.subjects import close_agent, severally
from ..linker.verbs import ONESELF
from ..passage import Passage
from ..signatures import is_a
from ..words import Chunk, Count, Word

Step = Callable[[Partial], Iterator[Partial]]
_FENCE = "|"


def step(function: Step, span: Span) -> Chunk:
    return Chunk(Word("STEP", meaning=function), span, end=span.end)


def new_clause(partial: Partial) -> Iterator[Partial]:
    """No phrase is left over from one clause for the verb of the next."""
    if not partial.stack:
        yield partial


def each(partial: Partial) -> Iterator[Partial]:
    """都 speaks of all that its subject names, with or without 所有."""

    def whole(item: Any) -> Any:
        if not (isinstance(item, Phrase) and item.particle == "主"):
            return item
        if not isinstance(item.term, nodes.Select) or item.term.quantity:
            return item
        return replace(item, term=quantify(item.term, nodes.Quantity(every=True)) or item.term)

    yield severally(partial._replace(stack=tuple(map(whole, partial.stack))))


def optional(span: Span, partial: Partial) -> Iterator[Partial]:
    """可以 covers its own clause, and those after it that name no subject."""
    may = nodes.May(span=span)
    yield partial._replace(clauses=(*partial.clauses, Clause((may,), "scope")))


def unborrowed(partial: Partial) -> Iterator[Partial]:
    """A ban that names no object is on every object, not on one from an earlier clause."""
    named = partial.agent or any(
        isinstance(p, Phrase) and p.particle == "主" for p in partial.stack
    )
    yield partial._replace(object=None, subject=None if named else partial.subject)


def about(subject: nodes.Term, partial: Partial) -> Iterator[Partial]:
    yield partial._replace(subject=subject)


def add_effect(effect: nodes.Effect, partial: Partial) -> Iterator[Partial]:
    yield partial._replace(clauses=(*partial.clauses, Clause((effect,), "effect")))


def add_scope(scope: nodes.Scope, partial: Partial) -> Iterator[Partial]:
    yield partial._replace(clauses=(*partial.clauses, Clause((scope,), "scope")))


def less_likely(partial: Partial) -> Iterator[Partial]:
    yield partial.dearer(UNLIKELY)


def as_agent(partial: Partial) -> Iterator[Partial]:
    """A player as subject carries out the clause, and those after it that name no subject."""
    top = partial.top
    if isinstance(top, Phrase) and not (partial.agent and _lacks_an_owner(top.term)):
        if not (closed := close_agent(partial, top.span)):
            return
        partial = closed
    if not isinstance(top, Phrase) or top.term.sort != "Player":
        yield partial
    elif len(partial.stack) == 1:
        scope = Clause((nodes.As(top.term, span=top.term.span),), "scope")
        yield partial.popped()._replace(
            topic=replace(ONESELF, span=top.term.span),
            topic_owed=top.span,
            agent=top.term,
            chained=False,
            clauses=(*partial.clauses, scope),
        )


def _lacks_an_owner(subject: nodes.Term) -> bool:
    """In 「对手抽1张牌，分数减少2」 the score is that of the subject before."""
    said = (each for each in subject.walk() if isinstance(each, nodes.Term) and each.span.end)
    return not any(each.sort in ("Player", "Card") for each in said)


def open_relative(partial: Partial) -> Iterator[Partial]:
    """A relative clause's verb takes the phrases of that clause: all of them, and no others."""
    yield partial.pushed(Phrase(nodes.Literal(len(partial.clauses)), Span(0, 0), _FENCE))


def close_relative(partial: Partial) -> Iterator[Partial]:
    *below, fence, verb = partial.stack
    if isinstance(fence, Phrase) and fence.particle == _FENCE and isinstance(verb, Modifier):
        if fence.term == nodes.Literal(len(partial.clauses)):
            yield partial._replace(stack=(*below, verb))


def past_the_owner(partial: Partial) -> Iterator[Partial]:
    """In 「你的1张手牌」 the count does not part the zone from whose it is."""
    *below, owner, count = (None, *partial.stack)
    if isinstance(owner, Phrase) and owner.term.sort == "Player" and not owner.joiner and count:
        if owner.particle in ("", "的"):
            partial = partial._replace(stack=(*filter(None, below), count, owner))
    yield partial


class Counting(Row):
    """A count before its noun, as a determiner. Its measure word must suit the noun."""

    def __init__(self, passage: Passage, count: Count, span: Span) -> None:
        self.source, self.concepts, self.kind = "count", [], "value"
        self.slots = [Slot(frozenset(["head"]), ("Any",), False)]
        self._reading, self._count, self._span = passage, count, span

    def build(self, filling: Filling) -> Any:
        (head,) = filling.args.values()
        text, tables = self._reading.text, self._reading.lexicon.tables
        written, count = text[self._span.start : self._span.end], self._count
        nouns = [noun for noun in tables["measure_words"] if text.endswith(noun, 0, head.span.end)]
        if nouns and not any(w in written for w in tables["measure_words"][max(nouns, key=len)]):
            raise Misfit
        if is_a(head.sort, "Place") and "Place" in count.sorts:
            count = replace(count, sorts=("Place",))
        if isinstance(head, nodes.Select) and head.quantity and head.quantity.every:
            if not re.search("所有|全部|每|双方", text[head.span.start : head.span.end]):
                head = replace(head, quantity=None)  # A bare 副角色 is all of them.
        for term in counted_terms(head, count):
            return term
        raise Misfit
