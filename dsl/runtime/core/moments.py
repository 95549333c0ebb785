"""Arriving at a moment of the turn: the commonest event, and one that little text waits for."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .abilities import Text, Triggered
from .periods import REACH, Moment, Period

if TYPE_CHECKING:
    from .state import State
    from .things import Card


class _LookedFurther(Exception):
    pass


class _Probe:
    """Stands in for a context or an event, with only the attributes that it is given."""

    def __init__(self, **known: object) -> None:
        vars(self).update(known)

    def __getattr__(self, name: str) -> Any:
        raise _LookedFurther


@lru_cache(maxsize=65536)
def may_hear(ability: Triggered, edge: str, name: str, own_turn: bool) -> bool:
    """False if the ability's test turns this moment down without looking at the match."""
    you: Any = _Probe()
    other: Any = _Probe()
    ctx: Any = _Probe(you=you, opponent=other)
    event: Any = _Probe(moment=Moment(edge, Period(name, you if own_turn else other)))
    try:
        return REACH in ability.on and bool(ability.on[REACH](ctx, event))
    except _LookedFurther:
        return True


@lru_cache(maxsize=8192)
def depends_on_sides_only(function: Callable[[Any], object]) -> bool:
    try:
        function(_Probe(you=_Probe(), opponent=_Probe()))
    except _LookedFurther:
        return False
    return True


def listeners(state: State, edge: str, name: str) -> list[tuple[Card | None, Text]]:
    """The working text that this moment could trigger."""
    found: list[tuple[Card | None, Text]] = []
    for card, roster in state.derived.working.listening:
        key = (edge, name, card is None or card.controller is state.active)
        texts = roster.hearing.get(key)
        if texts is None:
            texts = roster.hearing[key] = [
                text
                for text in roster.texts
                if type(text.ability) is Triggered and may_hear(text.ability, *key)
            ]
        for text in texts:
            found.append((card, text))
    return found
