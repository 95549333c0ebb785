"""One card taking another's place, with all that has happened to it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..actions import action, record
from ..concepts import noun, predicate
from ..context import Context
from ..corrections import Correction
from ..events import Event
from ..questions import Asking
from ..state import NOWHERE, State
from ..things import FACE_DOWN, Card
from ..triggers import is_watched
from .moving import discard, enter, move, remember
from .status import Status


def _can_swap(ctx: Context, card: Card, other: Card) -> bool:
    if card is other or NOWHERE in (card.zone.name, other.zone.name):
        return False
    if card.zone.in_play and other.zone.in_play:
        return card.root() is not other.root()
    new, old = sorted((card, other), key=lambda each: each.zone.in_play)
    return old.zone.in_play and enter.allowed(ctx, new, old.zone)


def _describe(ctx: Context, event: Event) -> None:
    """The event's subject is the card in play, whichever the text names first."""
    if not event.card.zone.in_play:
        event.roles["card"], event.roles["other"] = event.other, event.card
        event.subject, event.where, event.life = event.card, event.card.zone, event.card.life
        event.was_face_down = bool(event.card.status.get(FACE_DOWN))


@action(can=_can_swap, describe=_describe)
def swap_cards(
    ctx: Context, card: Card, other: Card, status: Status | None = None, discarded: bool = False
) -> Asking[list[Card] | bool]:
    """The one that leaves play goes where the other was, or is discarded."""
    origin = other.zone
    if not _can_swap(ctx, card, other):
        return False
    leaves = not origin.in_play
    if leaves:
        remember(ctx, card)
        ctx.state.data["taking over"] = other
        entered = yield from enter(ctx, other, card.zone, host=card.host)
        ctx.state.data.pop("taking over", None)
        if not entered:
            return False
        if is_watched(ctx.state, "move"):  # To a trigger, it has moved there as well.
            roles = {"card": other, "to": [other.zone], "status": status, "origin": origin}
            record(ctx.state, Event("move", ctx, roles), told=False)
    past, own = card.past, dict(card.status)
    _trade_places(ctx.state, card, other, both=not leaves)
    _trade_effects(ctx, card, other)
    if status:
        for member in other.group() + ([] if leaves else card.group()):
            member.status[status.name] = status.value
    record(ctx.state, Event("take_over", ctx, {"card": other, "predecessor": card}))
    if leaves:
        card.status = {name: item for name, item in own.items() if "destroyed" not in name}
        yield from discard(ctx, card) if discarded else move(ctx, card, origin)
        if past and card.past and not card.zone.in_play:
            card.past = replace(past, clock=card.past.clock)
    return [card]


@action(event_only=True)
def take_over(ctx: Context, card: Card, predecessor: Card | None = None) -> None:
    """A card has taken another's place."""


def _trade_places(state: State, old: Card, new: Card, both: bool) -> None:
    """Order, host, states and set cards change hands. Coins stay, unless the pack says."""
    one, two = old.zone.cards.index(old), new.zone.cards.index(new)
    old.zone.cards[one], new.zone.cards[two] = new, old
    for card in state.in_play():
        card.host = new if card.host is old else old if card.host is new else card.host
    old.zone, new.zone = new.zone, old.zone
    old.host, new.host = new.host, old.host
    old.controller, new.controller = new.controller, old.controller
    own = {name for name, spec in state.spec.states.items() if not spec.inherited}
    passed = [{k: v for k, v in card.status.items() if k not in own} for card in (old, new)]
    new.status, old.status = passed[0], passed[1] if both else old.status
    if state.spec.options.get("stat_coins_are_inherited"):
        coins = [{k: c.coins.pop(k) for k in list(c.coins) if "/" in k} for c in (old, new)]
        new.coins |= coins[0]
        old.coins |= coins[1]
    state.tick()


def _trade_effects(ctx: Context, old: Card, new: Card) -> None:
    """Lasting, delayed and unresolved effects that were about one card are about the other."""
    state = ctx.state

    def traded(item: Any) -> Any:
        if isinstance(item, list):
            return [traded(each) for each in item]
        return new if item is old else old if item is new else item

    for lasting in state.lasting:
        lasting.arguments = {role: traded(item) for role, item in lasting.arguments.items()}
    effects: list[Any] = [*state.lasting, *state.delayed, *state.stack]
    if Correction.DESTRUCTION_FOLLOWS_THE_CARD not in state.game.uncorrected:
        effects += state.triggered
    for other in [each.ctx for each in effects if each.ctx.the is not ctx.the]:
        if other.has_lost(old) or other.has_lost(new):
            continue
        vars(other.the).update({name: traded(item) for name, item in vars(other.the).items()})
        other.source = traded(other.source)
        other.known = {
            traded(card): traded(card).life if card in (old, new) else life
            for card, life in other.known.items()
        }
    state.tick()


@predicate()
def shares_printed_name(ctx: Context, card: Card, other: Card) -> bool:
    return card.printed.view.names[:1] == other.printed.view.names[:1]


@noun()
def successor_of(ctx: Context, card: Card) -> list[Card]:
    """The card that last took its place this turn, if that is still in play."""
    events = (e for e in ctx.state.history if e.kind == "take_over" and e.predecessor is card)
    return [event.card for event in events if event.card.life == event.life][-1:]
