"""The AST. One tree serves both languages: two wordings of one meaning give equal nodes.

Nodes are the ways in which meanings combine. What is combined is a *concept*, named by a string
and defined once in `cardlang.runtime`, so a new verb needs no new node.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field
from typing import Any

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
    """A concept with its roles filled."""

    concept: str
    args: tuple[tuple[str, Term], ...] = ()

    def get(self, role: str) -> Term | None:
        for name, term in self.args:
            if name == role:
                return term
        return None

    def written(self) -> list[tuple[str, Term]]:
        """Its arguments in the order of the text."""
        return sorted(self.args, key=lambda arg: arg[1].span.end)


# Terms: things and values.


@struct
class Term(Node):
    sort: str = field(default="", kw_only=True, repr=False)
    """The name of a runtime class, such as `Card`, or `int`."""


@struct
class Literal(Term):
    value: Any


@struct
class Variable(Term):
    """X, or another parameter of a keyword."""

    name: str


@struct
class Apply(Call, Term):
    """「このカードの部隊」, 「2ダメージ」."""


@struct
class It(Term):
    """The candidate that a selection is testing."""


@struct
class Quantity(Node):
    """How many of a selection. `most` is None for no limit."""

    least: Term | None = None
    most: Term | None = None
    every: bool = False
    picked: str | None = None
    """`chosen` on resolution, `by opponent`, or `random`. Otherwise a counted one is a target."""
    apiece: bool = False
    """「各」, 「每」: what is said of them is said of each by itself."""


@struct
class Select(Term):
    """「戦闘エリアにいる敵軍ユニット1枚」, 「1个敌方单位」."""

    source: Term
    kind: tuple[Condition, ...] = ()
    """What the head noun says."""
    where: tuple[Condition, ...] = ()
    quantity: Quantity | None = None


@struct
class Listing(Term):
    """Terms joined by `and`, `or`, or a bare `list`. After 都, `each`."""

    joiner: str
    items: tuple[Term, ...]


@struct
class Ref(Term):
    """「そのユニット」, 「廃棄したカード」: named earlier, or acted on `via` a concept."""

    like: Term | None = None
    via: str | None = None
    plural: bool = False
    every: bool = field(default=False, repr=False)
    near: bool = field(default=False, repr=False)
    """「このユニット」: the text's own card, if it is of that type."""


@struct
class Picked(Term):
    """「対象」, 「対象2」: what the ability picked, numbered in the order of its text."""

    number: Term | None = None


@struct
class Same(Term):
    """A topic or an omitted argument, standing again for the very same things."""

    term: Term


@struct
class Quoted(Term):
    lines: tuple[Line, ...]
    _is_own = False


# Conditions.


@struct
class Condition(Node):
    pass


@struct
class Holds(Call, Condition):
    pass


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
class EachOf(AnyOf):
    """Kinds listed with と. A card need be only one of them; a condition needs one of each."""


@struct
class Was(Condition):
    """「…だった」: as it was before this text's last step on what it is about."""

    condition: Condition


@struct
class Pattern(Call):
    """Events of one kind. Besides its own roles it may name `actor`, `cause` and `where`."""

    given: tuple[Condition, ...] = field(default=(), repr=False)
    """What must hold too, of this event and not of its alternatives."""


@struct
class Happened(Condition):
    """Earlier this turn."""

    event: Pattern


@struct
class Befalls(Condition):
    """「出撃する全てのユニット」: each time that it does."""

    event: Pattern


# Effects.


@struct
class Effect(Node):
    pass


Effects = tuple[Effect, ...]


@struct
class Do(Call, Effect):
    pass


@struct
class Change(Call, Effect):
    """A continuous change."""


@struct
class Note(Call, Effect):
    """「この効果は重複しない」: a remark on the ability itself."""


@struct
class Building(Effect):
    """「…は、デッキに3枚まで入れられる」: a limit on building a deck."""

    limit: Change


@struct
class Forbid(Effect):
    event: Pattern
    is_passive: bool = field(default=False, compare=False, repr=False)
    """If it does not say by whom, that is by anyone."""


@struct
class Proviso(Effect):
    """「この効果は、…でなければ解決できない」."""

    effect: Term
    condition: Condition


@struct
class Define(Effect):
    variable: Variable
    value: Term


@struct
class Limit(Effect):
    """Bounds on a variable, whether a player picks it or the text defines it."""

    variable: Variable
    most: Term | None = None
    least: Term | None = None


@struct
class OneOf(Effect):
    options: tuple[Effects, ...]


@struct
class Modes(Effect):
    """「以下から1つを選ぶ」, until the lines after it are made its options."""


@struct
class IfDone(Effect):
    """「A。その場合、B」; with `otherwise`, 「しない場合、C」."""

    first: Effects
    then: Effects = ()
    otherwise: Effects = ()


@struct
class Scope(Effect):
    """Something said of the rest of a sentence."""

    body: Effects = field(default=(), kw_only=True)


@struct
class May(Scope):
    pass


@struct
class AsCost(Scope):
    """Paid when the ability is played. Only its first sentence can be."""


@struct
class Utmost(Scope):
    """「可能な限り」."""


@struct
class Bill(Scope):
    """The costs before 「→」. No card pays for two of them."""


@struct
class Then(Scope):
    """「その後」: what comes before does not depend on this being possible."""


@struct
class Further(Scope):
    """「さらに」: its sentence comes under the conditions of the one before."""


@struct
class Severally(Node):
    """「それぞれ」, 「都」: the clause is said of each of the things before it."""


@struct
class Excepting(Effect):
    """「「A」を除く」: the sentence before is not about these."""

    left_out: Term


@struct
class Together(Scope):
    """「同时」: its steps are one batch to triggers, checks and the game's result."""


@struct
class EachPlayer(Scope):
    """「对每位玩家」: the rest of the sentence, conditions and all, read as each player's own."""


@struct
class If(Scope):
    condition: Condition
    dated: bool = False
    """「帰還ステップに」: a time at which to act, unless it only dates an event."""


@struct
class When(Scope):
    events: tuple[Pattern, ...]
    every: bool = False


@struct
class AtNext(Scope):
    """「次のステップ開始時に」: it waits for that moment, even past the end of the turn."""

    moment: Term


@struct
class Instead(Scope):
    event: Pattern | None = None


@struct
class Lasting(Scope):
    duration: Term
    floating: bool = False
    """It also covers things that come to qualify later."""


@struct
class Times(Scope):
    amount: Term
    apiece: bool = False
    """「1枚につき」: each time has targets of its own."""
    about: tuple[Term, ...] = field(default=(), repr=False, compare=False)
    """What the sentence has named before it, which is the same each time."""


@struct
class As(Scope):
    """Another player carries it out."""

    players: Term


# Lines of a card.


@struct
class Frame(Node):
    """What stands before the colon: timing, costs, requirements and markers."""

    timing: Term | None = None
    costs: Effects = ()
    requires: tuple[Condition, ...] = ()
    notes: tuple[Note, ...] = ()


@struct
class Ability(Node):
    frame: Frame
    effects: Effects
    protected: bool = False
    kept: bool = False


@struct
class KeywordUse(Term):
    name: str
    args: tuple[tuple[str, Term], ...] = ()
    frame: Frame = Frame()
    protected: bool = False
    kept: bool = False
    _is_own = False


Line = Ability | KeywordUse


CALL_NODES: dict[str, Any] = {
    "value": Apply,
    "noun": Apply,
    "predicate": Holds,
    "action": Do,
    "change": Change,
    "note": Note,
}
