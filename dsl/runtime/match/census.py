"""Counting how often each rule and ability takes effect."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from ..core.immutable import Constant

if TYPE_CHECKING:
    from ..core.abilities import Ability
    from ..core.context import Context
    from ..core.state import State

Clause = tuple[str, str, str]
"""`rule`, `keyword` or `card`; the rule's or keyword's name, or the card's id; and the text."""
_BOOKKEEPING = frozenset({"target", "resolve_on", "apply_text", "resolve_text"})


class Census(Constant):
    """Of one state. Its copies share this, and what is tried out on them is not counted."""

    def __init__(self, state: State) -> None:
        self.counts = Counter[Clause]()
        self._state = state
        self._last_turn: dict[Clause, int] = {}

    def mark(self) -> tuple[int, int, int]:
        state = self._state
        return len(state._history), len(state.lasting), len(state.delayed)

    def resolved(self, ctx: Context, ability: Ability, mark: tuple[int, int, int]) -> None:
        """It counts if anything has changed since the mark. What it delays is not recounted."""
        if ctx.state is self._state and ctx.text and ability is ctx.text.ability:
            events = self._state._history[mark[0] :]
            if self.mark()[1:] != mark[1:] or any(e.kind not in _BOOKKEEPING for e in events):
                self.counts[_clause(ctx)] += 1

    def applied(self, ctx: Context) -> None:
        """Continuous text counts once for each turn in which it applies."""
        if ctx.state is self._state and self._last_turn.get(key := _clause(ctx)) != ctx.state.turn:
            self._last_turn[key] = ctx.state.turn
            self.counts[key] += 1


def _clause(ctx: Context) -> Clause:
    assert ctx.text is not None
    ability, keyword = ctx.text.ability, ctx.text.keyword
    if keyword:
        return "keyword", keyword.name, ability.printed
    if ctx.source:
        return "card", ctx.source.printed.id, ability.printed
    return "rule", ability.name or "", ability.printed
