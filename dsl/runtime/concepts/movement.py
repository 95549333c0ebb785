"""Moving cards between zones, and exchanging them. Cards on a moved card go with it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..core.abilities import Layer
from ..core.actions import action, offer_for_replacing
from ..core.cache import BOARD, FACES, PILES, RECORDS, STATUS
from ..core.changes import change, expire_with_cards
from ..core.concept import listed, noun, predicate, unique
from ..core.context import Context
from ..core.corrections import Correction
from ..core.events import Event
from ..core.history import is_banned, is_watched, record
from ..core.questions import Asking, Effect, ask_one, ask_order
from ..core.state import NOWHERE, PLAYED, State
from ..core.things import FACE_DOWN, Area, Card, Field, Past, Place, Player, Zone
from .amounts import PLAYED_FOR
from .cards import Status
from .places import End, Owned, Returning

ENDS = ("top", "bottom")


def relocate(ctx: Context, card: Card, to: Zone, edge: str | None = None) -> None:
    """Put one card in a zone, with no ban or replacement. Actions build on this."""
    state, origin = ctx.state, card.zone
    leaving = origin.in_play and not to.in_play
    if leaving and card.printed.token:
        to = to.owner.zones[NOWHERE]
    if leaving:
        left = Event("leave", ctx, {"card": card})
        if not card.past or card.past.clock < ctx.extra.get("leaving since", state.clock):
            remember(ctx, card)
    aspects = PILES | BOARD if origin.in_play or to.in_play else PILES
    aspects |= (STATUS if card.status else 0) if card.base is card.printed.view else FACES
    origin.cards.remove(card)
    spec = state.spec.zones.get(to.name)
    on_top = edge == "top" or (edge is None and spec is not None and spec.pile)
    to.cards.insert(0 if on_top else len(to.cards), card)
    card.zone = to
    if not (origin.in_play and to.in_play):
        card.controller = to.owner
        card.arrived = state.tick(aspects)
        if to.name != PLAYED and not (origin.name == PLAYED and to.in_play):
            card.life += 1
            card.host, card.status, card.coins = None, {}, {}
            card.base = card.printed.view
            if card in ctx.known:
                ctx.known[card] = card.life
    elif card.host is None or state.spec.options.get("host_controls"):
        card.controller = to.owner
    if state.spec.options.get("control_is_ownership"):
        card.owner = to.owner
    for moved in state.game.hooks("moved"):
        moved(ctx, card, origin)
    if leaving:
        expire_with_cards(state)
    state.tick(aspects)
    if leaving:
        record(state, left)


def remember(ctx: Context, card: Card) -> None:
    view, clock = ctx.state.view(card), ctx.state.clock
    status, coins = dict(card.status), dict(card.coins)
    card.past = Past(
        clock, view, card.zone, card.host, card.controller, status, coins, card.arrived
    )


@change(Layer.RULES, topic="home")
def enter_at(ctx: Context, card: Card, place: Place) -> None:
    """It comes into play there, and stays even if its type does not."""
    ctx.state.derived.mark(card)["home"] = place.name


def home_of(ctx: Context, card: Card, player: Player | None = None) -> Zone | None:
    """Where a card comes into play for a player: the acting one by default. None if it does not."""
    spec = ctx.state.spec
    name, kind = ctx.state.marks("home", card).get("home"), spec.types.get(card.printed.type)
    if name is None and kind and kind.stays:
        name = kind.home or spec.roles["home"]
    return (player or ctx.actor).zones[name] if name else None


def _is_diverted(ctx: Context, card: Card, to: Zone) -> Asking[bool]:
    for divert in ctx.state.game.hooks("divert"):
        if (yield from divert(ctx, card, to)):
            return True
    return False


def zone_for(ctx: Context, card: Card, place: Place) -> Zone:
    """Which player's side of a place a card goes to."""
    place = place.place if type(place) is End else place
    owner = card.controller if card.printed.token else card.owner
    spec = ctx.state.spec.zones[place.name]
    if isinstance(place, Returning) and (spec.in_play or spec.foreign):
        was = card if card.zone.in_play else card.past
        return (was.controller if was else owner).zones[place.name]
    if isinstance(place, Owned) or not (spec.in_play or spec.foreign or _is_given(ctx, place)):
        return owner.zones[place.name]
    if len(place.zones) == 1:
        return place.zones[0]
    return (card.controller if card.zone.in_play else ctx.actor).zones[place.name]


def _is_given(ctx: Context, place: Place) -> bool:
    """Whether a card can go to this one player's zone, whoever owns it."""
    state = ctx.state
    is_kept = state.spec.options.get("cards_go_to_owners")
    is_kept = is_kept or Correction.A_NAMED_ZONE_IS_HONOURED in state.game.uncorrected
    return len(place.zones) == 1 and not is_kept


