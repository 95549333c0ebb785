"""Any card may become a resource, which is turned to pay costs and comes back each turn."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...concepts.movement import relocate
from ...core.cache import PILES, STACK
from ...core.concept import predicate
from ...core.context import Context
from ...core.flow import submit
from ...core.game import Game
from ...core.mechanic import Mechanic
from ...core.printed import Printed
from ...core.questions import Effect
from ...core.state import PLAYED, State
from ...core.things import Card, Player, Thing
from ...core.windows import Offer, Window
from ..card_play import CardPlay
from ..card_play.concepts import play, playable_cards
from ..card_play.plays import Playing
from ..card_play.terms import cost_in
from .conversion import face_of, turn_face
from .payment import PAY, open_ways, printed_pips, settle, supply_of, ways_to_play
from .settings import ResourceSettings, settings_of


@predicate(reads=PILES | STACK)
def is_stack_empty(ctx: Context) -> bool:
    return not ctx.state.stack


class PlayAsResource(Offer):
    verb = "play"
    card: Card

    def __init__(self, card: Card, via: str) -> None:
        self.card = card
        self.via = via

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player, self.card)
        relocate(ctx, self.card, player.zones[PLAYED])
        turn_face(state, self.card)
        state.count(("plays", player, settings_of(state).type))
        yield from play(ctx.seal(), self.card)
        yield from submit(Playing(ctx, None, []))


class ResourceCards(Mechanic):
    needs = ("card_play",)
    roles = ("home", "removed")

    Settings = ResourceSettings

    def topics(self) -> Iterable[str]:
        return [PAY]

    def complete(self, game: Game, printed: Printed) -> None:
        """A price is a total, and its colours are tags under the same name."""
        field, view = self.settings.price, printed.view
        if field in view.numbers:
            view.numbers[field] = sum(printed_pips(printed, self.settings, x=0).values())
            pips = printed_pips(printed, self.settings, x=1)
            view.tags[field] = frozenset(colour for colour, n in pips.items() if colour and n)

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        player, settings = window.player, self.settings
        if not window.free or player is not state.active or state.stack:
            return
        played = state.counts.get(("plays", player, settings.type), 0)
        most = state.game.mechanic(CardPlay).settings.limits.get(settings.type)
        if settings.period in state.periods and (most is None or played < most):
            for card in playable_cards(Context(state, player)):
                if card.zone.owner is player and state.view(card).tags.get(settings.colour):
                    if self._is_allowed(Context(state, player, card), card):
                        yield PlayAsResource(card, settings.via)

    @staticmethod
    def _is_allowed(ctx: Context, card: Card) -> bool:
        """Bans on plays see the resource that it would be."""
        if not ctx.state.derived.bans("play"):
            return True
        stand_in = Card(card.number, card.printed, card.owner, card.zone)
        stand_in.base = face_of(ctx.state, card.printed)
        return play.allowed(ctx, stand_in)

    def can_pay(self, ctx: Context, card: Card) -> bool:
        if cost_in(ctx, card, self.settings.threshold) > supply_of(ctx, ctx.actor):
            return False
        return bool(open_ways(ctx, ways_to_play(ctx, card), card))

    def pay(self, ctx: Context, card: Card) -> Effect:
        yield from settle(ctx, ways_to_play(ctx, card), card)

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if isinstance(thing, Player) and key == self.settings.supply:
            return supply_of(Context(state, thing), thing)
        if isinstance(thing, Card) and key == self.settings.state:
            return thing.zone.in_play and self.settings.type in thing.base.types
        return NotImplemented

    def shown(self, state: State, thing: Thing | None) -> Mapping[str, Any]:
        key = self.settings.supply if isinstance(thing, Player) else self.settings.state
        value = self.read(state, thing, key) if thing else False
        return {} if value is False else {key: value}

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        own = isinstance(thing, Card) and key == self.settings.state and isinstance(value, bool)
        if own and value and isinstance(thing, Card):
            turn_face(state, thing)
        return own
