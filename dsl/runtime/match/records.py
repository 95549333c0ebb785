"""What a match hands out: immutable records, each of which converts to JSON."""

from __future__ import annotations

from typing import Any, Literal

import msgspec

Seat = Literal["p1", "p2"]


class Record(msgspec.Struct, frozen=True):
    def to_json(self) -> dict[str, Any]:
        """Plain lists, dicts and scalars, for `json.dumps`."""
        made: dict[str, Any] = msgspec.to_builtins(self)
        return made


class CardView(Record, frozen=True):
    """A card that the viewer can see, with its current values."""

    key: str
    """Names it in decisions and events, until it moves to another zone or out of play."""
    id: str
    name: str
    type: str
    """As printed."""
    types: list[str]
    """What it counts as now."""
    text: str
    owner: Seat
    controller: Seat
    zone: str
    host: str | None
    numbers: dict[str, int | None]
    """None is `*`."""
    tags: dict[str, list[str]]
    keywords: list[str]
    states: dict[str, Any]
    coins: dict[str, int]
    plays_as: str = ""
    """The wording that it follows, where that is not its `text`."""


class ZoneView(Record, frozen=True):
    count: int
    cards: list[CardView]
    """Those that the viewer can see, top or front first."""
    contents: list[str] | None = None
    """The ids of its cards, sorted, where the viewer may know those but not their order."""


class PlayerView(Record, frozen=True):
    numbers: dict[str, int | None]
    states: dict[str, Any]
    coins: dict[str, int]
    zones: dict[str, ZoneView]


class EffectView(Record, frozen=True):
    """An effect that has not resolved yet."""

    key: str
    player: Seat
    card: CardView | None
    text: str
    declared: dict[str, Any]
    """Its targets and its X."""


class Option(Record, frozen=True):
    key: str
    """What to answer with."""
    kind: Literal["action", "card", "hidden card", "effect", "player", "place", "value"]
    label: str
    """The action's verb, the card's name, or the value."""
    card: CardView | None = None
    text: str = ""
    """The ability, for an action or an effect."""


class Decision(Record, frozen=True):
    """Pick `least` to `most` different options. For the topic `order`, the first goes first."""

    number: int
    """How many decisions its player has had before it."""
    player: Seat
    topic: str
    options: list[Option]
    least: int
    most: int
    source: CardView | None
    text: str = ""
    """The clause of the source, or the rule, that asks for a choice."""


class Result(Record, frozen=True):
    winner: Seat | None
    """None for a draw."""
    conceded: bool = False


class View(Record, frozen=True):
    """All that one player, or a spectator, may know of the position."""

    viewer: Seat | None
    turn: int
    active: Seat
    moment: str
    states: dict[str, Any]
    players: dict[Seat, PlayerView]
    pending: list[EffectView]
    """Oldest first."""
    waiting_for: Seat | None
    decision: Decision | None
    """Only if it is the viewer's."""
    result: Result | None


class PublicEvent(Record, frozen=True):
    """Something that happened, as the viewer saw it."""

    number: int
    turn: int
    kind: str
    actor: Seat
    cause: dict[str, Any]
    roles: dict[str, Any]
