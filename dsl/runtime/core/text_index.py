"""Text sorted by when the runtime has a use for it. Each set of texts is sorted once."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .abilities import Activated, Check, Continuous, Layer, Text, Triggered

if TYPE_CHECKING:
    from .things import View

CHECKS, USES = ("checks",), ("uses",)
"""Keys of `Roster.under`. The others are layers, topics and the pairs below."""
TRIGGERS, WATCHES, OWN = "triggers", "watches", "own"
"""With a kind of event, or for OWN another key, each makes a key."""
SELF_BANNED = ("play", "enter")
"""Text that bans these of its own card is common, and works wherever the card is."""


class Plan:
    """When a continuous effect must run, and what it reads."""

    def __init__(self, effect: Any) -> None:
        """Of continuous text, or of a single change."""
        changes = getattr(effect, "changes", [effect])
        self.aspects: int = effect.reads
        self.topics = {each.topic for each in changes if each.topic}
        self.keys: set[Hashable] = {each.stage for each in changes} - {Layer.DECK}
        self.keys.update((WATCHES, kind) for kind in getattr(effect, "watches", ()))


@lru_cache(maxsize=4096)
def plan_of(effect: Any) -> Plan:
    return Plan(effect)


class Roster:
    """The texts that work in one place, each with the aspects that it reads."""

    __slots__ = ("hearing", "is_away", "is_shared", "texts", "under")

    def __init__(self, texts: Iterable[Text], is_away: bool = False) -> None:
        self.is_away = is_away
        """The place is outside play."""
        self.under: dict[Hashable, list[tuple[Text, int]]] = {}
        self.texts = texts = tuple(texts)
        self.hearing: dict[Hashable, list[Text]] = {}
        """The triggers that each moment could set off."""
        self.is_shared = False
        """Some of it matters even when nobody asks about its own card."""
        for text in texts:
            keys, aspects = _filed(text)
            for key in keys:
                self.under.setdefault(key, []).append((text, aspects))
                self.is_shared |= not (isinstance(key, tuple) and key[0] == OWN)


def _filed(text: Text) -> tuple[Iterable[Hashable], int]:
    ability = text.ability
    if isinstance(ability, Continuous):
        plan = plan_of(ability)
        if not (ability.own and ability.stacks):
            return plan.keys, plan.aspects
        own = {*plan.topics, *((WATCHES, kind) for kind in SELF_BANNED)}
        return [(OWN, key) if key in own else key for key in plan.keys], plan.aspects
    if isinstance(ability, Triggered):
        return [(TRIGGERS, kind) for kind in ability.on], ability.reads
    if isinstance(ability, Check):
        return [CHECKS], ability.reads
    return [USES] if isinstance(ability, Activated) else [], 0


class Index:
    __slots__ = ("away", "gains", "home", "own", "texts")

    def __init__(self, texts: tuple[Text, ...]) -> None:
        self.texts = texts
        self.home = Roster(texts)
        self.away = Roster((text for text in texts if text.ability.anywhere), is_away=True)
        self.own = {key[1] for key in self.home.under if type(key) is tuple and key[0] == OWN}
        self.gains: dict[Hashable, tuple[Any, Index]] = {}
        """What has come of adding a line to these texts."""


def index_of(view: View) -> Index:
    index = view.index
    if index is None or index.texts is not view.texts:
        index = view.index = Index(view.texts)
    return index
