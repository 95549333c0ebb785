"""A card that stands for each player, and so can be attacked, damaged and healed like any other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from ...core.cache import NUMBERS, STATUS
from ...core.concept import value
from ...core.context import Context
from ...core.events import Event, Reason
from ...core.mechanic import Mechanic
from ...core.printed import Printed
from ...core.references import CardRef, FieldRef, NumberRef, PlayZoneRef, TypeRef
from ...core.state import State
from ...core.things import Card, Player, Thing


class Kit(msgspec.Struct, forbid_unknown_fields=True):
    """A card that each player starts with in play, to suit their deck."""

    zone: PlayZoneRef
    type: TypeRef
    field: FieldRef
    """It is the first card of its type that shares this field with cards of the deck."""
    default: CardRef
    """For a deck that none suits, and a scenario that gives none."""


def leader_of(state: State, player: Player) -> Card | None:
    cards = player.zones[state.game.mechanic(Leaders).settings.zone].cards
    return cards[0] if cards else None


@value
@dataclass(frozen=True)
class Lethal(Reason):
    """Damage that would leave its target nothing, shield and all."""

    def explains(self, ctx: Context, event: Event) -> bool:
        state, card = ctx.state, event.subject
        if event.kind != "deal_damage" or not isinstance(card, Card):
            return False
        left = ctx.number(card, state.game.worn or "") or 0
        if card is leader_of(state, card.controller):
            left += card.controller.numbers.get(state.game.mechanic(Leaders).settings.shield, 0)
        return bool(event.damage.amount >= left)


class Leaders(Mechanic):
    """In a scenario, `p1` and `p2` name the leaders, and a player has their leader's numbers."""

    class Settings(Mechanic.Settings):
        card: CardRef
        """The id of the card that each player starts with."""
        zone: PlayZoneRef
        """Where it stands."""
        shield: NumberRef = ""
        """A player's number that takes damage before their leader does."""
        kit: Kit | None = None
        """A second card that each player starts with."""

    needs = ("wounds",)
    roles = ("deck",)

    def calls_for(self, fields: Mapping[str, str]) -> bool:
        return bool(self.settings.kit and fields.get("type") == self.settings.kit.type)

    def prepare(self, state: State) -> None:
        printed = state.game.cards.get(self.settings.card, state.game.blank)
        for player in state.players:
            state.create(printed, player.zones[self.settings.zone])

    def begin(self, state: State, at: str | None) -> None:
        kit = self.settings.kit
        for player in state.players if kit else ():
            if not player.zones[kit.zone].cards:
                suited = self._suited(state, player) if at is None else None
                printed = suited or state.game.cards.get(kit.default, state.game.blank)
                state.create(printed, player.zones[kit.zone])

    def _suited(self, state: State, player: Player) -> Printed | None:
        kit, deck = self.settings.kit, player.zones[self.spec.roles["deck"]].cards
        kits = [each for each in state.game.cards.values() if each.type == kit.type]
        usual = Counter(card.printed.fields.get(kit.field) for card in deck).most_common()
        return next((k for v, _ in usual for k in kits if k.fields.get(kit.field) == v), None)

    def observes(self, kind: str) -> bool:
        return kind == "deal_damage" and bool(self.settings.shield)

    def observe(self, state: State, event: Event) -> None:
        card, shield = event.subject, self.settings.shield
        if isinstance(card, Card) and card.zone.name == self.settings.zone:
            if taken := min(card.controller.numbers[shield], event.damage.amount):
                card.controller.numbers[shield] -= taken
                card.status["damage"] -= taken
                state.tick(NUMBERS | STATUS)

    def labels(self, state: State) -> Mapping[str, Card]:
        return {each.key: card for each in state.players if (card := leader_of(state, each))}

    def read(self, state: State, thing: Thing, key: str) -> Any:
        card = leader_of(state, thing) if isinstance(thing, Player) else None
        if card is None or key in self.spec.numbers:
            return NotImplemented
        if key in self.spec.states:
            return int(card.status.get(key) or 0)
        number = Context(state, card.controller).number(card, key, signed=True)
        return NotImplemented if number is None else number

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        card = leader_of(state, thing) if isinstance(thing, Player) else None
        if card is None or not isinstance(value, int) or key in self.spec.numbers:
            return False
        if key in self.spec.states:
            card.status[key] = bool(value)
        elif key == state.game.worn and value <= (whole := card.base.numbers.get(key) or 0):
            card.status["damage"] = whole - value
        else:
            return False
        return True
