"""Players and cards, and what can be asked of any of them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NewType

from ..core.abilities import Keyword, Layer, Quality, continuous
from ..core.actions import action
from ..core.cache import PILES, STATUS
from ..core.changes import change, forbid, keep_applying
from ..core.concept import listed, noun, predicate, value
from ..core.context import Context
from ..core.corrections import Correction
from ..core.events import Event
from ..core.history import is_banned, record
from ..core.periods import TURN, Duration, Moment, Period
from ..core.questions import Asking, Effect
from ..core.things import Card, Field, Name, Player, Thing, View

CardType = NewType("CardType", str)
Facet = NewType("Facet", str)
"""A part of a card that is no field: its `name`, `type`, `stats` or `printed stats`."""


@noun(spelt="ctx.this", definite=True)
def this(ctx: Context) -> list[Card]:
    return ctx.this


@noun(spelt="ctx.you", definite=True)
def you(ctx: Context) -> Player:
    return ctx.you


@noun(spelt="ctx.opponent", definite=True)
def opponent(ctx: Context) -> Player:
    return ctx.opponent


@noun(spelt="ctx.actor", definite=True)
def oneself(ctx: Context) -> Player:
    return ctx.actor


@noun(spelt="ctx.state.active", definite=True)
def turn_player(ctx: Context) -> Player:
    return ctx.state.active


@noun()
def players(ctx: Context) -> list[Player]:
    return [ctx.state.active, ctx.state.active.opponent]


@noun(default_scope=True)
def in_play(ctx: Context) -> list[Card]:
    return ctx.state.in_play()


def in_play_as(ctx: Context, *kinds: str, side: Player | None = None) -> list[Card]:
    """The cards in play that have one of these types."""
    cards = ctx.state.derived.of_types(kinds)
    return [card for card in cards if card.controller is side] if side else cards.copy()


@noun(reads=PILES)
def every_card(ctx: Context) -> list[Card]:
    return ctx.state.cards


@noun()
def owner_of(ctx: Context, card: Card) -> list[Player]:
    return [card.controller if card.printed.token else card.owner]


@noun()
def controller_of(ctx: Context, card: Card) -> list[Player]:
    past = ctx.recall(card)
    return [past.controller if past else card.controller]


@predicate(type_test=True, spreads=True)
def is_type(ctx: Context, card: Card, kind: CardType) -> bool:
    if type(card) is Card and type(kind) is str:
        if kind not in (ctx.view(card) if card.past else ctx.state.views[card]).types:
            return False
        return (
            card.zone.in_play or kind == card.printed.type or _counts_outside_play(ctx, card, kind)
        )
    return any(is_type(ctx, each, one) for each in listed(card) for one in listed(kind))


def _counts_outside_play(ctx: Context, card: Card, kind: str) -> bool:
    spec = ctx.state.spec
    if not spec.options.get("also_only_in_play") or card.printed.type not in spec.types:
        return True
    return kind not in spec.types[card.printed.type].also or bool(ctx.recall(card))


@predicate(side_test=True)
def belongs_to(ctx: Context, thing: Thing, player: Player) -> bool:
    if type(thing) is not Card:
        return thing.side is player
    return (thing.past and ctx.recall(thing) or thing).controller is player


@predicate(identity=True)
def is_among(ctx: Context, thing: Thing, others: list[Thing]) -> bool:
    return any(other.covers(thing) for other in others)


@predicate(existence=True)
def exists(ctx: Context, thing: Thing) -> bool:
    return not ctx.has_lost(thing)


@predicate()
def has(ctx: Context, thing: Thing, quality: Quality) -> bool:
    return quality.holds(ctx, thing)


@predicate(identifies=True)
def is_named(ctx: Context, card: Card, name: Name) -> bool:
    view, plain = ctx.view(card), ctx.state.game.plain_name(name)
    return plain in view.names or plain in view.marks.get("known as", ())


@predicate()
def is_token(ctx: Context, card: Card) -> bool:
    return card.printed.token


@value
@dataclass(frozen=True)
class Tag(Quality):
    """One tag of a field: a trait, a terrain, a colour."""

    field: Field
    tag: str

    def holds(self, ctx: Context, thing: Thing) -> bool:
        view = ctx.view(thing)
        if self.tag in view.tags.get(self.field, ()):
            return True
        return bool(view.marks) and self in to_this_keyword(ctx, view, "tags")

    def take_from(self, view: View) -> None:
        view.tags[self.field] = view.tags.get(self.field, frozenset()) - {self.tag}


@value
@dataclass(frozen=True)
class NamePart(Quality):
    part: str

    def holds(self, ctx: Context, thing: Thing) -> bool:
        part = ctx.state.game.plain_name(self.part)
        return any(part in name for name in ctx.view(thing).names)


@action()
def designate(ctx: Context, thing: Thing) -> None:
    """Single something out, for later text to refer to."""


@noun(definite=True)
def other_player(ctx: Context, player: Player) -> list[Player]:
    return [player.opponent]


@predicate()
def shares_name(ctx: Context, card: Card, other: Card) -> bool:
    view, theirs = ctx.view(card), ctx.view(other)
    for name in view.names:
        if name in theirs.names:
            return True
    if theirs.marks and card in to_this_keyword(ctx, theirs, "namesakes"):
        return True
    return bool(view.marks) and any(n in theirs.names for n in to_this_keyword(ctx, view, "names"))


def to_this_keyword(ctx: Context, view: View, what: str) -> tuple[object, ...]:
    """What a card seems to have, to the keyword whose effect this is."""
    found: tuple[object, ...] = view.marks.get(f"{what} to {ctx.cause.keyword}", ())
    return found


def seem(ctx: Context, card: Card, keyword: Keyword, what: str, *more: object) -> None:
    marks, key = ctx.state.derived.edit(card).marks, f"{what} to {keyword.name}"
    marks[key] = (*marks.get(key, ()), *more)


@change(Layer.RULES, selects_from="every_card")
def seem_namesakes(ctx: Context, card: Card, keyword: Keyword, others: list[Card]) -> None:
    """Where the card's keyword asks for a card of the same name, these will do too."""
    seem(ctx, card, keyword, "namesakes", *others)


