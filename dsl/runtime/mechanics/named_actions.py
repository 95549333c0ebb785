"""Activated abilities that are actions of the game, with verbs of their own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ..core.abilities import Activated
from ..core.concept import note
from ..core.context import Context
from ..core.mechanic import Mechanic
from ..core.state import State
from ..core.text_index import USES, index_of
from ..core.windows import Offer, Window
from .activation import Activation, Use


@note(on=("Activated",))
def offered_as(verb: str, via: str | None = None, answers: bool = False) -> dict[str, Any]:
    """`via` tells two ways of paying apart. One that `answers` is for a window that invites it."""
    return {"notes": {"action": verb, "via": via, "answers": answers}}


@note(on=("Activated",))
def used_by_name(name: str) -> dict[str, Any]:
    return {"notes": {"called": name}}


class Inviting(Window):
    """A window for abilities that answer what is pending."""


class NamedActions(Mechanic):
    needs = ("activation",)

    class Settings(Mechanic.Settings):
        verbs: list[str]
        """The verbs that clauses offer abilities by."""

    def verbs(self) -> Mapping[str, bool]:
        return dict.fromkeys(self.settings.verbs, False)

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        answering = isinstance(window, Inviting)
        activation = state.game.mechanic(Activation)
        for card in state.in_play() if window.free or answering else ():
            for text, _ in index_of(state.views[card]).home.under.get(USES, ()):
                ability = text.ability
                if isinstance(ability, Activated) and ability.notes.get("answers") == answering:
                    ctx = Context(state, window.player, card, text)
                    if activation.is_usable(ctx, card, ability):
                        offer = Use(card, text, str(text.copy + 1))
                        offer.verb, offer.via = ability.notes["action"], ability.notes["via"]
                        yield offer
