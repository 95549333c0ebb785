"""The AST. One tree serves both languages: two wordings of one meaning give equal nodes.

Nodes are the ways in which meanings combine. What is combined is a *concept*, named by a string
and defined once in `cardlang.runtime`, so a new verb needs no new node.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Any

from .diagnostics import Span

NODE_TYPES: dict[str, type[Node]] = {}
"""Lexicon rows can build any of these by name."""


@dataclass(frozen=True)
class Node:
    span: Span = field(default=Span(0, 0), compare=False, repr=False, kw_only=True)

    def __init_subclass__(cls) -> None:
        NODE_TYPES[cls.__name__] = cls

    def walk(self) -> Iterator[Node]:
        yield self
        for each in fields(self):
            yield from _nodes_in(getattr(self, each.name))


def _nodes_in(item: object) -> Iterator[Node]:
    if isinstance(item, Node):
        yield from item.walk()
    elif isinstance(item, tuple):
        for inner in item:
            yield from _nodes_in(inner)


@dataclass(frozen=True)
class Call(Node):
    """A concept with its roles filled."""

    concept: str
    args: tuple[tuple[str, Term], ...] = ()

    def get(self, role: str) -> Term | None:
        return next((term for name, term in self.args if name == role), None)


# Terms: things and values.


@dataclass(frozen=True)
class Term(Node):
    sort: str = field(default="", kw_only=True, repr=False)
    """The name of a runtime class, such as `Card`, or `int`."""


@dataclass(frozen=True)
class Literal(Term):
    value: Any


@dataclass(frozen=True)
class Variable(Term):
    """X, or another parameter of a keyword."""

    name: str


@dataclass(frozen=True)
class Apply(Call, Term):
    """「このカードの部隊」, 「2ダメージ」."""


@dataclass(frozen=True)
class It(Term):
    """The candidate that a selection is testing."""


@dataclass(frozen=True)
class Quantity(Node):
    """How many of a selection. `most` is None for no limit."""

    least: Term | None = None
    most: Term | None = None
    every: bool = False
    picked: str | None = None
    """`chosen` on resolution, or `random`. Otherwise a counted selection is a target."""


@dataclass(frozen=True)
class Select(Term):
    """「戦闘エリアにいる敵軍ユニット1枚」, 「1个敌方单位」."""

    source: Term
    kind: tuple[Condition, ...] = ()
    """What the head noun says."""
    where: tuple[Condition, ...] = ()
    quantity: Quantity | None = None


@dataclass(frozen=True)
class Listing(Term):
    """Terms joined by `and`, `or`, or a bare `list`."""

    joiner: str
    items: tuple[Term, ...]


@dataclass(frozen=True)
class Ref(Term):
    """「そのユニット」, 「廃棄したカード」: named earlier, or acted on `via` a concept."""

    like: Term | None = None
    via: str | None = None


@dataclass(frozen=True)
class Picked(Term):
    """「対象」, 「対象2」: what the ability picked, numbered in the order of its text."""

    number: Term | None = None


@dataclass(frozen=True)
class Same(Term):
    """A topic or an omitted argument, standing again for the very same things."""

    term: Term


@dataclass(frozen=True)
class Quoted(Term):
    lines: tuple[Line, ...]


# Conditions.


@dataclass(frozen=True)
class Condition(Node):
    pass


@dataclass(frozen=True)
class Holds(Call, Condition):
    pass


@dataclass(frozen=True)
class Not(Condition):
    condition: Condition


@dataclass(frozen=True)
class AllOf(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class EachOf(AnyOf):
    """Kinds listed with と. A card need be only one of them; a condition needs one of each."""


@dataclass(frozen=True)
class Pattern(Call):
    """Events of one kind. Besides its own roles it may name `actor`, `cause` and `where`."""

    given: tuple[Condition, ...] = field(default=(), repr=False)
    """What must hold too, of this event and not of its alternatives."""


@dataclass(frozen=True)
class Happened(Condition):
    """Earlier this turn."""

    event: Pattern


# Effects.


@dataclass(frozen=True)
class Effect(Node):
    pass


Effects = tuple[Effect, ...]


@dataclass(frozen=True)
class Do(Call, Effect):
    pass


@dataclass(frozen=True)
class Change(Call, Effect):
    """A continuous change."""


@dataclass(frozen=True)
class Note(Call, Effect):
    """「この効果は重複しない」: a remark on the ability itself."""


@dataclass(frozen=True)
class Building(Effect):
    """「…は、デッキに3枚まで入れられる」: a limit on building a deck."""

    limit: Change


@dataclass(frozen=True)
class Forbid(Effect):
    event: Pattern


@dataclass(frozen=True)
class Proviso(Effect):
    """「この効果は、…でなければ解決できない」."""

    effect: Term
    condition: Condition


@dataclass(frozen=True)
class Define(Effect):
    variable: Variable
    value: Term


@dataclass(frozen=True)
class Limit(Effect):
    """Bounds on a variable, whether a player picks it or the text defines it."""

    variable: Variable
    most: Term | None = None
    least: Term | None = None


@dataclass(frozen=True)
class OneOf(Effect):
    options: tuple[Effects, ...]


@dataclass(frozen=True)
class IfDone(Effect):
    """「A。その場合、B」; with `otherwise`, 「しない場合、C」."""

    first: Effects
    then: Effects = ()
    otherwise: Effects = ()


@dataclass(frozen=True)
class Scope(Effect):
    """Something said of the rest of a sentence."""

    body: Effects = field(default=(), kw_only=True)


@dataclass(frozen=True)
class May(Scope):
    pass


@dataclass(frozen=True)
class AsCost(Scope):
    """Paid when the ability is played. Only its first sentence can be."""


@dataclass(frozen=True)
class Utmost(Scope):
    """「可能な限り」."""


@dataclass(frozen=True)
class Attempt(Scope):
    """Done if it can be done whole, and otherwise left."""


@dataclass(frozen=True)
class Bill(Scope):
    """The costs before 「→」. No card pays for two of them."""


@dataclass(frozen=True)
class Then(Scope):
    """「その後」: what comes before does not depend on this being possible."""


@dataclass(frozen=True)
class Together(Scope):
    """「同时」: its steps are one batch to triggers, checks and the game's result."""


