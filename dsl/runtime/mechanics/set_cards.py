"""Set cards: played onto a host, with which they form a group, and to which they lend stats."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

import msgspec

from ..concepts.cards import CardType, Status
from ..concepts.modifiers import Stats
from ..concepts.movement import enter, move, relocate, set_aside, successor_of
from ..core.abilities import Layer
from ..core.actions import action
from ..core.cache import ANYTHING, RECORDS
from ..core.changes import change
from ..core.concept import noun, predicate, unique
from ..core.context import Context
from ..core.declarations import Target
from ..core.events import Event
from ..core.history import is_banned, record
from ..core.mechanic import Mechanic
from ..core.pending import Declaration
from ..core.printed import Printed
from ..core.questions import Asking, Effect
from ..core.references import ZoneRef
from ..core.spec import Spec
from ..core.state import NOWHERE, State
from ..core.things import Card, Place, View

HOST = "host"
_NEWCOMERS = "newcomers"
_SECOND_VALUE = re.compile(r".*/(\d+|\*)")


class SetGroup(Card):
    """The sort of a host with everything on it. Text acts on each of those cards."""


class SetType(msgspec.Struct, forbid_unknown_fields=True):
    hosts: list[str] = []
    """The types that a card of this type is played onto."""
    hosts_by_text: list[str] | dict[str, str] = []
    """With no `hosts`, it is a set card if its text speaks of its host or its group.

    These are the types that such a host may have, the usual one first; of a mapping, its values.
    """
    own_only: bool = False
    seats: int | None = None
    """How many of this type one host takes."""
    built_into: list[str] = []
    """Types whose seats are full from the start."""
    lends_stats: bool = False
    """Its stats add to its group's root, and a root printed a/b uses b."""


def _rules(ctx: Context) -> SetCards:
    return ctx.state.game.mechanic(SetCards)


@predicate(identifies=True, presence=True)
def is_set_on(ctx: Context, card: Card, host: Card) -> bool:
    return ctx.host_of(card) is host or ctx.host_of(card) in _heirs(ctx, host)


def _heirs(ctx: Context, card: Card) -> list[Card]:
    """To a trigger, a card that was just replaced still has the set cards that it passed on.

    Only a trigger's test gets as far as the turn's events, and its result is never kept.
    """
    if "watching" not in ctx.extra or not ctx.recall(card):
        return []
    return [heir for heir in successor_of(ctx, card) if heir is not ctx.source]


@predicate()
def is_new_host(ctx: Context, host: Card, card: Card) -> bool:
    """The card is not on it, and was not when this effect took it out of play."""
    return ctx.host_of(card) is not host


@predicate()
def carries(ctx: Context, host: Card, kind: CardType) -> bool:
    """A card of this type is set on it, or is built into it."""
    rule = _rules(ctx).settings.types.get(kind)
    if rule and not ctx.view(host).types.isdisjoint(rule.built_into):
        return True
    near = ctx.state.cards if ctx.recall(host) else host.zone.cards
    return any(ctx.host_of(card) is host and kind in ctx.view(card).types for card in near)


@predicate()
def is_occupied(ctx: Context, host: Card, kind: CardType) -> bool:
    return any(card.host is host and kind in ctx.view(card).types for card in host.zone.cards)


@noun()
def earlier_occupants(ctx: Context, card: Card, kind: CardType) -> list[Card]:
    """The other cards of a type on this card's host."""
    beside = (each for each in card.zone.cards if each.host is card.host and each is not card)
    return [each for each in beside if card.host and kind in ctx.view(each).types]


@predicate()
def is_set_card(ctx: Context, card: Card) -> bool:
    """It is on a host or, outside play, would be played onto one."""
    if ctx.zone_of(card).in_play:
        return ctx.host_of(card) is not None
    return bool(_rules(ctx).host_types(ctx.state, card))


@noun()
def host_of(ctx: Context, card: Card) -> list[Card]:
    return [host] if (host := ctx.host_of(card)) else []


@noun()
def set_group(ctx: Context, card: Card) -> list[SetGroup]:
    host = ctx.host_of(card)
    if card.zone.in_play or host is None:
        return cast(list[SetGroup], card.group())
    return cast(list[SetGroup], unique([*set_group(ctx, host), card]))


@noun(default_scope=True, reads=ANYTHING)
def lately_in_play(ctx: Context) -> list[Card]:
    """The cards in play, and those that have left it with their host since this effect arose."""
    gone = [card for card in ctx.state.cards if ctx.recall(card)]
    return ctx.state.in_play() + [card for card in gone if _left_with_host(card, gone)]