@change(Layer.RULES)
def seem_named(ctx: Context, card: Card, keyword: Keyword, name: Name) -> None:
    """Where a keyword asks for a card of the same name, it will do for one of this name too."""
    seem(ctx, card, keyword, "names", ctx.state.game.plain_name(name))


@dataclass(frozen=True, repr=False)
class Kind(Thing):
    """A card type, as something for a player to name."""

    name: CardType
    word: str
    """What cards call it."""

    @property
    def key(self) -> str:
        return self.word

    @property
    def aliases(self) -> tuple[str, ...]:
        return (self.name,)

    def covers(self, other: object) -> bool:
        return self == other


@noun()
def card_kinds(ctx: Context) -> list[Kind]:
    return [Kind(CardType(n), [*kind.words, n][0]) for n, kind in ctx.state.spec.types.items()]


@predicate()
def is_of_kind(ctx: Context, card: Card, kind: Kind) -> bool:
    return bool(is_type(ctx, card, kind.name))


@value
@dataclass(frozen=True)
class FacetOf:
    """「このカードの名称」. The verb that takes it takes it apart."""

    cards: list[Card]
    facet: Facet


@value
@dataclass(frozen=True)
class SameFacet(Quality):
    """A name, or a type, in common with one of these cards."""

    cards: list[Card]
    facet: Facet

    def holds(self, ctx: Context, thing: Thing) -> bool:
        if not isinstance(thing, Card):
            return False
        if self.facet == "name":
            return any(shares_name(ctx, thing, card) for card in listed(self.cards))
        kinds = (CardType(kind) for kind in ctx.view(thing).types)
        return any(is_type(ctx, thing, k) and is_type(ctx, self.cards, k) for k in kinds)


@value
@dataclass(frozen=True)
class OtherFacet(SameFacet):
    """In common with none of them, of which there must be one."""

    cards: list[Card]
    facet: Facet

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return bool(listed(self.cards)) and not super().holds(ctx, thing)


class Mutual(Quality):
    """How cards that are picked together compare. Text is read as one pick after another."""


@noun(transparent=True)
def all_same(ctx: Context, facet: Facet) -> Mutual:
    raise NotImplementedError


@noun(transparent=True)
def all_different(ctx: Context, facet: Facet) -> Mutual:
    raise NotImplementedError


@predicate()
def has_earlier_namesake(ctx: Context, card: Card, own_side: bool = False) -> bool:
    """Another card of its name and type came into play before it."""
    view, views = ctx.view(card), ctx.state.views
    for name in view.names:
        for other in ctx.state.in_play():
            if name in views[other].names and other.arrived < card.arrived:
                if other.controller is card.controller or not own_side:
                    if not view.types.isdisjoint(views[other].types):
                        return True
    return False


@predicate()
def is_printed_plain(ctx: Context, card: Card, field: Field) -> bool:
    """It is printed with no text, and with exactly one tag in this field."""
    printed = card.printed
    return len(printed.view.tags.get(field, ())) == 1 and not printed.lines.get("text")


@change(Layer.FORM)
def replace_tags(ctx: Context, card: Card, field: Field, tag: Name) -> None:
    ctx.state.derived.edit(card).tags[field] = frozenset([tag])


@predicate()
def is_textless(ctx: Context, card: Card) -> bool:
    return not card.base.texts


@value
@dataclass(frozen=True)
class Valued(Quality):
    """Any value at all in a field."""

    field: Field

    def holds(self, ctx: Context, thing: Thing) -> bool:
        view = ctx.view(thing)
        return self.field in view.numbers or bool(view.tags.get(self.field))


@value
@dataclass(frozen=True)
class Both(Quality):
    one: Quality
    other: Quality

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return self.one.holds(ctx, thing) and self.other.holds(ctx, thing)


@value
@dataclass(frozen=True)
class AnyTag(Quality):
    """One of several tags, parted by slashes."""

    field: Field
    tags: str

    def holds(self, ctx: Context, thing: Thing) -> bool:
        own = ctx.view(thing).tags.get(self.field, frozenset())
        return self.tags in own or not own.isdisjoint(self.tags.split("/"))


