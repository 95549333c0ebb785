"""The pieces of a match: cards, players and places. All of it is plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NewType

from .immutable import Constant

if TYPE_CHECKING:
    from .abilities import Keyword, Text
    from .printed import Printed
    from .spec import ZoneSpec
    from .text_index import Index


Field = NewType("Field", str)
Name = NewType("Name", str)
EFFECT = "effect "
"""The key of a pending effect starts with this."""
FACE_DOWN = "face down"
"""The state of a card that nobody can see, wherever it is."""


@dataclass(slots=True)
class View(Constant):
    """A thing's current values. Only the derivation that made one may write to it."""

    types: frozenset[str] = frozenset()
    names: tuple[str, ...] = ()
    numbers: dict[str, int | None] = field(default_factory=dict)
    """None is a value that no modifier changes, printed `*`. A missing field has no value."""
    tags: dict[str, frozenset[str]] = field(default_factory=dict)
    keywords: tuple[Keyword, ...] = ()
    texts: tuple[Text, ...] = ()
    marks: dict[str, Any] = field(default_factory=dict)
    """What continuous effects tell a mechanic. Values are replaced, never mutated."""
    index: Index | None = field(default=None, compare=False, repr=False)

    def copy(self) -> View:
        return View(
            self.types,
            self.names,
            self.numbers.copy(),
            self.tags.copy(),
            self.keywords,
            self.texts,
            self.marks.copy(),
            self.index,
        )


class Thing:
    """Anything that text can select, target or modify."""

    base: View = View()
    past: Past | None = None

    @property
    def side(self) -> Player | None:
        """Whose it is now."""
        return None

    @property
    def key(self) -> str:
        """A stable identity, for answers and replays."""
        raise NotImplementedError

    def covers(self, other: object) -> bool:
        """Whether naming this names `other` too, as an area names its two sides."""
        return other is self

    def __repr__(self) -> str:
        return self.key


class Player(Thing):
    __slots__ = ("coins", "numbers", "opponent", "outcome", "seat", "zones")
    opponent: Player

    def __init__(self, seat: int, numbers: dict[str, int]) -> None:
        self.seat = seat
        self.numbers = dict(numbers)
        self.coins: dict[str, int] = {}
        self.zones: dict[str, Zone] = {}
        self.outcome: str | None = None

    @property
    def side(self) -> Player:
        return self

    @property
    def key(self) -> str:
        return f"p{self.seat + 1}"


class Place(Thing):
    name: str

    @property
    def zones(self) -> list[Zone]:
        raise NotImplementedError

    def covers(self, other: object) -> bool:
        return isinstance(other, Place) and all(zone in self.zones for zone in other.zones)


class Zone(Place):
    """One player's cards in one place, top or front first."""

    __slots__ = ("cards", "in_play", "name", "owner", "seen_by")

    def __init__(self, name: str, owner: Player, spec: ZoneSpec) -> None:
        self.name = name
        self.owner = owner
        self.in_play = spec.in_play
        self.seen_by = spec.seen_by
        self.cards: list[Card] = []

    @property
    def zones(self) -> list[Zone]:
        return [self]

    @property
    def side(self) -> Player:
        return self.owner

    @property
    def key(self) -> str:
        return f"{self.owner.key}.{self.name}"


class Area(Place):
    """A place that both players share."""

    def __init__(self, name: str, sides: list[Zone]) -> None:
        self.name = name
        self.sides = sides

    @property
    def zones(self) -> list[Zone]:
        return self.sides

    @property
    def key(self) -> str:
        return self.name


@dataclass(frozen=True)
class Past:
    """A card as it was when it last left play."""

    clock: int
    view: View
    zone: Zone
    host: Card | None
    controller: Player
    status: dict[str, Any]
    coins: dict[str, int]
    arrived: int = 0


class Card(Thing):
    __slots__ = (
        *("arrived", "base", "coins", "controller", "host", "life", "number", "owner", "past"),
        *("printed", "status", "zone"),
    )

    def __init__(self, number: int, printed: Printed, owner: Player, zone: Zone) -> None:
        self.number = number
        self.printed = printed
        self.base = printed.view
        self.owner = owner
        self.controller = zone.owner
        self.zone = zone
        self.host: Card | None = None
        self.status: dict[str, Any] = {}
        """States that differ from their default. Leaving play clears them."""
        self.coins: dict[str, int] = {}
        self.life = 0
        """Goes up whenever a move makes this a new card to pending effects."""
        self.arrived = 0
        self.past = None

    @property
    def side(self) -> Player:
        return self.controller

    @property
    def key(self) -> str:
        return f"c{self.number}"

    def attached(self) -> list[Card]:
        """The cards on this one, and the cards on those."""
        direct = [card for card in self.zone.cards if card.host is self]
        return direct and direct + [deeper for card in direct for deeper in card.attached()]

    def root(self) -> Card:
        return self.host.root() if self.host else self

    def group(self) -> list[Card]:
        root = self.root()
        return [root, *root.attached()]

    def __repr__(self) -> str:
        return f"{self.printed.name or 'card'}#{self.number}"
