"""The `resource_cards` entry of `game.yaml`."""

from __future__ import annotations

from ...core.mechanic import Mechanic
from ...core.references import FieldRef, PeriodRef, StateRef
from ...core.state import State


class ResourceSettings(Mechanic.Settings):
    type: str
    """The card type that a resource has, in place of its own."""
    via: str
    """The name of this way to play a card."""
    state: str
    """The scenario key that says that a card is a resource."""
    period: PeriodRef
    """When a card is played as one: in its player's turn, with nothing pending."""
    keeps: list[FieldRef]
    """The fields that a resource still has."""
    colour: FieldRef
    """The field that gives its colour. Only a card with one can be played as a resource."""
    spent: StateRef
    """The state of a resource that has been used."""
    supply: str
    """The name of what a player's unspent resources yield."""
    threshold: FieldRef
    """The field that the supply must reach for a card to be played."""
    price: FieldRef
    """The field that says how many resources to turn: a number, or colours with numbers."""
    itself: str
    """In a price, the symbol for turning the card itself."""
    substitutes: dict[str, int] = {}
    """Colours whose pips can be paid with so many resources of other colours."""


def settings_of(state: State) -> ResourceSettings:
    settings: ResourceSettings = state.game.settings[ResourceSettings]
    return settings
