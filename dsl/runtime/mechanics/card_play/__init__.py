"""Playing cards: when, from where, for what cost, and what becomes of them."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.abilities import Activated, Text
from ...core.cache import PILES
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.offers import Candidate, open_offers, timing_of
from ...core.periods import Period
from ...core.state import State
from ...core.things import Card, Player
from ...core.windows import Offer, Window
from .concepts import within_reach
from .plays import Play
from .settings import PlaySettings


class CardPlay(Mechanic):
    """A card with no timing of its own is playable when a clause says so."""

    Settings = PlaySettings
    actions = {"play": False}
    roles = ("home", "discard")

    def offers(self, state: State, window: Window) -> list[Offer]:
        if not window.free:
            return []
        player = window.player
        offers = open_offers(state, player, state.kept((Play, player), self._in_reach, player))
        if (slow := self.settings.slow) and window.is_responding(state):
            return [
                each for each in offers if each.card and each.card.printed.type not in slow.types
            ]
        return offers

    def plays(self, state: State, player: Player, cards: list[Card]) -> list[Offer]:
        """The ways in which the player can play these cards now."""
        return open_offers(state, player, self._candidates(state, player, cards))

    def _in_reach(self, state: State, player: Player) -> list[Candidate]:
        assert state.reads
        state.reads.aspects |= PILES
        return self._candidates(state, player, within_reach(state, player))

    def _candidates(self, state: State, player: Player, cards: list[Card]) -> list[Candidate]:
        found: list[Candidate] = []
        for card in cards:
            for offer in self._ways(state, card):
                periods = self._periods(state, player, offer)
                if periods is None or periods:
                    found.append(Candidate(offer, periods))
        return found

    def _ways(self, state: State, card: Card) -> list[Play]:
        if card.printed.type not in self.spec.types:
            return []
        texts = state.views[card].texts
        among, usual = state.candidates.get(card, (None, None))
        if among is not texts:
            usual = self._usual_ways(card, texts)
            state.candidates[card] = texts, usual
        plays: list[Play] = usual
        if marks := state.marks("terms", card):
            for way in {terms.via: terms for terms in marks["terms"].values()}.values():
                if way.via:
                    like = [Play(card, None)] if way.as_type else usual
                    plays = plays + [Play(card, each.text, each.number, way) for each in like]
        return plays

    def _usual_ways(self, card: Card, texts: Sequence[Text]) -> list[Play]:
        if self.spec.types[card.printed.type].stays:
            return [Play(card, None)]
        spells = [
            text
            for text in texts
            if type(text.ability) is Activated
            and not (text.keyword or text.ability.kept or text.ability.anywhere)
        ]
        if not spells and self.settings.bare_spells:
            return [Play(card, None)]
        return [
            Play(card, text, n if len(spells) > 1 else None) for n, text in enumerate(spells, 1)
        ]

    def _periods(self, state: State, player: Player, offer: Play) -> Sequence[Period] | None:
        """When it can be played; None for at any time."""
        if offer.way and offer.way.period:
            return [offer.way.period]
        if offer.spell and offer.spell.timing:
            return timing_of(Context(state, player, offer.card, offer.text), offer.spell)
        if (slow := self.settings.slow) and offer.card.printed.type in slow.types:
            return [Period(name, player) for name in slow.periods]
        if self.settings.any_time:
            return None
        periods: Sequence[Period] = state.marks("timing", offer.card).get("playable during", ())
        return periods