@noun(reads=ANYTHING)
def group_size(ctx: Context, cards: list[Card]) -> int:
    """The cards in their groups. One that has left play counts those that left with it."""
    found: list[Card] = unique(each for card in cards for each in set_group(ctx, card))
    for host in found if any(map(ctx.recall, cards)) else ():
        found += [c for c in ctx.state.cards if c not in found and _left_with_host(c, [host])]
    return len(found)


@predicate()
def heads_group(ctx: Context, card: Card) -> bool:
    """It is on no host, and is of a type that hosts or has something on it."""
    hosts = {kind for each in _rules(ctx).settings.types.values() for kind in each.hosts}
    return card.host is None and bool(hosts & ctx.view(card).types or card.attached())


@predicate(identifies=True, presence=True)
def is_in_group(ctx: Context, card: Card, group: list[SetGroup]) -> bool:
    """To a trigger, a set card that has just left play is still on its host."""
    if card in group or any(heir in group for heir in _heirs(ctx, card)):
        return True
    return "watching" in ctx.extra and not card.zone.in_play and ctx.host_of(card) in group


def _can_attach(ctx: Context, card: Card, host: Card) -> bool:
    if not host.zone.in_play or host is card or card.host is host or host in card.attached():
        return False
    if host.printed.token and ctx.state.spec.options.get("fixed_tokens"):
        return False
    return _rules(ctx).has_room(ctx.state, card, host)


@action(can=_can_attach, event_only=("played",), reads=RECORDS, recasts=True)
def attach(ctx: Context, card: Card, host: Card, played: bool = False) -> Asking[bool]:
    """Set a card on a host, from outside play or from another host."""
    if not _can_attach(ctx, card, host):  # Another of the same batch has taken the seat.
        return False
    if not card.zone.in_play:
        return bool((yield from enter(ctx, card, host.zone, host=host)))
    if card.host:
        record(ctx.state, Event("detach", ctx, {"card": card}))
    card.host = host
    for each in [card, *card.attached()]:
        relocate(ctx, each, host.zone)
        for name, spec in ctx.state.spec.states.items():
            if spec.grouped:
                each.status[name] = ctx.status(host, name)
    return True


def _former_host(card: Card, cards: list[Card]) -> Card | None:
    return card.past.host if card.past and card.past.host in cards else None


def _left_with_host(card: Card, cards: list[Card]) -> bool:
    host = _former_host(card, cards)
    return bool(host and host.past and card.past and card.past.clock >= host.past.clock)


@noun()
def group_heads(ctx: Context, cards: list[Card]) -> list[Card]:
    """Of cards that are to enter play together, the one that the others go on."""
    return [c for c in cards if not (_former_host(c, cards) or is_set_card(ctx, c))][:1]


@action()
def regroup(ctx: Context, cards: list[Card]) -> Asking[list[Card]]:
    """Set the rest on the one that has entered play, or on the hosts that they had."""
    head = next((card for card in cards if card.zone.in_play), None)
    for _ in range(2):  # What left play on them, or on those, and is still set aside.
        aside = (c for player in ctx.state.players for c in ctx.role("removed", player).cards)
        cards = unique([*cards, *(c for c in aside if _left_with_host(c, cards))])
    for card in [each for each in cards if not each.zone.in_play]:
        host = _former_host(card, cards)
        for _ in ctx.acting(head.controller) if head else ():
            yield from attach(ctx, card, host if host and host.zone.in_play else head)
    return [card for card in cards if card.zone.in_play]


@predicate()
def is_set_down(ctx: Context, card: Card) -> bool:
    """It would be played onto a host, and is in play on none."""
    return card.zone.in_play and not card.host and bool(_rules(ctx).host_types(ctx.state, card))


@action(can=lambda ctx, card: not is_set_down(ctx, card), event_only=("played",))
def set_down(ctx: Context, card: Card, played: bool = False) -> Asking[bool]:
    """Put a set card in the acting player's home zone, on no host."""
    if not card.zone.in_play:
        return bool((yield from enter(ctx, card, ctx.role("home"))))
    record(ctx.state, Event("detach", ctx, {"card": card}))
    card.host = None
    for each in [card, *card.attached()]:
        relocate(ctx, each, ctx.role("home"))
    return True


@action(can=lambda ctx, card, host: attach.allowed(ctx, card, host), recasts=True)
def attach_anew(ctx: Context, card: Card, host: Card) -> Asking[bool]:
    """It leaves play, if it is in play, and enters on the host."""
    yield from set_aside(ctx, card)
    return bool((yield from attach(ctx, card, host)))


