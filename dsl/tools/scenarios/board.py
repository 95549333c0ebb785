"""`given`: the position that a scenario starts from."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.diagnostics.shapes import Shapes
from cardlang.files.cells import Scalar
from cardlang.files.source import PLAYS_AS, Cell
from cardlang.files.trees import Tree, TreeMap, location_of, plain
from cardlang.runtime.core.events import Event
from cardlang.runtime.core.flow import Engine
from cardlang.runtime.core.printed import Printed
from cardlang.runtime.core.state import State
from cardlang.runtime.core.things import Card, Player
from cardlang.runtime.match.onlooker import Onlooker
from cardlang.runtime.match.positions import KEYS, Labels, PositionError, arrange, seed_of

from .failures import Failed
from .library import Library

_SHAPES = Shapes(Failed)
known_keys, whole_number = _SHAPES.known_keys, _SHAPES.whole_number


@dataclass
class Board:
    engine: Engine
    labels: Labels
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
    return _SHAPES.mapping(None if isinstance(item, Scalar) and item.is_null else item, what)


def position_of(given: dict[str, Tree], library: Library) -> dict[str, Any]:
    """As plain data, with its cards compiled."""
    known_keys(given, KEYS, "given")
    position = {key: plain(item) for key, item in given.items()}
    for seat in ("p1", "p2"):
        for zone, entries in mapping(given.get(seat), seat).items():
            if zone in library.game.spec.zones and isinstance(entries, list):
                position[seat][zone] = [_compiled(entry, library) for entry in entries]
    return position


def set_up(given: dict[str, Tree], library: Library) -> Board:
    position = position_of(given, library)
    try:
        state = State(library.game, seed_of(position))
        board = Board(Engine(state), {})
        Onlooker(state, board.events, sees_all=True).attach()
        at, board.labels = arrange(state, position)
    except PositionError as error:
        raise Failed(str(error)) from None
    board.engine.start(at)
    return board


def _compiled(entry: Tree, library: Library) -> Any:
    if not isinstance(entry, TreeMap):
        return plain(entry)
    printed, rest = printed_of(entry, library)
    return rest | {"card": printed}


def printed_of(entry: dict[str, Tree], library: Library) -> tuple[Printed, dict[str, Any]]:
    """An entry's card, and the keys that are not its fields."""
    fields = ("id", "name", "type", "text", PLAYS_AS, *library.game.spec.fields)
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
        separator = "\n" if key in ("text", PLAYS_AS) else " "
        return Cell(separator.join(_cell(each, key).value for each in item))
    if not isinstance(item, Cell):
        raise Failed(tr("{key} must be a value or a list", key=key))
    return item
