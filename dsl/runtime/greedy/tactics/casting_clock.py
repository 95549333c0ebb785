"""A pass moves the clock to the next event, which is as soon as anything changes."""

from __future__ import annotations

from ...flow import Offer
from ...mechanics.casting_clock import FinishCasts, WaitUntil, timeline
from ...state import State
from ...things import Player
from ..outlook import Outlook
from . import NEVER, Tactics


class Timing(Tactics):
    def rate(self, look: Outlook, offer: Offer) -> float | None:
        return NEVER if isinstance(offer, WaitUntil) else None

    def hurry(self, state: State, me: Player) -> bool:
        casts = timeline(state).casts
        casts.sort(key=lambda cast: cast.left)
        for cast in casts:
            cast.left = 0
            if cast.side is not me and cast.declared:  # No view tells what it is aimed at.
                cast.negated = True
        if casts:
            state.schedule(FinishCasts())
        return bool(casts)


TACTICS = Timing