@action(event_only=True)
def detach(ctx: Context, card: Card) -> None:
    """A set card comes off its host, for another or for a zone outside play."""


@predicate()
def has_seat_for(ctx: Context, host: Card, kind: CardType) -> bool:
    """Whether a card of that type, with nothing else to it, could be set here."""
    card = Card(-1, ctx.state.game.blank, host.controller, host.controller.zones[NOWHERE])
    card.base = View(frozenset([kind]))
    return attach.allowed(ctx, card, host)


@noun()
def usual_hosts(ctx: Context) -> list[Card]:
    """The cards in the zones where hosts have to be, unless text names a place."""
    zones = _rules(ctx).settings.host_zones
    return [card for card in ctx.state.in_play() if not zones or card.zone.name in zones]


@change(Layer.RULES, topic="hosts", selects_from="usual_hosts", recasts=True)
def also_played_onto(ctx: Context, card: Card, hosts: list[Card]) -> None:
    marks = ctx.state.derived.mark(card)
    marks["also onto"] = (*marks.get("also onto", ()), *hosts)


@change(Layer.RULES, topic="hosts", selects_from="usual_hosts", recasts=True)
def only_played_onto(ctx: Context, card: Card, hosts: list[Card]) -> None:
    ctx.state.derived.mark(card)["only onto"] = tuple(hosts)


@change(Layer.RULES, topic="hosts")
def played_onto_newcomer(
    ctx: Context, card: Card, hosts: list[Card], to: list[Place], status: Status | None = None
) -> None:
    """It can be played onto one of these cards outside play, which enters just before it."""
    marks = ctx.state.derived.mark(card)
    ways = {host: (to, status) for host in hosts if not host.zone.in_play and host is not card}
    marks[_NEWCOMERS] = marks.get(_NEWCOMERS, {}) | ways


@change(Layer.RULES, topic="hosts", selects_from="playable_cards")
def needs_no_host(ctx: Context, card: Card) -> None:
    ctx.state.derived.mark(card)["needs no host"] = True


@change(Layer.RULES, topic="seats")
def seat_any_number(ctx: Context, host: Card) -> None:
    ctx.state.derived.mark(host)["any number"] = True


@change(Layer.RULES, topic="seats")
def take_a_full_seat(ctx: Context, card: Card) -> None:
    """It can be played onto a host that has no room for it."""
    if not card.zone.in_play:
        ctx.state.derived.mark(card)["takes a full seat"] = True


@change(Layer.RULES, topic="seats")
def leave_seat_free(ctx: Context, card: Card) -> None:
    ctx.state.derived.mark(card)["leaves seat free"] = True


@change(Layer.SET)
def borrow_no_stats(ctx: Context, host: Card) -> None:
    ctx.state.derived.edit(host).marks["borrows no stats"] = True


