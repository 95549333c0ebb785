"""Keeps squads in step with the cards: forming, closing ranks, engaging and disbanding."""

from __future__ import annotations

from ...concepts.cards import Status, turn
from ...concepts.movement import relocate
from ...core.actions import action
from ...core.cache import BOARD
from ...core.changes import expire
from ...core.context import Context
from ...core.events import Event
from ...core.history import is_watched, record, report
from ...core.periods import Moment, Period
from ...core.questions import Effect
from ...core.state import State
from ...core.things import Card, Thing, Zone
from .settings import settings_of
from .squads import Squad, formed

DISBANDING = Moment("end", Period("squads"))


def close_ranks(state: State, areas: list[str] | None = None) -> list[Event]:
    """Settle who is in front and who is engaged. Returns the events to record."""
    squads, before = formed(state), _ranks(state)
    events: list[Event] = []
    for name in settings_of(state).areas if areas is None else areas:
        sides = state.areas[name].sides
        for zone in sides:
            if not zone.cards:
                squads.pop(zone, None)
            elif zone not in squads:
                squads[zone] = Squad(zone)
                ctx = Context(state, zone.owner)
                events.append(Event("form_squad", ctx, {"squad": squads[zone]}))
        for zone, other in (sides, sides[::-1]):
            if squad := squads.get(zone):
                squad.front = next(iter(squad.units), None)
                faced, squad.enemy = squad.enemy, squads.get(other)
                events += _arrivals(state, squad, newly_engaged=faced is None)
    state.tick(0 if _ranks(state) == before else BOARD)
    return events


def _ranks(state: State) -> list[object]:
    return [(each, each.front, each.enemy, each.members) for each in formed(state).values()]


def _arrivals(state: State, squad: Squad, newly_engaged: bool = False) -> list[Event]:
    new = [card for card in squad.zone.cards if card not in squad.members]
    squad.members = list(squad.zone.cards)
    if not (new or newly_engaged):
        return []
    ctx = Context(state, squad.side)
    events = [Event("join_battle", ctx, {"card": card}) for card in new]
    if squad.enemy:
        engaged: list[Thing] = [squad, *squad.members] if newly_engaged else [*new]
        events += [
            Event("become_engaged", ctx, {"thing": thing, "enemy": enemy})
            for thing in engaged
            for enemy in (squad.enemy, *squad.enemy.zone.cards)
        ]
    return events


def follow(state: State, zone: Zone) -> list[Event]:
    """After a card has moved to a zone. A lost front stays empty; a new squad engages at once."""
    squads = formed(state)
    events: list[Event] = []
    if zone not in squads and zone.name in settings_of(state).areas:
        events += close_ranks(state, [zone.name])
    for squad in squads.values():
        if squad.members != squad.zone.cards:
            if squad.front not in squad.zone.cards:
                squad.front = None
            events += _arrivals(state, squad)
            state.touch(BOARD)
    return events


def succeed(state: State, old: Card, new: Card) -> None:
    """A card that takes another's place takes its rank, and is as engaged as that was."""
    for squad in formed(state).values():
        if old in squad.members and new not in squad.members:
            squad.members.append(new)
            record(state, Event("join_battle", Context(state, squad.side), {"card": new}))
        squad.front = new if squad.front is old else old if squad.front is new else squad.front
    announce(state, follow(state, new.zone))


def announce(state: State, events: list[Event]) -> None:
    for event in events:
        record(state, event)


def report_move(ctx: Context, card: Card, origin: Zone) -> None:
    """To text about moving, a sortie or a return is a move."""
    event = Event("move", ctx, {"card": card, "to": [card.zone], "origin": origin})
    event.where = origin
    report(ctx.state, event, is_watched(ctx.state, "move"))


@action(
    can=lambda ctx, card: card.zone in formed(ctx.state) and card.host is None,
    changes=BOARD,
    in_battle=True,
)
def return_home(ctx: Context, card: Card, status: Status | None = None) -> Effect:
    """Leave the battle area. A squad disbands with its last unit."""
    state, origin = ctx.state, card.zone
    if status:
        yield from turn(ctx, card, status)
    for each in card.group():
        relocate(ctx, each, ctx.role("home", origin.owner))
        report_move(ctx, each, origin)
        if each is not card:
            record(
                state,
                Event("return_home", ctx, {"card": each, "status": status}),
                return_home.changes,
            )
    if not origin.cards:
        close_ranks(state, [origin.name])
    if not formed(state):
        expire(state, DISBANDING.edge, DISBANDING.period.name)
