"""Plays compiled cards. Nothing here knows the parser, the AST or any one game.

`docs/api.md` describes what is exported here. The modules inside are not public.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bots import RandomBot
    from .decks import Breach, Deck, DeckError, check_deck
    from .game import Game, require_version
    from .greedy import GreedyBot
    from .match import IllegalAnswer, Match
    from .records import (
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
    from .replays import Replay, ReplayError, ReplayWarning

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
    "RandomBot": "bots",
    "Breach": "decks",
    "Deck": "decks",
    "DeckError": "decks",
    "check_deck": "decks",
    "Game": "game",
    "require_version": "game",
    "GreedyBot": "greedy",
    "IllegalAnswer": "match",
    "Match": "match",
    "Replay": "replays",
    "ReplayError": "replays",
    "ReplayWarning": "replays",
}
"""Any other is in `records`."""

if not TYPE_CHECKING:  # A type checker would take any misspelt name for an export.

    def __getattr__(name):
        """Each is imported on first use: the compiler needs none of them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f".{_HOMES.get(name, 'records')}", __name__), name)


def __dir__() -> list[str]:
    return __all__
