"""What a text means: a closed, immutable tree in which nothing is left to infer.

Two wordings of one effect give equal trees, in either language. Spans and sorts do not count.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field
from typing import Any, Literal

from cardlang.diagnostics.diagnostic import Span
from cardlang.structs import Tree, struct


@struct
class Node(Tree):
    span: Span = field(default=Span(0, 0), compare=False, repr=False, kw_only=True)

    def walk(self) -> Sequence[Node]:
        """Itself, then every node within it."""
        return self._walk(Node)


@struct
class Call(Node):
    """A concept, with its roles in the order of its signature."""

    concept: str
    args: tuple[tuple[str, Any], ...] = ()

    def get(self, role: str) -> Any:
        return next((term for name, term in self.args if name == role), None)

    @property
    def subject(self) -> Any:
        return self.args[0][1] if self.args else None


# Terms


@struct
class Term(Node):
    sort: str = field(default="", compare=False, repr=False, kw_only=True)


@struct
class Value(Term):
    value: str | int | bool | None


@struct
class Label(Term):
    """「対象1」, 「X」: what an earlier step named. Numbered in the order of naming."""

    name: str | int


@struct
class It(Term):
    """The thing that a selection is testing, or that of the selection so many levels out."""

    outer: int = 0


@struct
class Apply(Call, Term):
    """「このカードの部隊」, 「2点伤害」."""


@struct
class Listing(Term):
    """All of two or more things or values."""

    items: tuple[Term, ...]


@struct
class Anything(Term):
    """In an event: whatever is of this sort."""

    of: str


@struct
class Select(Term):
    """「戦闘エリアにいる敵軍ユニット」: all of `source` that qualify. It picks nothing."""

    source: Term
    types: tuple[Value, ...] = ()
    side: Term | None = None
    tests: tuple[Condition, ...] = ()
    key: int = field(default=0, compare=False, repr=False, kw_only=True)
    """While a text is being bound, `It` holds this in place of a distance."""


@struct
class Named(Term):
    """In an event: a role's thing, which later text refers to."""

    term: Term
    label: Label


@struct
class Quote(Term):
    lines: tuple[Line, ...]
    _own_branches = ()


@struct
class Keyword(Term):
    name: str
    X: Term | None = None
    A: Term | None = None
    B: Term | None = None
    frame: Activated | None = None
    """A timing or cost printed in place of the keyword's own."""
    protected: bool = False
    kept: bool = False
    _own_branches = ("X", "A", "B")


# Conditions


@struct
class Condition(Node):
    pass


@struct
class Holds(Call, Condition):
    """Of several things, it holds if it does of any; of none, it does not."""


@struct
class Not(Condition):
    condition: Condition


@struct
class AllOf(Condition):
    conditions: tuple[Condition, ...]


@struct
class AnyOf(Condition):
    conditions: tuple[Condition, ...]


@struct
class Every(Condition):
    """「全てのユニットが…」, 「所有单位都…」: there is one, and each passes the test."""

    things: Term
    test: Condition
    key: int = field(default=0, compare=False, repr=False, kw_only=True)


@struct
class Event(Call):
    """Events of one kind. A role that is left out may be anything."""

    given: tuple[Condition, ...] = ()


@struct
class Happened(Condition):
    """Earlier this turn."""

    event: Event


# Effects


@struct
class Effect(Node):
    pass


Effects = tuple[Effect, ...]


@struct
class Let(Effect):
    """Names a value as it is now."""

    label: Label
    term: Term
    unless_named: bool = False
    """For an X that an earlier branch may have worked out."""


@struct
class Pick(Effect):
    """「ユニット1枚を選ぶ」. `most` is None for no limit."""

    label: Label
    among: Term
    by: Literal["choice", "opponent", "chance", "order", "all"] = "choice"
    least: Term | None = None
    most: Term | None = None
    targeted: bool = False
    shows: bool = False
    """A search: the player sees the hidden cards that qualify."""


@struct
class PickNumber(Effect):
    label: Label
    least: Term | None = None
    most: Term | None = None


@struct
class Do(Call, Effect):
    outcome: Label | None = None
    """Names the things that it was done to."""


@struct
class Change(Call, Effect):
    """In continuous text it has no duration."""

    lasts: Term | None = None
    outcome: Label | None = None


@struct
class Forbid(Effect):
    event: Event


@struct
class Require(Effect):
    """「この効果は、…でなければ解決できない」."""

    condition: Condition


@struct
class Block(Effect):
    """Something that governs exactly its body."""

    body: Effects = field(default=(), kw_only=True)


@struct
class If(Block):
    condition: Condition
    otherwise: Effects = ()


@struct
class IfDone(Block):
    """「A。その場合、B」: the body follows only if all of `first` was done."""

    first: Effects
    otherwise: Effects = ()


@struct
class May(Block):
    pass


@struct
class Then(Block):
    """「その後」: what comes before does not depend on this being possible."""


@struct
class Utmost(Block):
    """「可能な限り」."""


@struct
class Bill(Block):
    """Costs that must be payable together."""


@struct
class Together(Block):
    """「同时」: one batch to triggers, checks and the game's result."""


@struct
class Follow(Block):
    """Its steps find a card that has left play, or has been played, where it went."""

    later: bool = False


@struct
class Repeat(Block):
    """「ユニット1枚につき」. The body picks afresh each time."""

    times: Term


@struct
class ForEach(Block):
    label: Label
    among: Term


@struct
class As(Block):
    """These players carry the body out in turn. With `as_own`, "you" is each of them."""

    players: Term
    as_own: bool = False


@struct
class Option(Node):
    body: Effects
    condition: Condition | None = None
    words: tuple[str, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    """By which a player knows it."""


@struct
class OneOf(Effect):
    options: tuple[Option, ...]


@struct
class Keep(Block):
    """The body applies as continuous text for a while."""

    lasts: Term


@struct
class Delay(Effect):
    trigger: Triggered
    lasts: Term


@struct
class Intercept(Block):
    """The body comes just before such an event: `instead` of it, or to amend it."""

    events: tuple[Event, ...]
    given: tuple[Condition, ...] = ()
    instead: bool = False


# Lines


@struct
class Note(Call):
    """「この効果は重複しない」."""


@struct
class Ability(Node):
    body: Effects = ()
    requires: tuple[Condition, ...] = ()
    """While one of these fails, the text is off."""
    notes: tuple[Note, ...] = ()
    protected: bool = False
    kept: bool = False


@struct
class Continuous(Ability):
    pass


@struct
class Resolving(Ability):
    declares: Effects = ()
    """Targets and X, settled when it is played."""
    gate: tuple[Condition, ...] = ()
    """Must hold for it to be played, and again for it to resolve."""


@struct
class Activated(Resolving):
    timing: Term | None = None
    payable: tuple[Condition, ...] = ()
    cost: Effects = ()
    extra_cost: Effects = ()


@struct
class Triggered(Resolving):
    events: tuple[Event, ...] = ()
    given: tuple[Condition, ...] = ()
    """Read as the event happens."""
    every: bool = False
    singly: bool = False
    """Simultaneous events trigger it once each."""
    players: Term | None = None
    """It is read as the own text of each of these whom the event fits."""


@struct
class Check(Resolving):
    """Carried out whenever it can be."""


Line = Ability | Keyword