def owners(ctx: Context, role: str) -> Place:
    """The zone with this role, on the side of each moved card's owner."""
    own = ctx.role(role)
    if not _is_given(ctx, own):
        return own
    return Owned(own.name, [player.zones[own.name] for player in ctx.state.players])


def _as_reached(ctx: Context, card: Card, place: Place) -> Place:
    """A place outside play as the one zone that the card goes to, for text that asks whose."""
    if (type(place) is Zone and place.owner is card.owner) or place.zones[0].in_play:
        return place
    zone = zone_for(ctx, card, place)
    return End(zone, place.edge, place.any_order) if isinstance(place, End) else zone


def _exists(card: Card) -> bool:
    """A token is nowhere both before it enters play and, for good, after it leaves."""
    return card.zone.name != NOWHERE or card.life == 0


def _describe(ctx: Context, event: Event) -> None:
    event.roles["origin"] = event.subject.zone
    if len(event.to) > 1 and ctx.state.derived.bans("move"):  # A ban on one place spares the rest.
        trials = {place: Event("move", ctx, event.roles | {"to": [place]}) for place in event.to}
        free = [place for place, trial in trials.items() if not is_banned(ctx.state, trial)]
        event.narrowed = 0 < len(free) < len(event.to)
        event.roles["to"] = free or event.to
    if len(event.to) == 1 and not event.narrowed:
        event.roles["to"] = [_as_reached(ctx, event.subject, event.to[0])]


def _settle_destination(ctx: Context, events: list[Event]) -> Effect:
    """Ask once where the cards go, if the text leaves that open, and note how they left."""
    if not events:
        return
    ctx.extra["leaving since"] = ctx.state.clock
    for event in events:
        for card in (
            [event.subject, *event.subject.attached()] if event.subject.zone.in_play else []
        ):
            remember(ctx, card)
    options = unique(p for e in events for p in _open_places(ctx, e.subject, e.roles["to"]))
    place = options[0] if options else None
    narrowed = options and any(event.narrowed for event in events)  # Still the player's choice.
    if narrowed or len({option.name for option in options}) > 1:
        place = yield from ask_one(ctx.actor, "choose", options, ctx.source)
    if isinstance(place, End) and place.edge == "either":
        words = [ctx.state.spec.roles.get(end, end) for end in ENDS]
        word = yield from ask_one(ctx.actor, "choose", words, ctx.source)
        place = End(place.place, ENDS[words.index(word)], place.any_order)
    if isinstance(place, End):
        if place.any_order:
            cards = yield from ask_order(ctx.actor, [e.subject for e in events], ctx.source)
            events.sort(key=lambda event: cards.index(event.subject))
        if place.edge == "top":  # They go one by one, and are to keep their order.
            events.reverse()
    for event in events:
        event.cancelled = place is None
        if place is not None:
            event.roles["to"] = [_settled(ctx, event, place)]
    if place is not None and not place.zones[0].in_play:
        yield from _offer_carried(ctx, events)


def _settled(ctx: Context, event: Event, chosen: Place) -> Place:
    """Cards of two owners, moved together, each keep the zone that is theirs."""
    own: list[Place] = event.to
    if len(own) == 1 and type(own[0]) is Zone and not own[0].in_play:
        return own[0]
    return _as_reached(ctx, event.subject, chosen)


def _offer_carried(ctx: Context, events: list[Event]) -> Effect:
    """A replacement may take a card off a host that is leaving play. If not, it goes along."""
    for event in events:
        if not event.subject.zone.in_play or not ctx.state.derived.watches(event.kind)[1]:
            continue
        carried = (c for c in event.subject.attached() if all(c is not e.subject for e in events))
        along = [Event(event.kind, ctx, event.roles | {"card": card}) for card in carried]
        for each in along:
            if event.kind == "move":
                each.roles["to"] = [_as_reached(ctx, each.subject, event.to[0])]
            elif event.kind == "discard":
                _describe_discard(ctx, each)
        yield from offer_for_replacing(ctx.state, along)


def _open_places(ctx: Context, card: Card, places: list[Place]) -> list[Place]:
    """Destinations, less where the card is. Both players' zones of one name count as one."""
    state = ctx.state
    if len(places) == 1 and type(places[0]) is Zone and not places[0].in_play:
        return places if zone_for(ctx, card, places[0]) is not card.zone else []
    if {zone for place in places for zone in place.zones} >= set(state.play_zones):
        home = ctx.role("home")
        sides = [player.zones[home.name] for player in state.players]
        places = [Returning(home.name, sides) if isinstance(places[0], Returning) else home]
    merged: dict[str, Place] = {}
    for place in places:
        if place.name in merged and not isinstance(place, End):
            sides = [player.zones[place.name] for player in state.players]
            place = state.areas.get(place.name) or Area(place.name, sides)
        merged[place.name] = place
    return [
        place
        for place in merged.values()
        if isinstance(place, End) or zone_for(ctx, card, place) is not card.zone
    ]