@value
@dataclass(frozen=True)
class OtherTag(Quality):
    """Some tag of a field besides this one."""

    field: Field
    tag: str

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return any(tag != self.tag for tag in ctx.view(thing).tags.get(self.field, ()))


@value
@dataclass(frozen=True)
class Alike(Quality):
    """A tag in common with one of these cards: in one field, or in each of two."""

    cards: list[Card]
    field: Field
    also: Field | None = None

    def holds(self, ctx: Context, thing: Thing) -> bool:
        own, none = ctx.view(thing).tags, frozenset[str]()
        fields = [self.field, self.also] if self.also else [self.field]
        return any(
            all(own.get(name, none) & ctx.view(card).tags.get(name, none) for name in fields)
            for card in listed(self.cards)
        )


@value
@dataclass(frozen=True)
class Unlike(Alike):
    """A value in the first field, but not alike."""

    cards: list[Card]
    field: Field
    also: Field | None = None

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return Valued(self.field).holds(ctx, thing) and not super().holds(ctx, thing)


@predicate()
def has_namesake_in_play(ctx: Context, card: Card) -> bool:
    """Its player has another card of its name and type in play."""
    types = ctx.view(card).types
    return any(
        other is not card
        and other.controller is card.controller
        and not types.isdisjoint(ctx.view(other).types)
        and shares_name(ctx, card, other)
        for other in ctx.state.in_play()
    )


@change(Layer.RULES)
def seem_to(ctx: Context, card: Card, keyword: Keyword, field: Field, number: int) -> None:
    """A keyword's effects read this number in place of the card's own."""
    marks, name = ctx.state.derived.edit(card).marks, f"to {keyword.name}"
    marks[name] = marks.get(name, {}) | {field: number}


@change(Layer.RULES)
def seem_tagged(ctx: Context, card: Card, keyword: Keyword, tag: Tag) -> None:
    """To a keyword's effects, it has this tag too."""
    seem(ctx, card, keyword, "tags", tag)


@change(Layer.RULES, topic="limits")
def exempt_from_limit(ctx: Context, card: Card, keyword: Keyword) -> None:
    """Its uses of the keyword neither count towards its player's limit nor are stopped by it."""
    marks = ctx.state.derived.mark(card)
    marks["unlimited"] = (*marks.get("unlimited", ()), keyword.name)


@predicate()
def is_in_other_hands(ctx: Context, card: Card) -> bool:
    """A player other than its owner controls it."""
    past = ctx.recall(card)
    return (past.controller if past else card.controller) is not card.owner


@value
@dataclass(frozen=True)
class Status:
    name: str
    value: str | bool = True


@predicate(reads=STATUS)
def is_status(ctx: Context, card: Card, status: Status) -> bool:
    return bool(ctx.status(card, status.name) == status.value)


def _group_is_held(ctx: Context, event: Event, stopped: list[Card]) -> bool:
    """A group turns as one, so it does not turn if any of its cards cannot."""
    state, spec = ctx.state, ctx.state.spec.states.get(event.to.name)
    if Correction.A_GROUP_IS_HELD_BY_ANY_OF_ITS_CARDS in state.game.uncorrected:
        return False
    others = (each for each in event.card.group() if each is not event.card)
    return bool(spec and spec.grouped) and any(
        each in stopped or is_banned(state, Event("turn", ctx, {"card": each, "to": event.to}))
        for each in others
    )


@action(
    in_play_only=True,
    is_held=_group_is_held,
    can=lambda ctx, card, to: card.zone.in_play and not is_status(ctx, card, to),
    changes=STATUS,
    reads=STATUS,
)
def turn(ctx: Context, card: Card, to: Status) -> None:
    spec = ctx.state.spec.states.get(to.name)
    for each in card.group() if spec and spec.grouped else [card]:
        changed = not is_status(ctx, each, to)
        each.status[to.name] = to.value
        if changed and each is not card:
            record(ctx.state, Event("turn", ctx, {"card": each, "to": to}), STATUS)


@action(can=lambda ctx, card, to: turn.allowed(ctx, card, to), buys_text=True, changes=0)
def turn_and_hold(ctx: Context, card: Card, to: Status) -> Effect:
    """Its whole group then stays so until the acting player's next turn starts."""
    yield from turn(ctx, card, to)
    held = Context(ctx.state, ctx.actor)
    vars(held.the).update(cards=card.group(), state=to)
    until = Moment("start", Period(TURN, ctx.actor))
    keep_applying(held, _hold, Duration(until, turns=None))


@continuous(watches=["turn"])
def _hold(ctx: Context) -> None:
    forbid(
        ctx,
        "turn",
        lambda ctx, event: (
            event.card in ctx.the.cards
            and event.to != ctx.the.state
            and event.to.name == ctx.the.state.name
        ),
    )


@action(in_play_only=True, can=lambda ctx, card: card.zone.in_play, changes=0)
def toggle(ctx: Context, card: Card, status: Status) -> Asking[bool]:
    return bool((yield from turn(ctx, card, Status(status.name, not is_status(ctx, card, status)))))
