"""Sending units out to the battle areas."""

from __future__ import annotations

from functools import partial

from ...concepts.movement import relocate
from ...core.abilities import Layer
from ...core.actions import action, offer_for_replacing, simultaneously
from ...core.cache import ANYTHING
from ...core.changes import change
from ...core.concept import predicate, unique
from ...core.context import Context
from ...core.events import Event
from ...core.history import is_banned, record
from ...core.questions import Asking, Effect, Question, ask_one
from ...core.state import State
from ...core.things import Card, Place, Player, Thing, Zone
from ...core.windows import Offer, Window
from .formation import announce, close_ranks, report_move
from .settings import settings_of
from .squads import Squad, Stance, formed, stance_of, suits

Plan = dict[Zone, list[Card]]


@action(event_only=True, proposed=True, duty="must_sortie", in_battle=True)
def sortie(
    ctx: Context,
    thing: Card | Squad,
    to: Place | None = None,
    stance: Stance | None = None,
    squad: Thing | None = None,
) -> None:
    """A squad sets out, and with it each of its cards."""


@action(event_only=True)
def end_sorties(ctx: Context, player: Player) -> None:
    """A player has had their chance to send units out, and has taken it or not."""


def _mark(ctx: Context, thing: Thing, name: str, to: Place | None, stance: Stance | None) -> None:
    marks = ctx.state.derived.mark(thing)
    marks[name] = (*marks.get(name, ()), (to, stance))


def _is_marked(ctx: Context, things: list[Card] | list[Player], name: str, zone: Zone) -> bool:
    return any(
        (to is None or zone in to.zones) and stance in (None, stance_of(ctx.state, zone.owner))
        for thing in things
        for to, stance in ctx.state.marks("sorties", thing).get(name, ())
    )


@change(Layer.RULES, topic="sorties")
def must_sortie(
    ctx: Context, thing: Card | Player, to: Place | None = None, stance: Stance | None = None
) -> None:
    """If it can. A player must send at least one unit."""
    _mark(ctx, thing, "must sortie", to, stance)


@change(Layer.RULES, topic="sorties")
def may_sortie_spent(
    ctx: Context, card: Card, to: Place | None = None, stance: Stance | None = None
) -> None:
    _mark(ctx, card, "may sortie spent", to, stance)


@change(Layer.RULES, topic="sorties")
def limit_squads(ctx: Context, player: Player, most: int) -> None:
    marks = ctx.state.derived.mark(player)
    marks["most squads"] = min(marks.get("most squads", most), most)


def _has_room(ctx: Context, plan: Plan, zone: Zone) -> bool:
    most = ctx.state.marks("sorties", ctx.you).get("most squads")
    return most is None or sum(bool(units) for z, units in plan.items() if z is not zone) < most


def _events(ctx: Context, zone: Zone, units: list[Card], squad: Squad | None) -> list[Event]:
    things: list[Thing] = [card for unit in units for card in unit.group()]
    roles = {"to": zone, "stance": stance_of(ctx.state, zone.owner), "squad": squad}
    return [Event("sortie", ctx, {"thing": t} | roles) for t in [*things, *filter(None, [squad])]]


def _is_barred(ctx: Context, zone: Zone, units: list[Card], squad: Squad | None) -> bool:
    if ctx.state.derived.bans("sortie"):
        for event in _events(ctx, zone, units, squad):
            if is_banned(ctx.state, event):
                return True
    return False


def can_set_out(ctx: Context, card: Card, zone: Zone) -> bool:
    """Whether a unit could go there, whoever goes with it."""
    settings = settings_of(ctx.state)
    return (
        card.host is None
        and settings.unit in ctx.view(card).types
        and (
            not card.status.get(settings.spent)
            or _is_marked(ctx, card.group(), "may sortie spent", zone)
        )
        and suits(ctx, card, zone.name)
        and not _is_barred(ctx, zone, [card], None)
    )


@predicate(reads=ANYTHING)
def could_sortie(ctx: Context, cards: list[Card], to: Place) -> bool:
    """Each is in a state to set out for there, wherever it is now."""
    return all(
        can_set_out(ctx, card.root(), card.controller.zones[to.name]) for card in cards
    ) and (to.name in settings_of(ctx.state).areas)


def _is_lawful(ctx: Context, zone: Zone, units: list[Card]) -> bool:
    there = [card for card in zone.cards if card.host is None]
    return not units or not _is_barred(ctx, zone, units, Squad(zone, there + units))


def _candidates(ctx: Context) -> Plan:
    home = ctx.role("home").cards
    zones = (ctx.you.zones[name] for name in settings_of(ctx.state).areas)
    found = {zone: [card for card in home if can_set_out(ctx, card, zone)] for zone in zones}
    return {zone: cards for zone, cards in found.items() if cards}


def _compelled(ctx: Context, card: Card, candidates: Plan) -> list[Zone]:
    """The areas to one of which a unit has to go."""
    return [
        zone
        for zone, cards in candidates.items()
        if card in cards
        and _is_marked(ctx, card.group(), "must sortie", zone)
        and _is_lawful(ctx, zone, [card])
    ]


def _conscripts(ctx: Context, candidates: Plan) -> Plan:
    """If the player has to send some unit, those that would do."""
    found = {
        zone: [card for card in cards if _is_lawful(ctx, zone, [card])]
        for zone, cards in candidates.items()
        if _is_marked(ctx, [ctx.you], "must sortie", zone)
    }
    return {zone: cards for zone, cards in found.items() if cards}


