"""Abilities as generated code declares them: data and pure functions, and a body."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any, TypeVar

from .concept import value
from .immutable import Constant
from .things import Thing, View

A = TypeVar("A", bound="Ability")
Context = Any
"""An ability only passes its context on. To name the class would tie every file to the state."""
Test = Callable[[Context], bool]
EventTest = Callable[[Context, Any], bool]
Body = Callable[[Context], Any]
REWRITE_OF = "rewrite of"
"""In an ability's notes: the one whose effect text has changed to make it."""


class Layer(IntEnum):
    """The order in which continuous effects apply. Within a layer, the oldest comes first."""

    FORM = 0
    GAIN = 1
    LOSE = 2
    SET = 3
    ADD = 4
    RULES = 5
    DECK = 6
    """Applied when a deck is checked, and never in a match."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Ability(Constant):
    body: Callable[[Context], Any]
    printed: str = ""
    name: str | None = None
    """A rule's name."""
    protected: bool = False
    """It cannot be negated, changed or copied."""
    kept: bool = False
    """It stays on a card that is turned into a resource."""
    anywhere: bool = False
    """It works outside play too."""
    requires: Test | None = None
    """While this fails, the text is off."""
    stacks: bool = True
    notes: Mapping[str, Any] = field(default_factory=dict)
    """What the text says about itself to a mechanic."""
    own: bool = False
    """It marks, bars from play or waits for only its own card: that can wait until it matters."""
    reads: int = 0
    """The aspects of the state, besides the board, that decide whether and how it applies."""

    def __call__(self, ctx: Context) -> Any:
        return self.body(ctx)

    def take_from(self, view: View) -> None:
        view.texts = tuple(text for text in view.texts if text.ability is not self)


@dataclass(frozen=True, eq=False, kw_only=True)
class Continuous(Ability):
    changes: Sequence[Any] = ()
    """The concepts that it applies."""
    watches: Sequence[str] = ()
    """The kinds of event that it bans or replaces."""
    reads_stats: bool = False
    """It adds to numbers after those that do not, so as to see what they add."""

    @property
    def layers(self) -> set[Layer]:
        return {each.layer for each in self.changes} | {Layer.RULES for _ in self.watches}


@dataclass(frozen=True, eq=False, kw_only=True)
class Resolving(Ability):
    declares: Sequence[Any] = ()
    condition: Test | None = None
    possible: Test | None = None
    """Whether every part can be carried out. Checked before anything changes."""
    causes: Sequence[str] = ()
    repeatable: bool = False
    limit: int | None = None
    """Uses a turn, where the text says."""
    player_limit: int | None = None
    """Uses a turn by one player, over every card that has this text."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Activated(Resolving):
    """Used by a player; on a card that does not stay in play, what playing it does."""

    timing: Callable[[Context], list[Any]] | None = None
    cost: Body | None = None
    payable: Test | None = None
    extra_cost: Body | None = None
    """What its sentences say is a cost. A cost printed before a keyword leaves this alone."""
    extra_payable: Test | None = None
    pays_for_picks: bool = False
    """Whether its costs can be paid depends on its X or its targets."""
    users: str = "controller"
    """`controller`, `opponent` or `anyone`."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Triggered(Resolving):
    on: Mapping[str, EventTest]
    binds: Mapping[str, str] = field(default_factory=dict)
    """For each name in the text, the role of the event that it stands for."""
    singly: bool = False
    """Simultaneous events trigger it once each."""
    stacked: bool = False
    """It waits on the stack, where players can answer it."""
    instant: bool = False
    """It resolves straight after its event, even between the steps of an effect."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Check(Resolving):
    """Carried out whenever it can be, before anyone may act."""

    instant: bool = False
    """Even between the steps of an effect."""


class Quality:
    """Something that a thing can be said to have."""

    def holds(self, ctx: Context, thing: Thing) -> bool:
        raise NotImplementedError


@value
@dataclass(frozen=True)
class Keyword(Quality):
    """One instance of a keyword. Its rule clauses say what it does."""

    name: str
    X: Any = None
    A: Any = None
    B: Any = None
    protected: bool = False
    kept: bool = False
    printed_frame: Activated | None = None
    """A timing, cost or requirement printed on the card, in place of the keyword's own."""

    @cached_property
    def arguments(self) -> dict[str, Any]:
        given = {"X": self.X, "A": self.A, "B": self.B}
        return {name: item for name, item in given.items() if item is not None}

    def covers(self, other: object) -> bool:
        if not isinstance(other, Keyword) or other.name != self.name:
            return False
        return self.X in (None, other.X) and self.A in (None, other.A) and self.B in (None, other.B)

    def take_from(self, view: View) -> None:
        view.keywords = tuple(own for own in view.keywords if own.name != self.name)
        view.texts = tuple(t for t in view.texts if not t.keyword or t.keyword.name != self.name)

    def holds(self, ctx: Context, thing: Thing) -> bool:
        for own in ctx.view(thing).keywords:
            if own.name == self.name:
                if self.covers(own):
                    return True
            elif "/" in own.name and own.name.startswith(self.name + "/"):  # It is a kind of this.
                return True
        return False


@value
@dataclass(frozen=True)
class Quotation:
    """Text in quotes, for a card to gain."""

    lines: tuple[Ability | Keyword, ...]


@dataclass(frozen=True, slots=True)
class Text:
    """An ability as one card holds it."""

    ability: Ability
    keyword: Keyword | None = None
    copy: int = 0
    """Tells instances of one ability on one card apart."""

    @property
    def protected(self) -> bool:
        return self.ability.protected or bool(self.keyword and self.keyword.protected)


def _decorator(kind: type[A]) -> Callable[..., Callable[[Callable[..., Any]], A]]:
    def declare(**fields: Any) -> Callable[[Callable[..., Any]], A]:
        return lambda body: kind(body=body, **fields)

    return declare


continuous = _decorator(Continuous)
activated = _decorator(Activated)
triggered = _decorator(Triggered)
checked = _decorator(Check)