class SetCards(Mechanic):
    roles = ("home",)

    class Settings(Mechanic.Settings):
        types: dict[str, SetType]
        """For each type that can be set, what it is set on."""
        host_zones: list[ZoneRef] = []
        """Where a host must be for a card to be played onto it. Anywhere in play if empty."""

    def __init__(self, spec: Spec, settings: Mapping[str, Any]) -> None:
        super().__init__(spec, settings)
        self._kinds: dict[frozenset[str], tuple[str, SetType] | None] = {}
        self._by_text: dict[Printed, list[str]] = {}

    def topics(self) -> Iterable[str]:
        return (HOST,)

    def _kind(self, view: View) -> tuple[str, SetType] | None:
        if view.types not in self._kinds:
            found = (each for each in self.settings.types.items() if each[0] in view.types)
            self._kinds[view.types] = next(found, None)
        return self._kinds[view.types]

    def host_types(self, state: State, card: Card) -> list[str]:
        kind = self._kind(state.view(card))
        if kind is None or kind[1].hosts:
            return kind[1].hosts if kind else []
        if card.printed not in self._by_text:
            given = kind[1].hosts_by_text
            allowed = [*reversed(given.values())] if isinstance(given, dict) else given
            said = [h for t in card.printed.view.texts for h in t.ability.notes.get("hosts", ())]
            found = [each for each in said if each in allowed] or allowed
            self._by_text[card.printed] = found[:1] if said else []
        return self._by_text[card.printed]

    def has_room(self, state: State, card: Card, host: Card) -> bool:
        kind, view = self._kind(state.view(card)), state.view(host)
        if kind is None or kind[1].seats is None or view.types.isdisjoint(kind[1].hosts):
            return True
        if not view.types.isdisjoint(kind[1].built_into):
            return False
        taken = [
            each
            for each in host.zone.cards
            if each.host is host and kind[0] in state.views[each].types
            if "leaves seat free" not in state.marks("seats", each)
        ]
        return (
            len(taken) < kind[1].seats
            or "takes a full seat" in state.marks("seats", card)
            or "any number" in state.marks("seats", host)
        )

    def hosts(self, ctx: Context, card: Card) -> list[Card]:
        """What a card can be played onto."""
        state = ctx.state
        view, types = state.view(card), self.host_types(state, card)
        kind = self._kind(view)
        usual = [
            host
            for host in usual_hosts(ctx)
            if not state.view(host).types.isdisjoint(types)
            if host.controller is ctx.you or not (kind and kind[1].own_only)
        ]
        marks = state.marks("hosts", card)
        found = unique([*marks.get("only onto", usual), *marks.get("also onto", ())])
        newcomers = ctx.extra.get(_NEWCOMERS) or marks.get(_NEWCOMERS, {})
        return [host for host in found if attach.allowed(ctx, card, host)] + [
            host
            for host, arrival in newcomers.items()
            if self.has_room(state, card, host) and move.allowed(ctx, host, *arrival)
            if not is_banned(state, Event("attach", ctx, {"card": card, "host": host}))
        ]

    def declarations(self, ctx: Context, card: Card) -> Iterable[Declaration]:
        marks = ctx.state.marks("hosts", card)
        if self.host_types(ctx.state, card) or "only onto" in marks:
            yield _Host(HOST, _hosts, least=int("needs no host" not in marks), topic=HOST)

    def observes(self, kind: str) -> bool:
        return kind in ("enter", "leave")

    def observe(self, state: State, event: Event) -> None:
        card = event.subject
        if event.kind == "enter" and event.played and card.host:
            kind, roles = "attach", {"card": card, "host": card.host, "played": True}
        elif event.kind == "enter" and event.played and self.host_types(state, card):
            kind, roles = "set_down", {"card": card, "played": True}
        elif event.kind == "leave" and card.past.host:
            kind, roles = "detach", {"card": card}
        else:
            return
        record(
            state, Event(kind, Context(state, event.actor).because(event.cause), roles), ANYTHING
        )

    layers = (Layer.FORM, Layer.ADD, Layer.RULES)

    def derive(self, state: State, layer: Layer) -> None:
        for card in [card for card in state.in_play() if card.host]:
            kind = self._kind(state.view(card))
            if kind is None or not kind[1].lends_stats:
                continue
            root = card.root()
            if layer is Layer.FORM:
                self._use_second_values(state, root)
            elif not state.view(root).types.isdisjoint(kind[1].hosts):
                self._lend(state, card, root)

    def _use_second_values(self, state: State, root: Card) -> None:
        for field in self.spec.stats if root.base is root.printed.view else ():
            if second := _SECOND_VALUE.fullmatch(root.printed.fields.get(field, "")):
                number = None if second[1] == "*" else int(second[1])
                state.derived.edit(root).numbers[field] = number

    def _lend(self, state: State, card: Card, root: Card) -> None:
        """Runs before modifiers, which may read the result, and again for what they added."""
        if "borrows no stats" in state.view(root).marks:
            return
        view = state.derived.edit(card)
        now = [view.numbers.get(field) or 0 for field in self.spec.stats]
        before, view.marks["lent"] = view.marks.get("lent", [0] * len(now)), now
        more = Stats(*(new - old for new, old in zip(now, before, strict=True)))
        more.add_to(state.derived.edit(root), self.spec.stats, lent=True)


class _Host(Target):
    """A host outside play is noted, since the text that offered it may stop working."""

    def ask(self, ctx: Context, works: Callable[[Any], bool]) -> Asking[list[Any]]:
        assert ctx.source is not None
        newcomers = ctx.state.marks("hosts", ctx.source).get(_NEWCOMERS, {})
        hosts = yield from super().ask(ctx, works)
        ctx.extra[_NEWCOMERS] = {host: newcomers[host] for host in hosts if host in newcomers}
        return hosts

    def fulfil(self, ctx: Context) -> Effect:
        for host, arrival in ctx.extra[_NEWCOMERS].items():
            yield from move(ctx, host, *arrival)


def _hosts(ctx: Context) -> list[Card]:
    assert ctx.source is not None
    return _rules(ctx).hosts(ctx, ctx.source)