@dataclass(frozen=True)
class EachPlayer(Scope):
    """「对每位玩家」: the rest of the sentence, conditions and all, read as each player's own."""


@dataclass(frozen=True)
class If(Scope):
    condition: Condition


@dataclass(frozen=True)
class When(Scope):
    events: tuple[Pattern, ...]
    every: bool = False


@dataclass(frozen=True)
class AtNext(Scope):
    """「次のステップ開始時に」: it waits for that moment, even past the end of the turn."""

    moment: Term


@dataclass(frozen=True)
class Instead(Scope):
    event: Pattern | None = None


@dataclass(frozen=True)
class Lasting(Scope):
    duration: Term
    floating: bool = False
    """It also covers things that come to qualify later."""


@dataclass(frozen=True)
class Times(Scope):
    amount: Term


@dataclass(frozen=True)
class As(Scope):
    """Another player carries it out."""

    players: Term


# Lines of a card.


@dataclass(frozen=True)
class Frame(Node):
    """What stands before the colon: timing, costs, requirements and markers."""

    timing: Term | None = None
    costs: Effects = ()
    requires: tuple[Condition, ...] = ()
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Ability(Node):
    frame: Frame
    effects: Effects
    protected: bool = False
    kept: bool = False


@dataclass(frozen=True)
class KeywordUse(Term):
    name: str
    args: tuple[tuple[str, Term], ...] = ()
    frame: Frame = Frame()
    protected: bool = False
    kept: bool = False


Line = Ability | KeywordUse
