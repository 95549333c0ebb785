"""A position, written as a scenario's `given`, and laid out in a state."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.diagnostics.shapes import Shapes, with_nearest

from ..core.game import Game
from ..core.printed import Printed, fold
from ..core.state import State
from ..core.things import Card, Player, Zone

Position = Mapping[str, Any]
Labels = dict[str, int]
"""Each label's card, by number, so that labels hold in a copy of the match."""

KEYS = ("turn", "active", "at", "seed", "p1", "p2")
_ENTRY_KEYS = ("card", "as", "count", "owner")


class PositionError(ValueError):
    """A position is malformed, or names what the game does not have."""


_SHAPES = Shapes(PositionError)


def seed_of(given: Position) -> int:
    return _SHAPES.whole_number(given.get("seed", 0), "seed", 2**63)


def arrange(state: State, given: Position) -> tuple[str, Labels]:
    """Lay it out in a new state. Returns the moment to start at."""
    _SHAPES.known_keys(given, KEYS, "given")
    state.turn = _SHAPES.whole_number(given.get("turn", 3), "turn")
    state.active = _player(state, given.get("active", "p1"))
    named = (pair for each in state.game.mechanics for pair in each.labels(state).items())
    labels: Labels = {label: card.number for label, card in named}
    pending: list[tuple[Card | Player, dict[str, Any]]] = []
    for player in state.players:
        own = _SHAPES.mapping(given.get(player.key), player.key)
        for name, spec in state.spec.zones.items():
            for entry in _entries(own.get(name, spec.blanks), name):
                pending += _place(state, entry, player.zones[name], labels)
        pending.append((player, {k: v for k, v in own.items() if k not in state.spec.zones}))
    for thing, states in pending:
        if isinstance(thing, Card) and "host" in states:
            _set_on(thing, labelled(state, labels, states.pop("host")))
    for thing, states in pending:
        for key, item in states.items():
            _write(state, thing, key, item)
    at = str(given.get("at", ""))
    if at and not any(each.has_moment(at) for each in state.game.mechanics):
        raise PositionError(tr("this game has no moment {moment}", moment=at))
    return at, labels


def labelled(state: State, labels: Labels, label: object) -> Card:
    if str(label) not in labels:
        raise PositionError(tr("no card is labelled {label}", label=label))
    return state.cards[labels[str(label)]]


def _set_on(card: Card, host: Card) -> None:
    if host.root() is card:
        raise PositionError(tr("a card cannot be set on itself"))
    card.host = host


def _player(state: State, name: object) -> Player:
    if name not in ("p1", "p2"):
        raise PositionError(tr("{name} is not a player: write p1 or p2", name=name))
    return state.players[name == "p2"]


def _entries(listed: Any, zone: str) -> list[dict[str, Any]]:
    if not isinstance(listed, list):
        return [{}] * _SHAPES.whole_number(listed, zone)
    for name in (each for each in listed if isinstance(each, str | int)):
        raise PositionError(tr("in {zone}, write {entry}", zone=zone, entry=f"{{card: {name}}}"))
    return [_SHAPES.mapping(entry, zone) for entry in listed]


def _printed(game: Game, entry: dict[str, Any]) -> tuple[Printed, dict[str, Any]]:
    """An entry's card, and the keys that are not its fields. A scenario compiles its own."""
    if "card" in entry:
        card = entry["card"]
        if printed := card if isinstance(card, Printed) else game.find(str(card)):
            return printed, entry
        raise PositionError(tr("no card has the id or name {card}", card=card))
    texts = ("text", "plays_as", *(n for n, e in game.spec.fields.items() if e.kind == "rules"))
    if any(entry.get(name) for name in texts):
        message = tr("a match compiles no text: put the card in a set, and name it with card")
        raise PositionError(message)
    names = ("id", "name", "type", *texts, *game.spec.fields)
    fields = {key: _typed(item) for key, item in entry.items() if key in names and item is not None}
    rest = {key: item for key, item in entry.items() if key not in names}
    if not fields:
        return game.blank, rest
    if "type" in fields:
        fields["type"] = _type_named(game, fields["type"])
    return Printed(game, {"name": str(entry.get("as", ""))} | fields), rest


def _typed(item: Any) -> str:
    return " ".join(map(str, item)) if isinstance(item, list) else str(item)


def _type_named(game: Game, typed: str) -> str:
    for name, kind in game.spec.types.items():
        if fold(typed).casefold() in (fold(word).casefold() for word in (name, *kind.words)):
            return name
    raise PositionError(tr("{type} is not a card type", type=typed))


def _place(
    state: State, entry: dict[str, Any], zone: Zone, labels: Labels
) -> list[tuple[Card, dict[str, Any]]]:
    printed, rest = _printed(state.game, entry)
    owner = _player(state, rest["owner"]) if "owner" in rest else None
    copies = _SHAPES.whole_number(rest.get("count", 1), "count")
    cards = [state.create(printed, zone, owner) for _ in range(copies)]
    if "as" in rest:
        label = str(rest["as"])
        if label in labels or copies != 1:
            raise PositionError(tr("the label {label} must stand for one card", label=label))
        labels[label] = cards[0].number
    return [(card, {k: v for k, v in rest.items() if k not in _ENTRY_KEYS}) for card in cards]


def _write(state: State, thing: Card | Player, key: str, item: Any) -> None:
    if any(mechanic.write(state, thing, key, item) for mechanic in state.game.mechanics):
        return
    if key == "coins":
        coins = _SHAPES.mapping(item, key)
        thing.coins = {str(name): _SHAPES.whole_number(n, key) for name, n in coins.items()}
    elif isinstance(thing, Player) and key in thing.numbers and type(item) is int:
        thing.numbers[key] = item
    elif isinstance(thing, Card) and key in state.spec.states:
        spec = state.spec.states[key]
        if item not in spec.values if spec.values else type(item) is not type(spec.default):
            raise PositionError(tr("{value} is not a valid {field}", value=item, field=key))
        for card in thing.group() if spec.grouped else [thing]:
            card.status[key] = item
    else:
        names = state.spec.states if isinstance(thing, Card) else state.spec.zones
        message = tr("{what} has no key {key}", what="given", key=key)
        raise PositionError(with_nearest(message, key, names))
