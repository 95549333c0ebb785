"""A sentence part-way through being linked. Each possible reading is one of these."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Span
from cardlang.structs import struct

from ..lexicon_rows import Row, Slot
from ..nodes import Node, Term
from ..words import Form

SKIP = 1
"""The cost of passing a phrase on to a farther word."""
UNLIKELY = 2
_ADNOMINAL = ("", "の", "的")
_new = tuple.__new__
"""Several times as quick as `_replace`, for the copies that are made at every word."""


@struct
class Phrase:
    """A noun phrase that nothing has taken yet."""

    term: Term
    span: Span
    particle: str = ""
    joiner: str | None = None
    comma: bool = False
    reached: bool = False
    """It took a modifier that ends in a comma, so it is unlikely to be inside another."""
    located: bool = False
    """It took a modifier that says where it is."""
    far: bool = False
    """A comma follows its joiner."""
    described: bool = False
    """The last thing that it took is a relative clause."""


@struct
class Modifier:
    """A relative clause or determiner, waiting for its noun."""

    row: Row
    form: Form
    args: Mapping[Slot, Term]
    span: Span
    comma: bool = False
    others: tuple[Row, ...] = ()
    """The word's other rows, for the items of a mixed list."""
    groups: tuple[str | None, ...] = ()
    is_alternative: bool = False
    """または joins it to the next."""


@struct
class Clause:
    nodes: tuple[Node, ...]
    role: str
    """`effect`; `scope` over the rest of the sentence; or `otherwise`, for 「しない場合」."""
    optional: bool = False
    joiner: str | None = None
    apart: bool = False
    """「Aと共に、Bできる」: an option that follows does not take it in."""
    reports: bool = False
    """It tells what is so or has happened, or may: 「Aが破壊されて」 as well as 「Bした場合」."""
    is_choice: bool = False
    """It is made of alternative clauses."""
    leads_on: bool = False
    """Its verb is inflected to run on into the next clause."""


class Partial(NamedTuple):
    stack: tuple[Phrase | Modifier, ...] = ()
    clauses: tuple[Clause, ...] = ()
    cost: int = 0
    """How far it departs from the preferred attachments. The cheapest reading wins."""
    topic: Term | None = None
    topic_owed: Span | None = None
    """A topic must be used by some clause of its sentence."""
    agent: Term | None = None
    subject: Term | None = None
    object: Term | None = None
    chained: bool = False
    """The last clause leads straight on to this one, and passes its object on."""
    cause: Term | None = None
    """In 「効果では、破壊されず移動しない」 the cause covers both."""
    only_if: bool = False
    """After 「場合のみ」, what can be done is what is otherwise forbidden."""
    used: frozenset[Span] = frozenset()
    goal: Term | None = None
    """What was last dealt damage. Further damage with no target of its own goes there."""
    picks: tuple[str, ...] = ()
    """The sort of each counted phrase of the earlier sentences, for 対象 to take."""
    is_vague: bool = False
    """The subject is any such thing, from a condition, and none in particular."""
    object_is_asked: bool = False
    """The object is a condition's, and nothing was done to it."""
    doubt: Span | None = None
    """A verb whose omitted argument was guessed."""

    @property
    def top(self) -> Phrase | Modifier | None:
        return self.stack[-1] if self.stack else None

    def popped(self, cost: int = 0) -> Partial:
        return _new(Partial, (self.stack[:-1], self.clauses, self.cost + cost) + self[3:])

    def pushed(self, item: Phrase | Modifier, cost: int = 0) -> Partial:
        return _new(Partial, (self.stack + (item,), self.clauses, self.cost + cost) + self[3:])

    def dearer(self, cost: int) -> Partial:
        if not cost:
            return self
        return _new(Partial, (self.stack, self.clauses, self.cost + cost) + self[3:])

    def can_end_clause(self) -> bool:
        """Only arguments of a later verb may wait while a clause ends."""
        for item in self.stack:
            if not isinstance(item, Phrase) or item.particle in _ADNOMINAL or item.joiner:
                return False
        return True
