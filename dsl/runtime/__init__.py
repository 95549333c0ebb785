"""Plays compiled cards. Nothing here knows the parser, the AST or any one game.

`docs/api.md` describes what is exported here. The modules inside are not public.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bots.greedy.bot import GreedyBot
    from .bots.random_bot import RandomBot
    from .core.game import Game, require_version
    from .match.decks import Breach, Deck, DeckError, check_deck
    from .match.match import IllegalAnswer, Match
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
    "RandomBot": "bots.random_bot",
    "Breach": "match.decks",
    "Deck": "match.decks",
    "DeckError": "match.decks",
    "check_deck": "match.decks",
    "Game": "core.game",
    "require_version": "core.game",
    "GreedyBot": "bots.greedy.bot",
    "IllegalAnswer": "match.match",
    "Match": "match.match",
    "Replay": "match.replays",
    "ReplayError": "match.replays",
    "ReplayWarning": "match.replays",
}
"""Any other is in `records`."""

if not TYPE_CHECKING:  # A type checker would take any misspelt name for an export.

    def __getattr__(name):
        """Each is imported on first use: the compiler needs none of them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(
            importlib.import_module(f".{_HOMES.get(name, 'match.records')}", __name__), name
        )


def __dir__() -> list[str]:
    return __all__
