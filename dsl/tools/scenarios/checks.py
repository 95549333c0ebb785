"""`then`: compares the game with what a scenario expects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.concept import listed
from cardlang.runtime.core.printed import fold, split_tags
from cardlang.runtime.core.state import State
from cardlang.runtime.core.things import Card, Player, Thing, Zone

from .board import Board, known_keys, mapping
from .failures import Comparison, Failed


def check(board: Board, expected: dict[str, Any]) -> None:
    found = [
        Comparison(what, _show(wanted), _show(actual), _equal(wanted, actual))
        for what, wanted, actual in _compare(board, expected)
    ]
    wrong = [
        tr(
            "{what}: expected {expected}, got {actual}",
            what=each.what,
            expected=each.expected,
            actual=each.actual,
        )
        for each in found
        if not each.holds
    ]
    if wrong:
        raise Failed("; ".join(wrong), found)


def actual_value(board: Board, thing: Card | Player, key: str) -> Any:
    """The single value that a check of this key would have to expect."""
    return _values(board, thing, key, None)[1]


def _equal(wanted: Any, actual: Any) -> bool:
    return bool(wanted == actual) and isinstance(wanted, bool) == isinstance(actual, bool)


def _show(item: Any) -> str:
    return str(item).lower() if isinstance(item, bool) else "nothing" if item is None else str(item)


def _compare(board: Board, expected: dict[str, Any]) -> Iterator[tuple[str, Any, Any]]:
    state = board.state
    overall = {"result": state.result or "none", "turn": state.turn, "active": state.active.key}
    for name, wanted in expected.items():
        if name in overall:
            yield name, wanted, overall[name]
            continue
        thing = board.player(name) if name in ("p1", "p2") else board.card(name)
        for key, item in mapping(wanted, name).items():
            if isinstance(thing, Player) and key in thing.zones and "cards" in _keys(item):
                yield from _whole_zone(board, thing.zones[key], item["cards"])
                item = {end: labels for end, labels in item.items() if end != "cards"}
                if not item:
                    continue
            yield f"{name}.{key}", *_values(board, thing, key, item)


def _keys(item: Any) -> Iterable[str]:
    return item if isinstance(item, dict) else ()


def _whole_zone(board: Board, zone: Zone, wanted: Any) -> Iterator[tuple[str, Any, Any]]:
    """Every card in order, each as a label or a mapping of checks."""
    if not isinstance(wanted, list):
        raise Failed(tr("{what} must be a list of cards", what=f"{zone.name}.cards"))
    cards = [card for card in zone.cards if card.host is None]
    yield zone.key, len(wanted), len(cards)
    for number, (entry, card) in enumerate(zip(wanted, cards, strict=False), 1):
        what = f"{zone.key}[{number}]"
        if isinstance(entry, dict):
            yield from ((f"{what}.{k}", *_values(board, card, k, v)) for k, v in entry.items())
        else:
            yield what, board.label(board.card(entry)), board.label(card) or card.printed.name


def _values(board: Board, thing: Card | Player, key: str, wanted: Any) -> tuple[Any, Any]:
    """What is expected and what is so, in forms that compare."""
    state = board.state
    for mechanic in state.game.mechanics:
        if (actual := mechanic.read(state, thing, key)) is not NotImplemented:
            if key == "coins":
                return wanted, {name: actual.get(str(name), 0) for name in mapping(wanted, key)}
            return wanted, list(actual) if isinstance(actual, tuple) else actual
    if isinstance(thing, Player) and key in state.spec.zones:
        return wanted, _zone(board, thing.zones[key], wanted)
    if key == "coins":
        return wanted, {name: thing.coins.get(str(name), 0) for name in mapping(wanted, key)}
    if isinstance(thing, Card):
        return _of_card(board, thing, key, wanted)
    known_keys({key: None}, [*thing.numbers, *state.spec.zones], thing.key)
    return wanted, state.view(thing).numbers[key]


def _zone(board: Board, zone: Zone, wanted: Any) -> Any:
    if not isinstance(wanted, dict):
        return len(zone.cards)
    known_keys(wanted, ("top", "bottom", "cards"), zone.name)
    labels = [board.label(card) for card in zone.cards if card.host is None]
    sizes = {
        end: len([board.card(label) for label in listed(named)]) for end, named in wanted.items()
    }
    return {
        end: labels[:n] if end == "top" else labels[len(labels) - n :] for end, n in sizes.items()
    }


def _of_card(board: Board, card: Card, key: str, wanted: Any) -> tuple[Any, Any]:
    state = board.state
    view, field = state.view(card), state.spec.fields.get(key)
    if key == "zone":
        return wanted, card.zone.key if "." in str(wanted) else card.zone.name
    if key in ("controller", "owner"):
        return wanted, getattr(card, key).key
    if key == "host":
        return wanted, card.host and (board.label(card.host) or card.host.key)
    if key in ("has", "lacks"):
        words = [str(word) for word in listed(wanted)]
        return words, [word for word in words if _has(state, card, word) == (key == "has")]
    if key == "id":
        return str(wanted), card.printed.id
    if key == "type":
        return wanted, wanted if wanted in view.types else " ".join(sorted(view.types))
    if key == "name":
        return wanted, wanted if state.game.plain_name(str(wanted)) in view.names else " ".join(
            view.names
        )
    if key in state.spec.states:
        return wanted, card.status.get(key, state.spec.states[key].default)
    if field is None:
        raise Failed(tr("{what} has no key {key}", what=tr("a card"), key=key))
    if field.kind == "number":
        number = view.numbers.get(key)
        starred = key in view.numbers and number is None
        return wanted, ("*" if wanted != 0 else 0) if starred else number and max(number, 0)
    if field.kind == "tags":
        return sorted(split_tags(" ".join(map(str, listed(wanted))), field)), sorted(
            view.tags.get(key, ())
        )
    return str(wanted), card.printed.fields.get(key)


def _has(state: State, thing: Thing, word: str) -> bool:
    view, word = state.view(thing), fold(word)
    keywords = [
        name
        for k in view.keywords
        for given in [k.A if k.X is None else k.X]
        for name in (k.name, f"{k.name}({given})", f"{k.name}{given}")
    ]
    return word in keywords or any(word in tags for tags in view.tags.values())
