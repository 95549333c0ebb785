"""What a game's table has on it, and what can be set by hand: all read from the pack."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.runtime import Game
from cardlang.runtime.core.spec import Spec
from cardlang.runtime.mechanics.phases import AFTER

from ....titles import moment_title, title_of

_QUARTER_TURN = 90


def setting(spec: Spec, mechanic: str, key: str) -> Any:
    return spec.mechanics.get(mechanic, {}).get(key)


def moments(game: Game) -> list[str]:
    mechanics = game.mechanics
    names = (name + end for each in mechanics for name in each.periods() for end in ("", AFTER))
    return [name for name in dict.fromkeys(names) if any(m.has_moment(name) for m in mechanics)]


def zone_kind(spec: Spec, name: str) -> str:
    """Where it lies on the table: `hand`, `field`, `shared` or `pile`."""
    zone = spec.zones[name]
    if name == spec.roles.get("hand"):
        return "hand"
    if zone.in_play or name == setting(spec, "casting", "zone"):
        return "shared" if zone.shared else "field"
    return "pile"


def turn_of(game: Game, states: dict[str, Any]) -> int:
    """By how many degrees a card in play lies turned."""
    for mechanic in game.mechanics:
        spent = getattr(mechanic.settings, "spent", None)
        if isinstance(spent, str) and states.get(spent) is True:
            return _QUARTER_TURN
    ways = game.spec.states["orientation"].values if "orientation" in game.spec.states else []
    return _QUARTER_TURN * ways.index(way) if (way := states.get("orientation")) in ways else 0


def own_numbers(game: Game) -> list[str]:
    """The numbers of a player that a position can give."""
    spec = game.spec
    kept = [setting(spec, "ranks", "field"), game.worn if "leaders" in spec.mechanics else None]
    return [*filter(None, kept), *spec.numbers]


def furniture(game: Game) -> dict[str, Any]:
    spec = game.spec
    grid, clock = spec.mechanics.get("grid"), spec.mechanics.get("casting_clock")
    return {
        "home": spec.roles.get("home"),
        "grid": grid and {key: grid.get(key, {}) for key in ("columns", "rows", "terrain")},
        "cells": setting(spec, "cells", "count"),
        "clock": clock and {key: clock[key] for key in ("frames", "unit")},
        "moments": [{"name": each, "title": moment_title(game, each)} for each in moments(game)],
        "states": _card_states(game),
        "hasHosts": "set_cards" in spec.mechanics,
        "hasCoins": "coins" in spec.mechanics,
    }


def _card_states(game: Game) -> list[dict[str, Any]]:
    """The pack's own, and those that its mechanics keep."""
    spec = game.spec
    defaults: dict[str, Any] = {name: each.default for name, each in spec.states.items()}
    defaults |= {"damage": 0} if "wounds" in spec.mechanics else {}
    defaults |= {"exhausted": False} if "combat" in spec.mechanics else {}
    marks = setting(spec, "resource_cards", "state"), setting(spec, "tokens", "state")
    defaults |= dict.fromkeys(filter(None, marks), False)
    if rank := setting(spec, "ranks", "field"):
        defaults[rank] = None
    titles = {"exhausted": tr("has attacked"), marks[0]: tr("resource"), marks[1]: tr("token")}
    return [
        {
            "name": name,
            "title": titles.get(name) or title_of(game, name),
            "usual": usual,
            "values": spec.states[name].values if name in spec.states else [],
        }
        for name, usual in defaults.items()
    ]
