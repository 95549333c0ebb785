"""Turning cards into resources, and back."""

from __future__ import annotations

from dataclasses import replace

from ...concepts.cards import CardType, Status
from ...concepts.movement import discard, enter, move, relocate
from ...concepts.places import Owner, cards_in
from ...core.abilities import Layer
from ...core.actions import action
from ...core.cache import PILES
from ...core.changes import change
from ...core.concept import noun, predicate
from ...core.context import Context
from ...core.printed import Printed
from ...core.questions import Asking, Effect
from ...core.state import NOWHERE, PLAYED, State
from ...core.things import Card, Place, Player, View
from ..set_cards import attach
from ..squad_battle.positions import Position
from ..squad_battle.returns import bring_in, can_bring_in
from .payment import Hue
from .settings import settings_of


def face_of(state: State, printed: Printed) -> View:
    """It keeps a few fields and the text that is marked as kept, which is then protected."""
    settings = settings_of(state)
    face = View(frozenset([settings.type]))
    face.numbers = {k: v for k, v in printed.view.numbers.items() if k in settings.keeps}
    face.tags = {k: v for k, v in printed.view.tags.items() if k in settings.keeps}
    kept = [line for line in printed.lines.get("text", ()) if line.kept]
    state.game.write(face, [replace(line, protected=True) for line in kept])
    return face


def turn_face(state: State, card: Card) -> None:
    card.base = face_of(state, card.printed)
    state.tick()


def renew(ctx: Context, card: Card) -> Effect:
    """It is a new card to other effects, with nothing on it."""
    yield from discard(ctx.because(kind="rule"), card.attached())
    card.host, card.status, card.coins = None, {}, {}
    card.life += 1
    if card in ctx.known:
        ctx.known[card] = card.life


def discard_if_stranded(ctx: Context, card: Card) -> Asking[bool]:
    """Returns whether it arrived: a replacement may have stopped it on the way."""
    if card.zone.name == PLAYED:
        yield from discard(ctx.because(kind="rule"), card)
    return card.zone.in_play


def _can_become(ctx: Context, card: Card, whose: Player | Owner | None) -> bool:
    if not card.zone.in_play:
        return card.zone.name != NOWHERE and move.allowed(ctx, card, ctx.role("home"))
    is_one = settings_of(ctx.state).type in card.base.types
    return not (card.printed.token or (is_one and card.controller is _taker(ctx, card, whose)))


def _taker(ctx: Context, card: Card, whose: Player | Owner | None) -> Player:
    return card.owner if isinstance(whose, Owner) else whose or ctx.actor


@action(can=_can_become)
def make_resource(
    ctx: Context, card: Card, whose: Player | Owner | None = None, status: Status | None = None
) -> Asking[bool]:
    """A card from outside play enters as a resource; one in play becomes one where it is."""
    player, was_in_play = _taker(ctx, card, whose), card.zone.in_play
    home = ctx.role("home", player)
    yield from renew(ctx, card)
    relocate(ctx, card, home if was_in_play else player.zones[PLAYED])
    turn_face(ctx.state, card)
    if not was_in_play:
        yield from enter(ctx, card, home, status=[status] if status else [])
    elif status:
        card.status[status.name] = status.value
    return (yield from discard_if_stranded(ctx, card))


def _can_revert(ctx: Context, card: Card, kind: CardType) -> bool:
    """It is in play as a resource or as a blank set card, and is printed as that type."""
    disguised = settings_of(ctx.state).type in card.base.types or not card.base.types
    return disguised and kind in card.printed.view.types


def _withdraw(ctx: Context, card: Card) -> Effect:
    """Make a resource its printed self, about to enter, without its having left play."""
    yield from renew(ctx, card)
    card.zone.cards.remove(card)
    card.zone = card.controller.zones[PLAYED]
    card.zone.cards.append(card)
    card.base = card.printed.view
    ctx.state.tick()


def _is_one_already(card: Card, kind: CardType) -> bool:
    """「ユニットとして」 asks nothing more of a unit that is no resource."""
    return kind in card.base.types


def _can_enter(ctx: Context, card: Card, kind: CardType, to: list[Place | Position]) -> bool:
    if _is_one_already(card, kind):
        return not card.zone.in_play and can_bring_in(ctx, card, to)
    return _can_revert(ctx, card, kind) and bool(to)


@action(can=_can_enter, recasts=True)
def enter_from_resource(
    ctx: Context,
    card: Card,
    kind: CardType,
    to: list[Place | Position],
    status: Status | None = None,
    as_it_lies: bool = False,
) -> Asking[bool]:
    """A resource comes into play as the card that it is printed as."""
    if _is_one_already(card, kind):
        return (yield from bring_in(ctx, card, to, status))
    if as_it_lies and status is None and ctx.status(card, "rolled"):
        status = Status("rolled")
    yield from _withdraw(ctx, card)
    yield from bring_in(ctx, card, to, status)
    return (yield from discard_if_stranded(ctx, card))


def _can_attach(ctx: Context, card: Card, kind: CardType, host: Card) -> bool:
    if _is_one_already(card, kind):
        return attach.allowed(ctx, card, host)
    itself = Card(-1, card.printed, card.owner, card.controller.zones[NOWHERE])
    return _can_revert(ctx, card, kind) and attach.allowed(ctx, itself, host)


@action(can=_can_attach)
def attach_from_resource(ctx: Context, card: Card, kind: CardType, host: Card) -> Asking[bool]:
    if _is_one_already(card, kind):
        return bool((yield from attach(ctx, card, host)))
    yield from _withdraw(ctx, card)
    yield from attach(ctx, card, host)
    return (yield from discard_if_stranded(ctx, card))


class SignOf(Card):
    """The sort of the colour that a card has as a resource."""


@change(Layer.FORM)
def tint(ctx: Context, card: SignOf, colour: Hue, only: bool = False) -> None:
    """It has this colour too, or only this one."""
    field, tags = settings_of(ctx.state).colour, ctx.state.derived.edit(card).tags
    tags[field] = frozenset([colour, *(() if only else tags.get(field, ()))])


@noun(reads=PILES)
def resources_and_cards_in(ctx: Context, place: Place) -> list[Card]:
    """A zone's cards, and its player's resources."""
    kind = settings_of(ctx.state).type
    homes = (ctx.role("home", zone.owner) for zone in place.zones)
    resources = [card for home in homes for card in home.cards if kind in card.base.types]
    return [*resources, *cards_in(ctx, place)]


@predicate(scope=resources_and_cards_in, presence=True, reads=PILES)
def is_resource_or_in(ctx: Context, card: Card, place: Place) -> bool:
    return card in resources_and_cards_in(ctx, place)
