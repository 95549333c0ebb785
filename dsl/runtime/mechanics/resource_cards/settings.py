"""The `resource_cards` entry of `game.yaml`."""

from __future__ import annotations

from ...core.mechanic import Mechanic
from ...core.state import State


class ResourceSettings(Mechanic.Settings):
    type: str
    """The card type that a resource has, in place of its own."""
    via: str
    """The name of this way to play a card."""
    state: str
    """The scenario key that says that a card is a resource."""
    period: str
    """When a card is played as one: in its player's turn, with nothing pending."""
    keeps: list[str]
    """The fields that a resource still has."""
    colour: str
    """The field that gives its colour. Only a card with one can be played as a resource."""
    spent: str
    """The state of a resource that has been used."""
    supply: str
    """The name of what a player's unspent resources yield."""
    threshold: str
    """The field that the supply must reach for a card to be played."""
    price: str
    """The field that says how many resources to turn: a number, or colours with numbers."""
    itself: str
    """In a price, the symbol for turning the card itself."""
    substitutes: dict[str, int] = {}
    """Colours whose pips can be paid with so many resources of other colours."""


def settings_of(state: State) -> ResourceSettings:
    settings: ResourceSettings = state.game.settings[ResourceSettings]
    return settings
