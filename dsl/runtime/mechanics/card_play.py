"""Playing cards: when, from where, for what cost, and what becomes of them."""

from __future__ import annotations

from collections.abc import Iterator

from ..abilities import Activated, Layer, Text
from ..actions import action
from ..changes import change
from ..concepts import noun
from ..context import Context
from ..declaring import Declaration, PickNumber, can_declare, declare
from ..events import Event
from ..flow import Offer, Window, submit
from ..game import fold
from ..mechanic import Mechanic
from ..periods import Period
from ..questions import Asking, Effect
from ..resolving import Pending
from ..state import PLAYED, State
from ..things import Card, Place, Player
from ..words.moving import enter, move, relocate
from .activation import is_affordable, is_timely, pay


def _describe_play(ctx: Context, event: Event) -> None:
    event.roles["origin"] = event.origin or event.subject.zone


@action(event_only=True, describe=_describe_play)
def play(ctx: Context, card: Card, origin: Place | None = None) -> None:
    """A card is played: declared and paid for."""


@action(event_only=True)
def resolve(ctx: Context, card: Card) -> None:
    """A played card has resolved. One that is banned from resolving is negated."""


@noun()
def playable_cards(ctx: Context) -> list[Card]:
    """The cards in the zones that cards are played from."""
    names = ctx.state.game.mechanic(CardPlay).settings.zones
    return [card for p in ctx.state.players for name in names for card in p.zones[name].cards]


@change(Layer.RULES, selects_from="playable_cards")
def playable_during(ctx: Context, card: Card, period: Period) -> None:
    marks = ctx.state.derived.edit(card).marks
    marks["playable during"] = (*marks.get("playable during", ()), period)


@noun()
def being_played(ctx: Context) -> list[Card]:
    return [card for player in ctx.state.players for card in player.zones[PLAYED].cards]


class Playing(Pending):
    """A played card, until it resolves."""

    def __init__(
        self, ctx: Context, ability: Activated | None, declared: list[Declaration]
    ) -> None:
        super().__init__(ctx, ability)
        self.declared = declared

    def resolve(self) -> Asking[bool]:
        ctx, card = self.ctx, self.ctx.source
        assert card is not None
        self.negated = self.negated or card.zone.name != PLAYED or not resolve.allowed(ctx, card)
        resolved = yield from super().resolve()
        if resolved and self.ability is None:
            host = ctx.the.host[0] if ctx.the.host else None
            resolved = bool((yield from enter(ctx, card, ctx.role("home"), True, host=host)))
        if card.zone.name == PLAYED:
            yield from move(ctx.because(kind="rule"), card, ctx.role("discard"))
        if resolved:
            yield from resolve(ctx, card)
        return resolved


class Play(Offer):
    verb = "play"
    card: Card

    def __init__(self, card: Card, text: Text | None, number: int | None = None) -> None:
        self.card = card
        self.text = text
        self.ability = str(number) if number else None

    @property
    def spell(self) -> Activated | None:
        ability = self.text.ability if self.text else None
        return ability if isinstance(ability, Activated) else None

    def declarations(self, ctx: Context) -> list[Declaration]:
        steps = list(self.spell.declares) if self.spell else []
        costs = ctx.state.game.mechanic(CardPlay).settings.cost_fields
        variable = any("X" in fold(self.card.printed.fields.get(field, "")) for field in costs)
        if variable and all(step.name != "X" for step in steps):
            steps.insert(0, PickNumber("X"))
        extra = (each.declarations(ctx, self.card) for each in ctx.state.game.mechanics)
        return [step for group in extra for step in group] + steps

    def is_affordable(self, ctx: Context) -> bool:
        if self.spell and not is_affordable(ctx, self.spell):
            return False
        return all(each.can_pay(ctx, self.card) for each in ctx.state.game.mechanics)

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player, self.card, self.text)
        steps = self.declarations(ctx)
        yield from declare(ctx, steps, self.is_affordable)
        origin = self.card.zone
        relocate(ctx, self.card, player.zones[PLAYED])
        ctx.seal()
        for mechanic in state.game.mechanics:
            yield from mechanic.pay(ctx.because(kind="cost"), self.card)
        if self.spell:
            yield from pay(ctx, self.spell)
        yield from play(ctx, self.card, origin)
        yield from submit(Playing(ctx, self.spell, steps))


class CardPlay(Mechanic):
    """A card with no timing of its own is playable when a clause says so."""

    class Settings(Mechanic.Settings):
        zones: list[str]
        cost_fields: list[str] = []
        """Fields in which an X is the player's to pick."""
        any_time: bool = False
        """A card with no timing needs no clause to be playable."""

    actions = {"play": False}

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        if window.free:
            zones = (window.player.zones[name] for name in self.settings.zones)
            yield from self.plays(state, window.player, [c for zone in zones for c in zone.cards])

    def plays(self, state: State, player: Player, cards: list[Card]) -> Iterator[Offer]:
        """Every way in which the player can play one of these cards now."""
        for card in cards:
            for offer in self._ways(state, card):
                ctx = Context(state, player, card, offer.text)
                if (
                    self._is_timely(ctx, offer)
                    and play.allowed(ctx, card)
                    and can_declare(ctx, offer.declarations(ctx), offer.is_affordable)
                ):
                    yield offer

    def _ways(self, state: State, card: Card) -> list[Play]:
        kind = self.spec.types.get(card.printed.type)
        if kind is None or kind.stays:
            return [Play(card, None)] if kind else []
        texts = [t for t in state.view(card).texts if not (t.ability.kept or t.keyword)]
        spells = [t for t in texts if isinstance(t.ability, Activated) and not t.ability.anywhere]
        several = len(spells) > 1
        return [Play(card, text, n if several else None) for n, text in enumerate(spells, 1)]

    def _is_timely(self, ctx: Context, offer: Play) -> bool:
        if offer.spell and not is_timely(ctx, offer.spell):
            return False
        if self.settings.any_time or (offer.spell and offer.spell.timing):
            return True
        periods = ctx.view(offer.card).marks.get("playable during", ())
        return any(period.is_now(ctx.state) for period in periods)
