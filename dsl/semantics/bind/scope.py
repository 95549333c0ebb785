"""What is known at one point of one ability."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from cardlang.diagnostics.diagnostic import Span
from cardlang.structs import replace
from cardlang.syntax import nodes

from .. import meaning as m
from ..context import Context
from ..normal_forms import own_nodes, rewrite

Block = list[m.Effect]


@dataclass
class Mention:
    """Something that later text can refer back to."""

    term: nodes.Term
    value: m.Term
    via: str | None = None
    """The action that it is the outcome of."""
    within: Span | None = None
    """The selection whose description it is part of."""
    clause: Span | None = None
    aside: bool = False
    """Its clause is not about it: it describes another, is compared with, or gives a number."""
    by_type: bool = False
    """Only a pronoun that names its type can mean it."""
    is_asked: bool = False
    """A condition only asked whether there is one, so it stands for all that there are."""
    vague: bool = False
    """It only described another noun, so there is no saying which one その would mean."""


class Step(NamedTuple):
    """One that is done by this point, and where it stands in each block around it."""

    node: m.Do | m.Change
    places: list[tuple[Block, int]]


@dataclass
class Facts:
    """Of a whole ability."""

    shared: Counter[nodes.Term]
    """Terms that stand again as a topic or an omitted argument."""
    definitions: dict[str, nodes.Define] = field(default_factory=dict)
    limits: dict[str, nodes.Limit] = field(default_factory=dict)
    used_variables: set[str] = field(default_factory=set)
    free_x: bool = False
    untargeted: bool = False
    numbers: Iterator[int] = field(default_factory=lambda: count(1))
    late: dict[m.Label, m.Term | None] = field(default_factory=dict)
    """Labels that the body names, with how to work each out beforehand if that can be done."""
    recalled: set[m.Label] = field(default_factory=set)
    optional: set[m.Label] = field(default_factory=set)
    """Labels that name nothing if a player declines."""
    per_player: set[m.Label] = field(default_factory=set)
    """Labels that gather what every player did."""
    x_blocks: list[Block] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


@dataclass
class Scope:
    context: Context
    facts: Facts
    bind_lines: Callable[[tuple[nodes.Line, ...], Context, bool], tuple[m.Line, ...]]
    static: bool = False
    """Continuous text."""
    block: Block | None = None
    """Where steps go. None inside a bare test."""
    within: tuple[Block, ...] = ()
    mentions: list[Mention] = field(default_factory=list)
    named: dict[tuple[Span, nodes.Term], Mention] = field(default_factory=dict)
    """What each phrase that has been settled stands for."""
    shared_roles: dict[tuple[Span, nodes.Term], m.Label] = field(default_factory=dict)
    """Alternative events call one phrase by one label."""
    variables: set[str] = field(default_factory=set)
    declares: Block | None = None
    """What is settled on play. None where every choice waits for resolution."""
    picks: Block | None = None
    """Where nothing is settled on play, a free X is picked here."""
    lasting: nodes.Lasting | None = None
    it: m.It | None = None
    describing: Span | None = None
    clause: Span | None = None
    aside: bool = False
    testing: bool = False
    """Inside a condition, a count is a count and picks nothing."""
    paying: bool = False
    looping: bool = False
    each_player: bool = False
    utmost: bool = False
    agent: nodes.Term | None = None
    selects_from: str | None = None
    label_for: str | None = None
    """The keyword whose arguments these are."""
    remains: str | None = None
    """When a step finds a card that has left play: `now`, or only `later`."""
    delays: bool = False
    """It waits for a moment, and its targets are those of the text that set it up."""
    departed: bool = False
    """Its event took a card out of play."""
    setups: tuple[Scope, ...] = ()
    """In a lasting or delayed effect: the scopes that set it up, the outermost first."""

    def child(self, **changes: Any) -> Scope:
        if "block" in changes and self.block is not None:
            changes.setdefault("within", (*self.within, self.block))
        return replace(self, **changes)

    def apart(self, **changes: Any) -> Scope:
        """A scope whose names are not known outside it."""
        own = {"mentions": list(self.mentions), "named": dict(self.named)}
        return self.child(**{**own, "variables": set(self.variables), **changes})

    @property
    def resolves(self) -> bool:
        return not self.static and self.block is not None

    def text(self, node: nodes.Node) -> str:
        return self.context.text(node)

    def emit(self, step: m.Effect) -> None:
        assert self.block is not None
        self.block.append(step)

    def label(self, node: nodes.Node, sort: str) -> m.Label:
        return m.Label(next(self.facts.numbers), sort=sort, span=node.span)

    def candidate(self, sort: str) -> m.It:
        return m.It(-next(self.facts.numbers), sort=sort)

    def let(self, node: nodes.Node, term: m.Term) -> m.Label:
        """Name a value as it is now. The name goes again if nothing uses it."""
        label = self.label(node, term.sort)
        self.emit(m.Let(label, term, span=node.span))
        self.facts.late[label] = term
        return label

    def mention(self, term: nodes.Term, value: m.Term) -> Mention:
        fixed = isinstance(value, m.Label | m.It) or not self.resolves
        self.mentions.append(Mention(term, value if fixed else self.let(term, value)))
        made = self.mentions[-1]
        made.within, made.clause = self.describing, self.clause
        made.aside = self.aside or self.describing is not None
        return made

    def known(self, term: nodes.Term) -> m.Term | None:
        found = self.named.get((term.span, term)) if self.named else None
        return self.recall(found) if found else None

    def pin(self, term: nodes.Term, value: m.Term) -> None:
        self.named[term.span, term] = Mention(term, value)

    def recall(self, mention: Mention) -> m.Term:
        if isinstance(mention.value, m.Label) and mention.value in self.facts.late:
            self.facts.recalled.add(mention.value)
        return mention.value

    def early(self, node: Any) -> Any:
        """It as it can be worked out before the body runs. None if it cannot."""
        late = self.facts.late
        labels = {each for each in own_nodes(node) if type(each) is m.Label and each in late}
        values = {each: late[each] and self.early(late[each]) for each in labels}
        if not all(values.values()):
            return None
        return rewrite(node, lambda each: values.get(each, each)) if values else node

    def has_done(self, *concepts: str) -> bool:
        return any(step.node.concept in concepts for step in self.facts.steps)
