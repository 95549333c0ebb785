"""The greedy bot, for a match or for code that drives a session directly."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING, Any

from cardlang.diagnostics.messages import tr

from ...match.session import Session
from .decisions import Minds

if TYPE_CHECKING:
    from ...match.match import Match


class GreedyBot:
    """Takes what looks best now. One bot can play both seats, and several matches."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = random.Random(seed)
        self._minds = Minds()

    def choose(self, match: Match) -> list[str]:
        """An answer that the pending decision allows."""
        session = match._session
        question = session.question
        if question is None:
            raise ValueError(tr("the match is over"))
        answer = self._minds.answer(session, self._chance)
        keys, items = zip(*match._options().items(), strict=True) if answer else ((), ())
        return [keys[items.index(each)] for each in answer]


_MINDS = Minds()


def greedy_answer(session: Session, chance: random.Random) -> list[Any]:
    """What it remembers between answers lasts as long as the session."""
    return _MINDS.answer(session, chance)
