"""A bot for any pack, which takes what looks best now, judging only by what its player sees.

`deciding` picks the answers. It prices cards with `worth` and the ways to win with `stakes`,
tries text out with `trials`, and leaves each mechanic's own decisions to its module in `tactics`.
"""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from ...messages import tr
from ..showing import Showing

if TYPE_CHECKING:
    from ..match import Match


class GreedyBot:
    """Takes what looks best now. One bot can play both seats, and several matches."""

    def __init__(self, seed: int | None = None) -> None:
        from .deciding import Minds  # Most programs that load the runtime want no such bot.

        self._chance = random.Random(seed)
        self._minds = Minds()

    def choose(self, match: Match) -> list[str]:
        """An answer that the pending decision allows."""
        session = match._session
        question = session.question
        if question is None:
            raise ValueError(tr("the match is over"))
        answer = self._minds.answer(session, self._chance)
        shown = Showing(session.sight, question.player).options(question)
        return [shown[[item for _, item in shown].index(each)][0].key for each in answer]