@action(
    can=lambda ctx, card, to: _exists(card) and bool(_open_places(ctx, card, to)),
    describe=_describe,
    prepare=_settle_destination,
    event_only=("origin",),
    changes=0,
)
def move(
    ctx: Context,
    card: Card,
    to: list[Place],
    status: Status | None = None,
    origin: Place | None = None,
) -> Asking[bool]:
    place = to[0]
    zone, edge = zone_for(ctx, card, place), place.edge if isinstance(place, End) else None
    if zone.in_play and not card.zone.in_play:
        return bool((yield from enter(ctx, card, zone, status=[status] if status else [])))
    if card.zone is not zone and (yield from _is_diverted(ctx, card, zone)):
        return False
    if card.zone is not zone or edge:
        host = card.root() if zone.in_play else card
        for each in [host, *host.attached()]:
            relocate(ctx, each, zone if zone.in_play else zone_for(ctx, each, place), edge)
            if each is not card:
                there = [_as_reached(ctx, each, place)]
                roles = {"card": each, "to": there, "status": status, "origin": origin}
                record(ctx.state, Event("move", ctx, roles))
    if status and zone.in_play:
        for each in card.group():
            each.status[status.name] = status.value
        ctx.state.touch(STATUS)
    return True


@action(
    can=lambda ctx, card: not card.zone.in_play, event_only=True, changes=0, then="finish_entering"
)
def enter(
    ctx: Context,
    card: Card,
    to: Place | None = None,
    played: bool = False,
    status: list[Status] | None = None,
    host: Card | None = None,
) -> Asking[bool]:
    """Come into play. Text that puts a card into play moves it; triggers watch for this."""
    zone = host.zone if host else zone_for(ctx, card, to or ctx.role("home"))
    if not host and (yield from _is_diverted(ctx, card, zone)):
        return False
    relocate(ctx, card, zone)
    card.host = host
    if played and ctx.the.X:
        ctx.state.data.setdefault(PLAYED_FOR, {})[card] = (card.life, ctx.the.X)
    ctx.state.touch(BOARD)
    for each in listed(status or []):
        card.status[each.name] = each.value
    if host:
        if not ctx.state.spec.options.get("host_controls"):
            card.controller = ctx.actor
        for name, spec in ctx.state.spec.states.items():
            if spec.grouped:
                card.status[name] = ctx.status(host, name)
    return True


@action(amends="enter", changes=0)
def enter_as(ctx: Context, card: Card, status: Status) -> None:
    assert ctx.event is not None
    ctx.event.roles["status"] = [*(ctx.event.roles["status"] or []), status]


@action(event_only=True, after_the_fact=True, leaves="away")
def leave(ctx: Context, card: Card) -> None:
    """Leave play, for any zone."""


def _describe_discard(ctx: Context, event: Event) -> None:
    cause = event.subject.status.get("destroyed by")
    event.roles["destroyed"] = cause is not None
    event.roles["origin"] = event.subject.zone
    event.cause = cause or event.cause


def _send(ctx: Context, events: list[Event]) -> Effect:
    """Move the cards together, so that each is remembered as it was before any left."""
    if not events:
        return
    yield from _offer_carried(ctx, events)
    kind = events[0].kind
    place = owners(ctx, "discard" if kind == "discard" else "removed")
    carried = unique(each for event in events for each in event.subject.attached())
    extra = [Event(kind, ctx, events[0].roles | {"card": each}) for each in carried]
    cards = [event.subject for event in events if event.subject not in carried]
    for event in extra:
        if kind == "discard":
            _describe_discard(ctx, event)
    yield from move(ctx, cards, place)
    for event in events:
        event.cancelled = event.subject.zone.name not in (place.name, NOWHERE)
    for event in extra:
        if all(event.subject is not each.subject for each in events):
            record(ctx.state, event)


@action(
    can=lambda ctx, card: move.possible(ctx, card, owners(ctx, "discard")),
    describe=_describe_discard,
    prepare=_send,
    event_only=("destroyed", "origin"),
    leaves="discard",
)
def discard(ctx: Context, card: Card, destroyed: bool = False, origin: Place | None = None) -> None:
    """Move to the owner's discard pile. A destroyed card goes for the cause that destroyed it."""


@action(
    can=lambda ctx, card: move.possible(ctx, card, owners(ctx, "removed")),
    prepare=_send,
    leaves="removed",
)
def remove(ctx: Context, card: Card) -> None:
    """Move out of the game."""