def _accepts(
    ctx: Context, zone: Zone, owed: list[Card], reserve: list[Card], units: list[Card]
) -> bool:
    """All that are `owed` go, and one of the `reserve` is left for a later area."""
    spares = not reserve or any(card not in units for card in reserve)
    return spares and all(card in units for card in owed) and _is_lawful(ctx, zone, units)


def _ask_plan(ctx: Context) -> Asking[Plan]:
    """One question for each area: its squad, front first."""
    candidates = _candidates(ctx)
    able = unique(card for cards in candidates.values() for card in cards)
    compelled = {card: _compelled(ctx, card, candidates) for card in able}
    conscripts = _conscripts(ctx, candidates)
    plan: Plan = {}
    for zone, cards in candidates.items():
        sent = [card for units in plan.values() for card in units]
        options = [c for c in cards if c not in sent and zone in (compelled[c] or [zone])]
        owed: list[Card] = []
        for card in options:
            if compelled[card][-1:] == [zone] and _is_lawful(ctx, zone, [*owed, card]):
                owed.append(card)
        last = None if any(map(plan.get, conscripts)) else next(reversed(conscripts), None)
        later = last is not None and zone not in conscripts and last not in plan
        spare = conscripts[last] if last and later else []
        reserve = [card for card in spare if card not in (*sent, *owed)]
        least = int(zone is last and any(_is_lawful(ctx, zone, [card]) for card in options))
        free = not (owed or reserve) and not ctx.state.derived.bans("sortie")
        accepts = None if free else partial(_accepts, ctx, zone, owed, reserve)
        if options and _has_room(ctx, plan, zone):
            plan[zone] = yield Question(
                ctx.you, zone.name, options, least, len(options), accepts=accepts, strict=True
            )
    return plan


def _ask_least_plan(ctx: Context) -> Asking[Plan]:
    """For a player who passes: only the units that have to go."""
    candidates = _candidates(ctx)
    plan: Plan = {zone: [] for zone in candidates}
    for card in ctx.role("home").cards:
        zones = [z for z in _compelled(ctx, card, candidates) if _has_room(ctx, plan, z)]
        if zones := [zone for zone in zones if _is_lawful(ctx, zone, [*plan[zone], card])]:
            plan[(yield from ask_one(ctx.you, "choose", zones, card))].append(card)
    conscripts = _conscripts(ctx, candidates)
    if conscripts and not any(map(plan.get, conscripts)):
        zone = yield from ask_one(ctx.you, "choose", list(conscripts), None)
        sent = [card for units in plan.values() for card in units]
        if free := [card for card in conscripts[zone] if card not in sent]:
            plan[zone].append((yield from ask_one(ctx.you, "choose", free, None)))
    return plan


def _admitted(ctx: Context, zone: Zone, units: list[Card]) -> Asking[list[Card]]:
    """Those that no replacement has stopped, if they can go without the others."""
    events = _events(ctx, zone, units, Squad(zone, units))
    with simultaneously(ctx.state):
        yield from offer_for_replacing(ctx.state, events)
    stopped = [each.subject for each in events if each.cancelled]
    if any(isinstance(each, Squad) for each in stopped):
        return []
    home = ctx.role("home")
    going = [e for e in units if e.zone is home and all(card not in stopped for card in e.group())]
    return going if _is_lawful(ctx, zone, going) else []


def send(ctx: Context, plan: Plan) -> Effect:
    state = ctx.state
    for zone in (zone for zone in plan if plan[zone] and state.derived.watches("sortie")[1]):
        plan[zone] = yield from _admitted(ctx, zone, plan[zone])
    plan = {zone: units for zone, units in plan.items() if units}
    if not plan:
        return
    for zone, units in plan.items():
        for card in [card for unit in units for card in unit.group()]:
            relocate(ctx, card, zone)
    consequences = close_ranks(state)
    for zone, units in plan.items():
        for event in _events(ctx, zone, units, formed(state)[zone]):
            record(state, event)
            if isinstance(event.subject, Card):
                report_move(ctx, event.subject, ctx.role("home"))
    announce(state, consequences)


class Sortie(Offer):
    verb = "sortie"

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player)
        yield from send(ctx, (yield from _ask_plan(ctx)))


class SortieWindow(Window):
    """A player's one chance in a step to send units out."""

    awaits = Sortie.verb

    def __init__(self, player: Player) -> None:
        self.player = player

    def offers(self, state: State) -> list[Offer]:
        ctx = Context(state, self.player)
        for name in settings_of(state).areas:
            for card in ctx.role("home").cards:
                if can_set_out(ctx, card, self.player.zones[name]):
                    return [Sortie()]
        return []

    def passed(self, state: State) -> Effect:
        state.agenda.remove(self)
        ctx = Context(state, self.player)
        things: list[Thing] = [self.player, *ctx.role("home").cards]
        if any("must sortie" in state.marks("sorties", thing) for thing in things):
            yield from send(ctx, (yield from _ask_least_plan(ctx)))
        if formed(state):
            yield from end_sorties(ctx, self.player)

    def acted(self, state: State, offer: Offer) -> Effect:
        state.agenda.remove(self)
        yield from offer.perform(state, self.player)
        if formed(state):
            yield from end_sorties(Context(state, self.player), self.player)
