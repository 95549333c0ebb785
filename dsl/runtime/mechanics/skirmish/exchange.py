"""One attack, step by step: declared, answered or dodged, landed, and perhaps returned."""

from __future__ import annotations

from dataclasses import dataclass

from ...concepts.places import ZoneName
from ...core.abilities import Layer
from ...core.actions import action
from ...core.cache import ANYTHING, STATUS
from ...core.changes import change
from ...core.concept import predicate
from ...core.context import Context
from ...core.events import Event
from ...core.history import is_banned
from ...core.questions import Effect
from ...core.state import State
from ...core.things import Card
from ...core.windows import Offer, Task, Window
from ..grid.board import CELL
from ..named_actions import Inviting
from ..symbol_costs import SymbolCosts, Symbols, pays_for
from .attacks import Attack, AttackWords, armed, reaches


def _stands(ctx: Context, card: Card) -> bool:
    return card.zone.in_play and CELL in card.status and not card.status.get("destroyed")


@action(can=_stands, in_play_only=True, on_a_cell=True, reads=STATUS)
def tap_piece(ctx: Context, card: Card) -> None:
    """The pack's rules say which pieces can be tapped, and what becomes of them."""


@action(can=_stands, in_play_only=True, on_a_cell=True, reads=STATUS)
def wound_piece(ctx: Context, card: Card) -> None:
    """The pack's rules say what a wound does."""


@action(event_only=True)
def hit_piece(ctx: Context, card: Card, attacker: Card | None = None) -> None:
    """An attack was neither dodged nor negated."""


@action(event_only=True)
def dodge_attack(ctx: Context, card: Card) -> None:
    """The attacked piece dodges."""


@action(event_only=True)
def return_attack(ctx: Context, card: Card) -> None:
    """The attacked piece answers with an attack of its own."""


@dataclass(eq=False)
class Exchange(Task):
    ctx: Context
    """It knows both pieces, and so whether either has left since."""
    attacker: Card
    target: Card
    attack: Attack
    is_answer: bool
    averted: bool = False

    def is_there(self, card: Card) -> bool:
        return _stands(self.ctx, card) and not self.ctx.has_lost(card)

    def run(self, state: State) -> Effect:
        state.schedule(Defence(self), Impact(self), Aftermath(self))
        yield from ()


class _Answering(Window):
    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange
        self.player = exchange.target.controller

    def is_responding(self, state: State) -> bool:
        return True

    def acted(self, state: State, offer: Offer) -> Effect:
        if offer.verb in ("dodge", "counter"):
            state.agenda.remove(self)
        yield from offer.perform(state, self.player)


class Defence(_Answering, Inviting):
    pass


class Aftermath(_Answering):
    pass


@dataclass
class Impact(Task):
    exchange: Exchange

    def run(self, state: State) -> Effect:
        each = self.exchange
        if not each.averted and each.is_there(each.target):
            ctx = Context(state, each.ctx.you, each.attacker)
            ctx = ctx.because(kind="battle", damage=each.attack)
            if (yield from hit_piece(ctx, each.target, each.attacker)):
                yield from wound_piece(ctx, each.target)


def can_attack(ctx: Context, target: Card, attacker: Card, attack: Attack) -> bool:
    """Bans count here too, so that a target picked as an effect resolves is a legal one."""
    if target is attacker or not (_stands(ctx, target) and _stands(ctx, attacker)):
        return False
    attack = armed(ctx, attacker, attack)
    if not reaches(ctx, attacker, target, attack):
        return False
    roles = {"target": target, "attacker": attacker, "attack": attack}
    return not is_banned(ctx.state, Event("open_attack", ctx, roles))


def _arm(ctx: Context, event: Event) -> None:
    event.roles["attack"] = armed(ctx, event.attacker, event.attack)


@action(
    can=can_attack, describe=_arm, essential=True, in_play_only=True, changes=STATUS, reads=ANYTHING
)
def open_attack(ctx: Context, target: Card, attacker: Card, attack: Attack) -> None:
    """Declare it. Its windows open once the effect that made it has finished."""
    state = ctx.state
    attacker.status.pop("guided", None)
    own = Context(state, attacker.controller, attacker)
    own.known[target] = target.life
    waiting = next(n for n, task in enumerate(state.agenda[::-1]) if not isinstance(task, Exchange))
    exchange = Exchange(own.seal(), attacker, target, attack, "answering" in ctx.extra)
    state.agenda.insert(len(state.agenda) - waiting, exchange)


def _pending(ctx: Context) -> Exchange | None:
    """The attack that has been declared and has not landed."""
    for task in reversed(ctx.state.agenda):
        if isinstance(task, Exchange | Impact):
            return task if isinstance(task, Exchange) else task.exchange
    return None


@predicate(reads=ANYTHING)
def is_under_attack(ctx: Context, card: Card) -> bool:
    exchange = _pending(ctx)
    return exchange is not None and exchange.target is card


@predicate(reads=ANYTHING)
def pending_attack_has(ctx: Context, words: AttackWords) -> bool:
    exchange = _pending(ctx)
    return exchange is not None and exchange.attack.has(words)


@action(can=lambda ctx: _pending(ctx) is not None, reads=ANYTHING)
def avert_attack(ctx: Context) -> None:
    if exchange := _pending(ctx):
        exchange.averted = True


@change(Layer.RULES, topic="dodges")
def dodge_by_discarding(
    ctx: Context, card: Card, zone: ZoneName, count: int, symbol: Symbols | None = None
) -> None:
    """Another way to pay for a dodge. With no symbol, it takes the piece's own attribute."""
    attribute = ctx.state.game.mechanic(SymbolCosts).settings.attribute
    symbols = [symbol] if symbol else sorted(ctx.view(card).tags.get(attribute, ()))
    via = ctx.cause.keyword or zone
    marks = ctx.state.derived.mark(card)
    marks["dodges"] = (*marks.get("dodges", ()), *((via, zone, count, each) for each in symbols))


def other_dodges(ctx: Context, card: Card) -> dict[tuple[str, int], list[Card]]:
    """By name and count, the cards that could be discarded. Instances of a keyword are one way."""
    ways: dict[tuple[str, int], list[Card]] = {}
    for via, zone, count, symbol in ctx.state.marks("dodges", card).get("dodges", ()):
        options = ways.setdefault((via, count), [])
        cards = card.controller.zones[zone].cards
        options += [each for each in cards if each not in options and pays_for(ctx, each, symbol)]
    return {way: options for way, options in ways.items() if len(options) >= way[1]}
