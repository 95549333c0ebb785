"""What can be seen of a card or a player at one time, and how two such times differ."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..core.abilities import Keyword
from ..core.state import State
from ..core.things import FACE_DOWN, Card, Player, View


class Appearance(NamedTuple):
    life: int
    view: View
    numbers: dict[str, int | None]
    states: dict[str, Any]
    coins: dict[str, int]
    controller: Player


def appearance(state: State, thing: Card | Player, view: View) -> Appearance:
    """A mechanic's records count as states where they are single values."""
    states: dict[str, Any] = {
        name: value
        for shown in state.game.hooks("shown")
        for name, value in shown(state, thing).items()
        if isinstance(value, str | int)
    }
    if isinstance(thing, Player):
        numbers = {name: view.numbers.get(name, own) for name, own in thing.numbers.items()}
        return Appearance(0, view, numbers, states, thing.coins.copy(), thing)
    for name, spec in state.spec.states.items():
        if name != FACE_DOWN:  # That is a matter of who sees it.
            states[name] = thing.status.get(name, spec.default)
    return Appearance(thing.life, view, view.numbers, states, thing.coins.copy(), thing.controller)


def untouched(state: State, card: Card) -> Appearance:
    """How a card looks where nothing has happened to it."""
    states = {name: spec.default for name, spec in state.spec.states.items() if name != FACE_DOWN}
    controller = card.owner if card.zone.in_play else card.controller
    return Appearance(card.life, card.base, card.base.numbers, states, {}, controller)


def differences(old: Appearance, new: Appearance) -> Iterator[dict[str, Any]]:
    """The roles of a `change` event, for each aspect that differs."""
    if old.controller is not new.controller:
        yield {"aspect": "controller", "before": old.controller, "after": new.controller}
    yield from _values("states", old.states, new.states)
    yield from _values("coins", old.coins, new.coins)
    if old.view is not new.view and old.view != new.view:
        was, now = _qualities(old.view), _qualities(new.view)
        for aspect in (each for each in now if was[each] != now[each]):
            before, after = Counter(was[aspect]), Counter(now[aspect])
            if before != after:
                lost, gained = (before - after).elements(), (after - before).elements()
                yield {"aspect": aspect, "lost": list(lost), "gained": list(gained)}
    if old.numbers != new.numbers:  # A number that a card no longer has goes with its type.
        before_numbers = {name: old.numbers.get(name, 0) for name in new.numbers}
        yield from _values("numbers", before_numbers, new.numbers)


def _values(aspect: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[Any]:
    """A value that is missing on one side is 0 there, or false."""
    before, after = {}, {}
    for name in {**old, **new} if old != new else ():
        missing = False if isinstance(new.get(name, old.get(name)), bool) else 0
        if (was := old.get(name, missing)) != (now := new.get(name, missing)):
            before[name], after[name] = was, now
    if after:
        yield {"aspect": aspect, "before": before, "after": after}


def _qualities(view: View) -> dict[str, list[str]]:
    """A line that was compiled to several abilities is one text."""
    lines = {(t.ability.printed, t.copy): None for t in view.texts if t.keyword is None}
    return {
        "types": sorted(view.types),
        "names": list(dict.fromkeys(view.names)),
        "tags": [f"{field}:{tag}" for field, tags in view.tags.items() for tag in sorted(tags)],
        "keywords": [spelt(keyword) for keyword in view.keywords],
        "texts": [printed for printed, _ in lines if printed],
    }


def spelt(keyword: Keyword) -> str:
    given = (item for item in keyword.arguments.values() if isinstance(item, str | int))
    return keyword.name + "".join(f"({item})" for item in given)
