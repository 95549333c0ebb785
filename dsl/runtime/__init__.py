"""Plays compiled cards. Nothing here knows the parser, the AST or any one game.

`docs/api.md` describes what is exported here. The modules inside are not public.
"""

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
from .replays import Replay, ReplayError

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
    "Result",
    "Seat",
    "View",
    "ZoneView",
    "check_deck",
    "require_version",
]
