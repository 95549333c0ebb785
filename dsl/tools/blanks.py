"""What every output says of the cards that play with no text."""

from __future__ import annotations

from collections.abc import Iterable

from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.game import Game


def blanked_notice(titles: Iterable[str]) -> list[str]:
    """One line, or none if no card is blanked."""
    if listed := ", ".join(titles):
        return [tr("These cards do not compile, and play with no text: {cards}", cards=listed)]
    return []


def blanked_in(game: Game) -> list[str]:
    return blanked_notice(card_title(game.cards[each].name, each) for each in game.blanked)


def card_title(name: str, card_id: str) -> str:
    return f"{name} ({card_id})" if name not in ("", card_id) else card_id
