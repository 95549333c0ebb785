"""Every change is an event: proposed, open to bans and replacements, then recorded."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from .concept import Concept
from .things import FACE_DOWN, Card, Player, Zone

if TYPE_CHECKING:
    from .context import Context


PREVENTION = "prevention"
"""The topic of a mark that says whose text can prevent a card's effects."""


class Cause(NamedTuple):
    kind: str
    """`effect`, `cost`, `rule`, or a mechanic's own, such as `battle`."""
    player: Player
    source: Card | None = None
    keyword: str | None = None
    text: str = ""
    """The clause behind it, as printed."""
    unstoppable: bool = False
    damage: Any = None
    """The damage that led to it."""
    notes: Mapping[str, Any] = {}
    """What the clause says about itself."""


class Reason:
    """What text can say that an event happened by."""

    def explains(self, ctx: Context, event: Event) -> bool:
        raise NotImplementedError


OWN_ATTRIBUTES = {
    *("kind", "roles", "cause", "actor", "turn", "periods", "clock", "subject", "where", "life"),
    *("brought", "was_face_down", "cancelled", "narrowed"),
}
"""Of an event. A role of such a name cannot be read from it."""


class Event:
    """One change to one subject. Its roles read as attributes: `event.card`."""

    __slots__ = tuple(sorted(OWN_ATTRIBUTES))

    def __init__(self, kind: str, ctx: Context, roles: dict[str, Any]) -> None:
        self.kind = kind
        self.roles = roles
        self.cause = ctx._cause or ctx.cause
        self.actor = ctx.actor
        state, subject = ctx.state, None
        self.turn, self.periods, self.clock = state.turn, state._periods, state.clock
        for subject in roles.values():  # noqa: B007
            break
        self.subject: Any = subject
        self.where: Zone | None = None
        self.life, self.was_face_down = 0, False
        if type(subject) is Card:
            self.where, self.life = subject.zone, subject.life
            if subject.status and subject.status.get(FACE_DOWN):
                self.was_face_down = True
        self.brought: tuple[Any, ...] = ()
        """The coins that a card is to enter with."""
        self.cancelled = False
        self.narrowed = False
        """A ban has taken away some of the alternatives that its text offers."""

    if TYPE_CHECKING:

        def __getattr__(self, role: str) -> Any: ...

    def __repr__(self) -> str:
        return f"{self.kind}({', '.join(f'{k}={v!r}' for k, v in self.roles.items())})"


def learn_roles(concepts: Iterable[Concept]) -> None:
    """Let every action's roles be read on any event. One is None on an event that lacks it."""
    actions = (each for each in concepts if each.kind == "action")
    for role in {role for action in actions for role in action.roles} - OWN_ATTRIBUTES:
        setattr(Event, role, property(lambda e, role=role: e.roles.get(role)))  # type: ignore[misc]


def fits(actual: Any, wanted: Any) -> bool:
    """Whether an event's role is what a pattern names, or a part of it."""
    if actual is wanted and type(actual) is not list:
        return True
    if type(wanted) is list:
        for item in wanted:
            if item is actual or (
                (type(item) is not Card or type(actual) is list) and fits(actual, item)
            ):
                return True
        return False
    if type(actual) is list:
        return any(fits(item, wanted) for item in actual)
    covers = getattr(wanted, "covers", None)
    return bool(covers(actual) if covers else wanted == actual)


def happened(ctx: Context, kind: str, test: Any) -> bool:
    """Whether such an event has happened this turn."""
    for event in ctx.state.events_of(kind):
        card = event.subject
        if (type(card) is not Card or event.life == card.life or left(event)) and test(ctx, event):
            return True
    return False


def left(event: Event) -> bool:
    return not event.subject.zone.in_play
