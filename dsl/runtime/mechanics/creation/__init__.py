"""Cards created by name, by description, as copies or at random; and cards that become others."""

from __future__ import annotations

from ...concepts.modifiers import set_stats
from ...concepts.movement import home_of, move
from ...concepts.places import End
from ...core.abilities import Activated, Keyword
from ...core.actions import action
from ...core.cache import PILES
from ...core.context import Context
from ...core.events import Event
from ...core.history import record
from ...core.mechanic import Mechanic
from ...core.periods import Duration
from ...core.printed import Printed
from ...core.questions import Asking, Question
from ...core.state import NOWHERE, State
from ...core.things import FACE_DOWN, Card, Field, Place, Player, Zone
from ..capacities import has_room
from ..enchantments import goes_forward, share_changes
from ..traps import waiting_zone
from .kinship import suits
from .makings import Making, Model, RandomCards, collection, specimens
from .settings import CreationSettings, settings_of


def _take_after(ctx: Context, card: Card, model: Model) -> None:
    """A copy is as its original is now, unless it goes backwards or that is being destroyed."""
    state, original = ctx.state, model.original
    original = None if original and original.status.get("destroyed") else original
    if original and not ctx.has_lost(original) and goes_forward(state, original.zone, card.zone):
        card.base = original.base
        if original.zone.in_play:
            kept = ("damage", *state.spec.states)
            card.status |= {name: original.status[name] for name in kept if name in original.status}
        share_changes(state, original, card)
    if model.stats:
        card.status.pop("damage", None)
        set_stats(ctx, card, model.stats, lasts=Duration(turns=None))


def _make(ctx: Context, model: Model, to: Place) -> Asking[list[Card]]:
    """It starts face down, so that it is seen only where it arrives."""
    card = ctx.state.create(model.printed, to.zones[0].owner.zones[NOWHERE])
    card.status[FACE_DOWN] = True
    if not (yield from move(ctx, card, to)):
        return []
    _take_after(ctx, card, model)
    if not card.zone.in_play:
        record(ctx.state, Event("create", ctx, {"card": card}))
    return [card]


def _home_with_room(ctx: Context, card: Card, player: Player | None) -> Zone | None:
    home = home_of(ctx, card, player) or waiting_zone(ctx, card, player or ctx.actor)
    return home if home and has_room(ctx.state, home) else None


def _home_for(ctx: Context, model: Model, player: Player | None) -> Zone | None:
    (specimen,) = specimens(ctx, [model.printed])
    return _home_with_room(ctx, specimen, player)


def _can_summon(ctx: Context, what: Making, player: Player | None) -> bool:
    return any(_home_for(ctx, each, player) for each in what.options(ctx))


@action(can=_can_summon, yields=Card, needs_room=True, reads=PILES)
def summon(ctx: Context, what: Making, player: Player | None = None) -> Asking[list[Card] | bool]:
    """New cards come into play for a player, the acting one by default, while there is room."""
    made: list[Card] = []
    for model in what.models(ctx):
        if isinstance(what, RandomCards) and not _home_for(ctx, model, player):
            fitting = [each for each in what.options(ctx) if _home_for(ctx, each, player)]
            model = ctx.state.random.choice(fitting) if fitting else model
        if home := _home_for(ctx, model, player):
            made += yield from _make(ctx, model, home)
    return made or False


@action(
    can=lambda ctx, card, player: (
        not card.zone.in_play and bool(_home_with_room(ctx, card, player))
    ),
    reads=PILES,
)
def bring_out(ctx: Context, card: Card, player: Player | None = None) -> Asking[bool]:
    """A card that exists already comes into play, without being played."""
    home = _home_with_room(ctx, card, player)
    return bool(home and (yield from move(ctx, card, home)))


@action(event_only=True, after_the_fact=True)
def finish_entering(ctx: Context, card: Card) -> None:
    """A card has come into play and, if it was played, has resolved."""


@action(event_only=True, after_the_fact=True)
def create(ctx: Context, card: Card) -> None:
    """A new card has appeared outside play."""


@action(can=lambda ctx, what: bool(what.options(ctx)), yields=Card, reads=PILES)
def create_in(ctx: Context, what: Making, to: Place, shuffled: bool = False) -> Asking[list[Card]]:
    """In each player's part of the place. `shuffled` puts each anywhere in it."""
    made: list[Card] = []
    for zone in to.zones:
        for model in what.models(ctx):
            place = End(zone, to.edge) if type(to) is End else zone
            home = _home_for(ctx, model, zone.owner) if zone.in_play else place
            new = (yield from _make(ctx, model, home)) if home else []
            for card in (each for each in new if shuffled and each.zone is zone):
                zone.cards.remove(card)
                zone.cards.insert(ctx.state.random.below(len(zone.cards) + 1), card)
            made += new
    return made


