"""`given`: the position that a scenario starts from."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.files.cells import Scalar
from cardlang.files.source import Cell
from cardlang.files.trees import Tree, TreeMap, location_of, plain
from cardlang.runtime.core.events import Event
from cardlang.runtime.core.flow import Engine
from cardlang.runtime.core.printed import Printed
from cardlang.runtime.core.state import State
from cardlang.runtime.core.things import Card, Player, Zone
from cardlang.runtime.match.onlooker import Onlooker

from .failures import Failed, with_nearest
from .library import Library

MAX_COPIES = 1000
_ENTRY_KEYS = ("card", "as", "count", "owner", "host")


@dataclass
class Board:
    engine: Engine
    labels: dict[str, int]
    """Each label's card, by number, so that labels hold in a copy of the match."""
    events: list[Event] = field(default_factory=list)
    """All that has happened. A copy of the board keeps none."""

    @property
    def state(self) -> State:
        return self.engine.state

    def card(self, label: object) -> Card:
        if str(label) not in self.labels:
            raise Failed(tr("no card is labelled {label}", label=label))
        return self.state.cards[self.labels[str(label)]]

    def player(self, name: object) -> Player:
        if name not in ("p1", "p2"):
            raise Failed(tr("{name} is not a player: write p1 or p2", name=name))
        return self.state.players[name == "p2"]

    def label(self, card: Card) -> str | None:
        return next((label for label, n in self.labels.items() if n == card.number), None)

    def copy(self) -> Board:
        return Board(self.engine.copy(), self.labels)


def mapping(item: Any, what: str) -> dict[str, Any]:
    if item is None or (isinstance(item, Scalar) and item.is_null):
        return {}
    if not isinstance(item, dict):
        raise Failed(tr("{what} must be a mapping", what=what))
    return item


def known_keys(given: dict[str, Any], allowed: Any, what: str) -> None:
    for key in given:
        if key not in allowed:
            message = tr("{what} has no key {key}", what=what, key=key)
            raise Failed(with_nearest(message, key, allowed))


def whole_number(item: Any, what: str, most: int = MAX_COPIES) -> int:
    if type(item) is not int or not 0 <= item <= most:
        raise Failed(tr("{what} must be a whole number up to {most}", what=what, most=most))
    return item


def set_up(given: dict[str, Tree], library: Library) -> Board:
    known_keys(given, ("turn", "active", "at", "seed", "p1", "p2"), "given")
    settings = {key: plain(given[key]) for key in ("turn", "active", "at", "seed") if key in given}
    state = State(library.game, whole_number(settings.get("seed", 0), "seed", 2**63))
    named = {k: card for each in state.game.mechanics for k, card in each.labels(state).items()}
    board = Board(Engine(state), {label: card.number for label, card in named.items()})
    Onlooker(state, board.events, sees_all=True).attach()
    state.turn = whole_number(settings.get("turn", 3), "turn")
    state.active = board.player(settings.get("active", "p1"))
    pending: list[tuple[Card | Player, dict[str, Any]]] = []
    for player in state.players:
        own = mapping(given.get(player.key), player.key)
        for name, spec in state.spec.zones.items():
            for entry in _entries(own.get(name), spec.blanks, name):
                pending += _place(entry, player.zones[name], board, library)
        pending.append((player, {k: plain(v) for k, v in own.items() if k not in state.spec.zones}))
    for thing, states in pending:
        if isinstance(thing, Card) and "host" in states:
            thing.host = board.card(states.pop("host"))
    for thing, states in pending:
        for key, item in states.items():
            _write(state, thing, key, item)
    at = str(settings.get("at", ""))
    if at and not any(each.has_moment(at) for each in state.game.mechanics):
        raise Failed(tr("this game has no moment {moment}", moment=at))
    board.engine.start(at)
    return board


def _entries(listed: Tree | None, blanks: int, zone: str) -> list[Any]:
    if isinstance(listed, list):
        for name in (each for each in listed if isinstance(each, Scalar) and not each.is_null):
            raise Failed(tr("in {zone}, write {entry}", zone=zone, entry=f"{{card: {name.value}}}"))
        return [mapping(entry, zone) for entry in listed]
    return [{}] * (blanks if listed is None else whole_number(plain(listed), zone))


def printed_of(entry: dict[str, Tree], library: Library) -> tuple[Printed, dict[str, Any]]:
    """An entry's card, and the keys that are not its fields."""
    fields = ("id", "name", "type", "text", *library.game.spec.fields)
    cells = {key: _cell(item, key) for key, item in entry.items() if key in fields}
    rest = {key: plain(item) for key, item in entry.items() if key not in fields}
    if "card" in entry:
        # On a card from a set, a field can only be a state that a mechanic keeps under its name.
        return library.find(_cell(entry["card"], "card").value), rest | {
            k: plain(entry[k]) for k in cells
        }
    if cells and "name" not in cells and "as" in entry:
        cells["name"] = _cell(entry["as"], "as")
    if not isinstance(entry, TreeMap):
        return library.game.blank, rest
    return library.written(cells, location_of(entry)), rest


def _cell(item: Tree, key: str) -> Cell:
    if isinstance(item, list):
        return Cell(("\n" if key == "text" else " ").join(_cell(each, key).value for each in item))
    if not isinstance(item, Cell):
        raise Failed(tr("{key} must be a value or a list", key=key))
    return item


def _place(
    entry: dict[str, Tree], zone: Zone, board: Board, library: Library
) -> list[tuple[Card, dict[str, Any]]]:
    printed, rest = printed_of(entry, library)
    owner = board.player(rest["owner"]) if "owner" in rest else None
    copies = whole_number(rest.get("count", 1), "count")
    cards = [board.state.create(printed, zone, owner) for _ in range(copies)]
    if "as" in rest:
        label = str(rest["as"])
        if label in board.labels or copies != 1:
            raise Failed(tr("the label {label} must stand for one card", label=label))
        board.labels[label] = cards[0].number
    states = {key: item for key, item in rest.items() if key == "host" or key not in _ENTRY_KEYS}
    return [(card, dict(states)) for card in cards]


def _write(state: State, thing: Card | Player, key: str, item: Any) -> None:
    if any(mechanic.write(state, thing, key, item) for mechanic in state.game.mechanics):
        return
    if key == "coins":
        thing.coins = {str(name): whole_number(n, key) for name, n in mapping(item, key).items()}
    elif isinstance(thing, Player) and key in thing.numbers and type(item) is int:
        thing.numbers[key] = item
    elif isinstance(thing, Card) and key in state.spec.states:
        spec = state.spec.states[key]
        if item not in spec.values if spec.values else type(item) is not type(spec.default):
            raise Failed(tr("{value} is not a valid {field}", value=item, field=key))
        for card in thing.group() if spec.grouped else [thing]:
            card.status[key] = item
    else:
        spec_names = state.spec.states if isinstance(thing, Card) else state.spec.zones
        message = tr("{what} has no key {key}", what="given", key=key)
        raise Failed(with_nearest(message, key, spec_names))
