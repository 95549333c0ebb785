"""Plays compiled cards. Nothing here knows the parser, the AST or any one game.

`docs/api.md` describes what is exported here. The modules inside are not public.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bots.greedy.bot import GreedyBot
    from .bots.random_bot import RandomBot
    from .core.game import Game, require_version
    from .core.registry import PluginError
    from .match.decks import Breach, Deck, DeckError, check_deck
    from .match.match import IllegalAnswer, Match
    from .match.positions import PositionError
    from .match.records import (
        CardView,
        Decision,
        EffectView,
        Option,
        PlayerView,
        PublicEvent,
        Result,
        Seat,
        View,
        ZoneView,
    )
    from .match.replays import Replay, ReplayError, ReplayWarning

__all__ = [
    "Breach",
    "CardView",
    "Decision",
    "Deck",
    "DeckError",
    "EffectView",
    "Game",
    "GreedyBot",
    "IllegalAnswer",
    "Match",
    "Option",
    "PlayerView",
    "PluginError",
    "PositionError",
    "PublicEvent",
    "RandomBot",
    "Replay",
    "ReplayError",
    "ReplayWarning",
    "Result",
    "Seat",
    "View",
    "ZoneView",
    "check_deck",
    "require_version",
]

_HOMES = {
    "bots.greedy.bot": ["GreedyBot"],
    "bots.random_bot": ["RandomBot"],
    "core.game": ["Game", "require_version"],
    "core.registry": ["PluginError"],
    "match.decks": ["Breach", "Deck", "DeckError", "check_deck"],
    "match.match": ["IllegalAnswer", "Match"],
    "match.positions": ["PositionError"],
    "match.replays": ["Replay", "ReplayError", "ReplayWarning"],
}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for an export.

    def __getattr__(name):
        """Each is imported on first use: the compiler needs none of them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = next((each for each, names in _HOMES.items() if name in names), "match.records")
        return getattr(importlib.import_module(f".{home}", __name__), name)


def __dir__() -> list[str]:
    return __all__