def _one_of_a_few(ctx: Context, options: list[Model]) -> Asking[Model]:
    """The acting player picks among some of them, drawn at random."""
    count = min(max(settings_of(ctx.state.game).offered, 1), len(options))
    offered = ctx.state.random.sample(options, count)
    shown = specimens(ctx, [each.printed for each in offered])
    (picked,) = yield Question(ctx.actor, "choose", shown, source=ctx.source, shows=True)
    return offered[shown.index(picked)]


@action(can=lambda ctx, what: bool(what.options(ctx)), yields=Card, reads=PILES)
def discover(ctx: Context, what: Making) -> Asking[list[Card]]:
    """The acting player picks one of a few different ones, for their hand."""
    options = list({each.printed: each for each in what.options(ctx)}.values())
    game, player = ctx.state.game, ctx.actor
    options = [e for e in options if e.original or suits(game, e.printed, player)] or options
    picked = yield from _one_of_a_few(ctx, options)
    return (yield from _make(ctx, picked, ctx.role("hand")))


@action(can=lambda ctx, card, what: card.zone.in_play and bool(what.options(ctx)), reads=PILES)
def offer_effects(ctx: Context, card: Card, what: Making) -> Asking[bool]:
    """The acting player picks one of a few spells, which takes effect on the card unplayed."""
    picked = yield from _one_of_a_few(ctx, what.options(ctx))
    for text in picked.printed.view.texts:
        if isinstance(text.ability, Activated):
            inner = Context(ctx.state, ctx.actor, ctx.source, text)
            for step in text.ability.declares:
                setattr(inner.the, step.name, [card])
            yield from text.ability.body(inner.seal()) or ()
    return True


def _describe_transformation(ctx: Context, event: Event) -> None:
    is_seen = event.subject.zone.seen_by == "all"
    event.roles["was"] = event.subject.printed.name if is_seen else None


@action(
    can=lambda ctx, into: bool(into.options(ctx)),
    describe=_describe_transformation,
    event_only=("was",),
    reads=PILES,
)
def transform(ctx: Context, card: Card, into: Making, was: str | None = None) -> bool:
    """It is a new card in the same place, which has neither left play nor entered it."""
    models = into.models(ctx)
    if not models:
        return False
    model = models[0]._replace(original=None) if models[0].original is card else models[0]
    _become(ctx, card, model.printed)
    _take_after(ctx, card, model)
    return True


def _become(ctx: Context, card: Card, printed: Printed) -> None:
    card.printed, card.base = printed, printed.view
    card.life, card.status, card.coins = card.life + 1, {}, {}
    card.arrived = ctx.state.tick()
    if card in ctx.known:
        ctx.known[card] = card.life
    for moved in ctx.state.game.hooks("moved"):
        moved(ctx, card, card.zone)


@action(can=lambda ctx, card: card.zone.in_play, in_play_only=True)
def reword(ctx: Context, card: Card, text: Keyword) -> None:
    """It is a new card in the same place, with this as all its text."""
    said = " ".join(line.printed for line in text.B.lines) if text.B else text.name
    fields = card.printed.fields | {"text": said}
    _become(ctx, card, Printed(ctx.state.game, fields, {"text": [text]}, card.printed.token))


@action(in_play_only=True, reads=PILES)
def transform_by_cost(ctx: Context, card: Card, field: Field, by: int) -> Asking[bool]:
    """Into any card of its type whose number is so much higher, if there is one."""
    wanted = (card.printed.view.numbers.get(field) or 0) + by
    alike = (each for each in collection(ctx) if each.printed.type == card.printed.type)
    among = [each for each in alike if each.base.numbers.get(field) == wanted]
    return bool((yield from transform(ctx, card, RandomCards(among))))


class Creation(Mechanic):
    """A random pick from all cards is among those of the given sets that compile."""

    Settings = CreationSettings
    roles = ("home", "hand")

    def observes(self, kind: str) -> bool:
        return kind in ("enter", "resolve")

    def observe(self, state: State, event: Event) -> None:
        if event.subject.zone.in_play and not event.played:
            ctx = Context(state, event.actor).because(event.cause)
            record(state, Event("finish_entering", ctx, {"card": event.subject}), told=False)
