"""What the greedy bot knows of each mechanic, in the `tactics.py` of its folder.

A mechanic needs none: its actions are then tried out, and its questions answered like any other.
"""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ...core.game import Game
    from ...core.questions import Question
    from ...core.state import State
    from ...core.things import Card, Player
    from ...core.windows import Offer
    from .outlook import Outlook

FIRST = 100.0
"""The rating of what should come before anything else."""
NEVER = -100.0


class Tactics:
    """Stateless. Every hook is optional, and reads no card that the outlook does not see."""

    def __init__(self, game: Game, settings: Any) -> None:
        self.game = game
        self.settings = settings

    def numbers(self) -> Mapping[str, float]:
        """What a point of some of a player's numbers is worth."""
        return {}

    def zones(self) -> Mapping[str, float]:
        """What a card in some zones is worth, as a share of one in the hand."""
        return {}

    def adjust(self, look: Outlook, card: Card, worth: float) -> float:
        return worth

    def cost(self, look: Outlook, card: Card) -> int:
        """How many sources it takes to play the card."""
        return 0

    def is_source(self, look: Outlook, card: Card) -> bool:
        return False

    def rate(self, look: Outlook, offer: Offer) -> float | None:
        """What an action gains. If no mechanic says, it is tried out."""
        return None

    def answer(self, look: Outlook, question: Question) -> list[Any] | None:
        return None

    def stage(self, state: State) -> int:
        """Not 0 while a battle is undecided. A trial plays on until it is."""
        return 0

    def hurry(self, state: State, me: Player) -> bool:
        """In a trial, schedule now what is waiting to happen. Returns whether anything was."""
        return False


def tactics_of(game: Game) -> list[Tactics]:
    """The later of a pack's mechanics refine the earlier, so they are asked first."""
    return [
        import_module(module).TACTICS(game, mechanic.settings)
        for name, mechanic in zip(game.spec.mechanics, game.mechanics, strict=True)
        if hasattr(import_module(type(mechanic).__module__), "__path__")
        if find_spec(module := f"cardlang.runtime.mechanics.{name}.tactics")
    ][::-1]
