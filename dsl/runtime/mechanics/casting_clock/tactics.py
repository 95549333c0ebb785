"""A pass moves the clock to the next event, which is as soon as anything changes."""

from __future__ import annotations

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import NEVER, Tactics
from ...core.state import State
from ...core.things import Player
from ...core.windows import Offer
from . import FinishCasts, WaitUntil, timeline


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
