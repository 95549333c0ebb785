"""Attacks and blocks, by what each fight would cost the two sides."""

from __future__ import annotations

from itertools import combinations
from typing import Any

from ...bots.greedy.outlook import Outlook
from ...bots.greedy.stakes import Meter
from ...bots.greedy.tactics import Tactics
from ...core.questions import Question
from ...core.things import Card, Player
from ...core.windows import Offer
from . import Attack, BlockingBattle, Fight

MOST_PAIRED = 4
"""Only the strongest few blockers are tried in pairs."""


class Fighting(Tactics):
    def rate(self, look: Outlook, offer: Offer) -> float | None:
        if not isinstance(offer, Attack):
            return None
        card, enemy = offer.card, look.me.opponent
        fighters = self.game.mechanic(BlockingBattle).fighters(look.state, enemy)
        able = [
            each
            for each in fighters
            if look.permits(enemy, "block_fighter", attacker=card, blocker=each)
        ]
        gain = min(self._gain(look, card, each) for each in self._blocks(look, able))
        threats = [each for each in fighters if look.permits(enemy, "open_fight", card=each)]
        powers = sorted(self._power(look, each) for each in threats)
        exposed = self._harm(look, look.me, sum(powers)) - self._harm(
            look, look.me, sum(powers[:-1])
        )
        return gain - exposed / 2 + 0.1 * bool(self._power(look, card))

    def answer(self, look: Outlook, question: Question) -> list[Any] | None:
        fight = look.state.data.get("fight")
        if fight and question.topic == "blockers":
            blocks = self._blocks(look, list(question.options))
            return min(blocks, key=lambda each: self._gain(look, fight.attacker, each))
        if fight and question.topic == "spells":
            return list(question.options[:1]) if self._needs_help(look, fight) else []
        return None

    def _needs_help(self, look: Outlook, fight: Fight) -> bool:
        """Unless the fight already ends with every enemy in it destroyed and no friend."""
        blockers = fight.present(fight.blockers)
        if not blockers or not fight.present([fight.attacker]):
            return False
        enemies = blockers if fight.player is look.me else [fight.attacker]
        return self._fallen(look, fight.attacker, blockers) != enemies

    def _blocks(self, look: Outlook, able: list[Card]) -> list[list[Card]]:
        strongest = sorted(able, key=lambda card: -self._power(look, card))[:MOST_PAIRED]
        pairs = combinations(sorted(strongest, key=lambda card: -self._left(look, card)), 2)
        return [[], *([card] for card in able), *map(list, pairs)]

    def _gain(self, look: Outlook, attacker: Card, blockers: list[Card]) -> float:
        """For the attacker's side."""
        if not blockers:
            return self._harm(look, attacker.controller.opponent, self._power(look, attacker))
        fallen = self._fallen(look, attacker, blockers)
        return sum(look.worth(card) * (-1 if card is attacker else 1) for card in fallen)

    def _fallen(self, look: Outlook, attacker: Card, blockers: list[Card]) -> list[Card]:
        battle, state = self.game.mechanic(BlockingBattle), look.state
        left = {card: self._left(look, card) for card in (attacker, *blockers)}
        for step in self.settings.strike_steps:
            strikers = [c for c in left if left[c] > 0 and battle.step_of(state, c) == step]
            for card in strikers if left[attacker] > 0 else ():
                power = self._power(look, card)
                for target in blockers if card is attacker else [attacker]:
                    dealt = max(min(power, left[target]), 0)
                    left[target] -= dealt
                    power -= dealt
        return [card for card in left if left[card] <= 0]

    def _power(self, look: Outlook, card: Card) -> int:
        return look.number(card, self.settings.power)

    def _left(self, look: Outlook, card: Card) -> int:
        return look.number(card, self.settings.toughness) - int(card.status.get("damage", 0))

    def _harm(self, look: Outlook, player: Player, amount: int) -> float:
        life = self.game.spec.mechanics.get("gauges", {}).get("life", "")
        return look.harm(player, Meter("number", life), amount)


TACTICS = Fighting
