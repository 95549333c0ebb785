"""Squads go out when the clash that they can expect is worth it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.stakes import Meter
from ...bots.greedy.tactics import FIRST, NEVER, Tactics
from ...core.questions import Question
from ...core.state import State
from ...core.things import Card, Player
from ...core.windows import Offer
from .sorties import Sortie
from .squads import Squad, formed, stance_of

Plan = dict[str, list[Card]]
CAUTION = 0.5
"""How likely the best defence is taken to be."""


class Battling(Tactics):
    def stage(self, state: State) -> int:
        settings, squads = self.settings, formed(state)
        if not squads or not state.periods:
            return 0
        step = state.periods[-1]
        early = step in (settings.attack_step, settings.defence_step)
        return len(squads) * (early or (step == settings.damage_step and state.half == "before"))

    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if isinstance(offer, Sortie):
            return FIRST if self._plan(look) else NEVER
        return None

    def answer(self, look: Outlook, question: Question) -> list[Any] | None:
        if question.topic not in self.settings.areas:
            return None
        return [c for c in self._plan(look).get(question.topic, []) if c in question.options]

    def _plan(self, look: Outlook) -> Plan:
        """The best squad for any area, then the best of the units that are left, and so on."""
        ready, enemy, areas = self._ready(look, look.me), look.me.opponent, self.settings.areas
        if look.state.active is look.me:
            gain, guards = self._attack, self._ready(look, enemy)
            foes = {area: self._lined_up(look, self._suited(look, guards, area)) for area in areas}
        else:
            gain = self._defend
            foes = {area: units for area in areas if (units := self._units(enemy, area))}
        plan: Plan = {}
        fit = {area: self._suited(look, ready, area) for area in foes}
        while fit:
            squads = [(area, each) for area in fit for each in self._squads(look, fit[area])]
            tried = [(gain(look, squad, foes[area]), area, squad) for area, squad in squads]
            tried.sort(key=lambda each: -each[0])
            allowed = ((a, s) for most, a, s in tried if most > 0 and self._may_go(look, a, s))
            if (best := next(allowed, None)) is None:
                break
            plan[best[0]] = best[1]
            fit = {a: [c for c in fit[a] if c not in best[1]] for a in fit if a != best[0]}
        return plan

    def _attack(self, look: Outlook, squad: list[Card], foes: list[Card]) -> float:
        unopposed = self._harm(look, look.me.opponent, squad)
        worst = min(unopposed, self._clash(look, squad, foes)) if foes else unopposed
        return CAUTION * worst + (1 - CAUTION) * unopposed

    def _defend(self, look: Outlook, squad: list[Card], foes: list[Card]) -> float:
        return self._clash(look, squad, foes) + self._harm(look, look.me, foes)

    def _squads(self, look: Outlook, units: list[Card]) -> Iterator[list[Card]]:
        """All together, all but the frailest few, and each alone."""
        sturdy = sorted(units, key=lambda card: -self._left(look, card))
        for size in range(len(units), 1, -1):
            yield self._lined_up(look, sturdy[:size])
        yield from ([card] for card in sturdy)

    def _lined_up(self, look: Outlook, units: list[Card]) -> list[Card]:
        front, rear = self.settings.front_field, self.settings.rear_field
        if len(units) < 2:
            return units
        sturdy = sorted(units, key=lambda card: -self._left(look, card))
        first = max(
            sturdy, key=lambda c: look.number(c, front) - look.number(c, rear) + self._left(look, c)
        )
        return [first, *(card for card in sturdy if card is not first)]

    def _clash(self, look: Outlook, own: list[Card], theirs: list[Card]) -> float:
        return self._lost(look, theirs, own) - self._lost(look, own, theirs)

    def _lost(self, look: Outlook, units: list[Card], to: list[Card]) -> float:
        power, lost = self._power(look, to), 0.0
        for card in units:
            power -= self._left(look, card)
            if power < 0:
                break
            lost += look.worth(card)
        return lost

    def _power(self, look: Outlook, units: list[Card]) -> int:
        settings = self.settings
        return sum(
            look.number(card, settings.rear_field if place else settings.front_field)
            for place, card in enumerate(units)
            if not card.status.get(settings.spent)
        )

    def _harm(self, look: Outlook, player: Player, by: list[Card]) -> float:
        return look.harm(player, Meter("zone", self.game.spec.roles["deck"]), self._power(look, by))

    def _left(self, look: Outlook, card: Card) -> int:
        return look.number(card, self.settings.toughness_field) - int(card.status.get("damage", 0))

    def _units(self, player: Player, zone: str) -> list[Card]:
        return [card for card in player.zones[zone].cards if card.host is None]

    def _ready(self, look: Outlook, player: Player) -> list[Card]:
        return [
            card
            for card in self._units(player, self.game.spec.roles["home"])
            if self.settings.unit in look.state.view(card).types
            and not card.status.get(self.settings.spent)
        ]

    def _suited(self, look: Outlook, units: list[Card], area: str) -> list[Card]:
        terrain, field = self.settings.areas[area].terrain, self.settings.terrain_field
        return [
            card
            for card in units
            if terrain is None or terrain in look.state.view(card).tags.get(field, ())
            if self._may_go(look, area, [card], together=False)
        ]

    def _may_go(self, look: Outlook, area: str, units: list[Card], together: bool = True) -> bool:
        player = units[0].controller
        zone, stance = player.zones[area], stance_of(look.state, player)
        squad = Squad(zone, units) if together else None
        thing = squad or units[0]
        return look.permits(player, "sortie", thing=thing, to=zone, stance=stance, squad=squad)


TACTICS = Battling
