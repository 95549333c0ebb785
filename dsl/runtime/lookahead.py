"""The greedy bot, for code that drives a session directly."""

from __future__ import annotations

import random
from typing import Any

from .greedy.deciding import Minds
from .session import Session

_MINDS = Minds()


def greedy_answer(session: Session, chance: random.Random) -> list[Any]:
    """What it remembers between answers lasts as long as the session."""
    return _MINDS.answer(session, chance)