@action(can=lambda ctx, cards: move.possible(ctx, cards, owners(ctx, "removed")), leaves="away")
def set_aside(ctx: Context, cards: list[Card]) -> Asking[list[Card]]:
    """A card that nothing brings back stays out of the game."""
    return (yield from move(ctx, cards, owners(ctx, "removed")))


def _can_swap(ctx: Context, cards: list[Card], others: list[Card]) -> bool:
    return bool(cards and others) and not any(card.zone.in_play for card in cards + others)


@action(can=_can_swap)
def exchange(ctx: Context, cards: list[Card], others: list[Card]) -> Asking[list[Card]]:
    """Each lot goes where the other was: on top, if that is a pile."""
    ways = [(cards, others[0].zone), (others, cards[0].zone)]
    for lot, zone in ways:
        yield from move(
            ctx, lot, End(zone, "top", True) if ctx.state.spec.zones[zone.name].pile else zone
        )
    return cards + others


def _rehome(ctx: Context, cards: list[Card], zone: Zone) -> None:
    """Cards that change sides change owners too, so that they are discarded on their new side."""
    for card in cards:
        card.zone.cards.remove(card)
        zone.cards.append(card)
        card.life += not zone.in_play
        card.zone, card.owner, card.controller = zone, zone.owner, zone.owner
    ctx.state.tick()


def _swap(ctx: Context, one: Zone, other: Zone) -> None:
    ones, others = list(one.cards), list(other.cards)
    _rehome(ctx, ones, other)
    _rehome(ctx, others, one)


def _is_out_of_play(*places: Place) -> bool:
    return not any(zone.in_play for place in places for zone in place.zones)


@action(can=lambda ctx, one, other: _is_out_of_play(one, other))
def swap_zones(ctx: Context, one: Place, other: Place) -> None:
    """Two of the acting player's zones, each keeping its order."""
    _swap(ctx, ctx.actor.zones[one.name], ctx.actor.zones[other.name])


@action()
def trade_zones(ctx: Context, places: list[Place]) -> None:
    """The players swap these zones with each other."""
    for name in dict.fromkeys(place.name for place in places):
        _swap(ctx, *(player.zones[name] for player in ctx.state.players))


@action(can=lambda ctx, card: card.zone.in_play, in_play_only=True)
def change_sides(ctx: Context, card: Card) -> None:
    """The card goes, as it is, to the other player's zone of the same name."""
    _rehome(ctx, [card, *card.attached()], card.zone.owner.opponent.zones[card.zone.name])


@action()
def trade_numbers(ctx: Context, field: Field) -> bool:
    one, other = (player.numbers for player in ctx.state.players)
    one[field], other[field] = other[field], one[field]
    return True


def _can_replace(ctx: Context, card: Card, other: Card) -> bool:
    if card is other or NOWHERE in (card.zone.name, other.zone.name):
        return False
    types = ctx.state.spec.types
    if card.zone.in_play and other.zone.in_play:
        homes = {kind.home for each in (card, other) if (kind := types.get(each.printed.type))}
        return card.root() is not other.root() and len(homes) < 2
    new, old = sorted((card, other), key=lambda each: each.zone.in_play)
    return old.zone.in_play and enter.allowed(ctx, new, old.zone)


def _describe_replacement(ctx: Context, event: Event) -> None:
    """The event's subject is the card in play, whichever the text names first."""
    if not event.card.zone.in_play:
        event.roles["card"], event.roles["other"] = event.other, event.card
        event.subject, event.where, event.life = event.card, event.card.zone, event.card.life
        event.was_face_down = bool(event.card.status.get(FACE_DOWN))


@action(can=_can_replace, describe=_describe_replacement)
def swap_cards(
    ctx: Context, card: Card, other: Card, status: Status | None = None, discarded: bool = False
) -> Asking[list[Card] | bool]:
    """The one that leaves play goes where the other was, or is discarded."""
    origin = other.zone
    if not _can_replace(ctx, card, other):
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


@noun(reads=RECORDS)
def successor_of(ctx: Context, card: Card) -> list[Card]:
    """The card that last took its place this turn, if that is still in play."""
    events = (e for e in ctx.state.history if e.kind == "take_over" and e.predecessor is card)
    return [event.card for event in events if event.card.life == event.life][-1:]


def follow(ctx: Context, later: bool = False) -> None:
    """A card is still the one that was destroyed, if it has only gone to the discard pile."""
    pile = ctx.state.spec.roles.get("discard")
    # By a later moment the event is another, and the destroyed card is one of those named.
    seen = list(ctx.known) if later else [each.subject for each in ctx.extra.get("events", ())]
    for card in (ctx.source, *seen):
        if isinstance(card, Card) and card.zone.name == pile:
            if ctx.known.get(card) == card.life - 1:
                ctx.known[card] = card.life
