"""A card goes to the middle of its row, where it has most neighbours."""

from __future__ import annotations

from typing import Any

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.tactics import Tactics
from ...core.questions import Question
from . import POSITION


class Placing(Tactics):
    def answer(self, look: Outlook, question: Question) -> list[Any] | None:
        options = question.options
        return [options[len(options) // 2]] if question.topic == POSITION else None


TACTICS = Placing
