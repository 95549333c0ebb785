"""A card that pays a cost is not gone for good."""

from __future__ import annotations

from collections.abc import Mapping

from ...bots.greedy.tactics import Tactics


class Paying(Tactics):
    def zones(self) -> Mapping[str, float]:
        return {self.settings.paid_to: 0.6}


TACTICS = Paying
