"""Who can see which card, and each event as each viewer saw it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Any, cast

from ..core.abilities import Ability
from ..core.events import Event
from ..core.immutable import Constant
from ..core.state import PLAYED, State
from ..core.things import EFFECT, FACE_DOWN, Card, Player, Thing, Zone
from .records import PublicEvent, Seat

Viewer = Player | None
_CARD_KEY = re.compile(r"\bc(\d+)\b")


def seat(player: Player) -> Seat:
    return cast(Seat, player.key)


@lru_cache(maxsize=4096)
def _key(seed: int, number: int, life: int) -> str:
    return "#" + blake2b(f"{seed} {number} {life}".encode(), digest_size=5).hexdigest()


class Sightings(Constant):
    """One event, for p1, p2 and a spectator."""

    def __init__(self, versions: list[PublicEvent]) -> None:
        self.versions = versions


class Sight:
    def __init__(self, state: State, seed: int, keeps_events: bool = True) -> None:
        self.state = state
        self.keeps_events = keeps_events
        self.events: list[Sightings] = []
        self._seed = seed
        self._shown: dict[tuple[Viewer, Card], int] = {}
        """Hidden cards that an effect is showing, each with its `life`."""

    def key(self, card: Card, life: int | None = None) -> str:
        """Tells nothing of a card's place in its deck list, nor of where it has been."""
        return _key(self._seed, card.number, card.life if life is None else life)

    def disguise(self, key: str) -> str:
        """An inside key, with the public key of each card and effect that it names.

        An effect's own number is the state's clock, which hidden cards can move on.
        """
        if key.startswith(EFFECT):
            return EFFECT + "e" + _key(self._seed, -1, int(key.removeprefix(EFFECT)))[1:7]
        return _CARD_KEY.sub(lambda found: self.key(self.state.cards[int(found[1])]), key)

    def place(self, card: Card) -> int:
        """Where a hidden card seems to lie, from 1. A hand is mixed up for each choice."""
        zone, cards = card.zone, card.zone.cards
        spec = self.state.spec.zones.get(zone.name)
        if spec and not (spec.pile or spec.in_play):
            cards = sorted(cards, key=lambda c: _key(self._seed, c.number, -1 - self.state.clock))
        return cards.index(card) + 1

    def sees(self, viewer: Viewer, card: Card) -> bool:
        return self._saw(viewer, card, card.zone, card.life, card.status.get(FACE_DOWN))

    def _saw(self, viewer: Viewer, card: Card, zone: Zone, life: int, face_down: object) -> bool:
        is_open = zone.seen_by == "all" or (zone.seen_by == "owner" and viewer is zone.owner)
        if card.printed.is_played_unseen and zone.name == PLAYED:
            is_open = viewer is zone.owner
        return (is_open and not face_down) or self._shown.get((viewer, card)) == life

    def forget(self) -> None:
        """What an effect shows is hidden again by the time that a player may act."""
        self._shown.clear()

    def append(self, event: Event) -> None:
        if event.kind in ("look_at", "reveal"):
            for viewer in [*self.state.players, None] if event.kind == "reveal" else [event.actor]:
                self._shown[viewer, event.subject] = event.subject.life
        elif event.kind == "shuffle":
            zones = event.subject.zones
            self._shown = {key: n for key, n in self._shown.items() if key[1].zone not in zones}
        if self.keeps_events:
            viewers = [*self.state.players, None]
            self.events.append(Sightings([self._as_seen(event, viewer) for viewer in viewers]))

    def _as_seen(self, event: Event, viewer: Viewer) -> PublicEvent:
        roles = {
            role: self.describe(item, viewer)
            for role, item in event.roles.items()
            if item is not None
        }
        card = event.subject
        if isinstance(card, Card) and event.where and event.life != card.life:
            if self._saw(viewer, card, event.where, event.life, event.was_face_down):
                roles[next(iter(event.roles))] |= _face(card) | {"was": self.key(card, event.life)}
        cause = event.cause
        told: dict[str, Any] = {"kind": cause.kind, "player": cause.player.key}
        if cause.source:
            told["card"] = self.describe(cause.source, viewer)
        if cause.source is None or self.sees(viewer, cause.source):
            told |= {"keyword": cause.keyword, "text": cause.text}
            if cause.source and cause.text and cause.text in cause.source.printed.plays_as:
                told["printed"] = cause.source.printed.fields.get("text", "")
        return PublicEvent(len(self.events), event.turn, event.kind, seat(event.actor), told, roles)

    def describe(self, item: Any, viewer: Viewer) -> Any:
        """Any value as JSON. Of a hidden card, only its zone is told."""
        if item is None or isinstance(item, str | int):
            return item
        if isinstance(item, Card):
            seen = _face(item) | {"key": self.key(item)} if self.sees(viewer, item) else {}
            return seen | {"zone": item.zone.key}
        if isinstance(item, Thing):
            return self.disguise(item.key)
        if isinstance(item, list | tuple):
            return [self.describe(each, viewer) for each in item]
        if isinstance(item, Mapping):
            return {str(key): self.describe(each, viewer) for key, each in item.items()}
        if isinstance(item, Ability):
            return {"printed": item.printed}
        if is_dataclass(item):
            parts = {each.name: getattr(item, each.name) for each in fields(item) if each.repr}
            return {k: self.describe(v, viewer) for k, v in parts.items() if not callable(v)}
        return None


def _face(card: Card) -> dict[str, Any]:
    return {"id": card.printed.id, "name": card.printed.name}
