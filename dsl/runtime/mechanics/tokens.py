"""Tokens, which text describes and makes, and cards that are treated as a description says."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..concepts.cards import CardType, Tag
from ..concepts.modifiers import Stats
from ..concepts.movement import move
from ..core.abilities import Layer, Quotation
from ..core.actions import action
from ..core.changes import change
from ..core.concept import noun, predicate, value
from ..core.context import Context
from ..core.events import Event
from ..core.game import Game
from ..core.history import record
from ..core.mechanic import Mechanic
from ..core.periods import Duration
from ..core.printed import Printed
from ..core.questions import Effect
from ..core.spec import Spec
from ..core.state import NOWHERE, State
from ..core.things import Card, Name, Place, Player, Thing


class Token(Card):
    """The sort of a card that text calls by a token's name."""


@value
@dataclass(frozen=True)
class Description:
    kind: CardType
    stats: Stats
    tags: list[Tag]
    name: Name | None = None
    text: Quotation | None = None

    @property
    def numbers(self) -> Sequence[int | None]:
        return (self.stats.first, self.stats.second, self.stats.third)


@predicate()
def is_token_named(ctx: Context, card: Card, name: str) -> bool:
    """By the name that made it, which is not a card name."""
    return card.printed.token and card.printed.id == name


@predicate()
def is_described(ctx: Context, card: Token, description: Description) -> bool:
    made = ctx.state.game.mechanic(Tokens).printed(ctx.state.game, card.printed.id, description)
    return card.printed is made


@noun()
def home(ctx: Context) -> list[Place]:
    return [ctx.role("home")]


@action(yields=Card)
def create_tokens(ctx: Context, name: str, description: Description, count: int) -> list[Card]:
    """They are nowhere, until the next step puts them somewhere."""
    state = ctx.state
    printed = state.game.mechanic(Tokens).printed(state.game, name, description)
    most = state.game.mechanic(Tokens).settings.most
    room = max(most - sum(c.printed.token for c in state.in_play()), 0)
    if count > room and state.journal is not None:
        state.journal.append(Event("token_limit", ctx, {"limit": most, "unmade": count - room}))
    return [state.create(printed, ctx.actor.zones[NOWHERE]) for _ in range(min(count, room))]


@change(Layer.FORM, recasts=True)
def treat_as(ctx: Context, card: Card, description: Description, also: bool = False) -> None:
    spec = ctx.state.spec
    if card.printed.token and spec.options.get("fixed_tokens"):
        return
    view = ctx.state.derived.edit(card)
    view.types = frozenset([description.kind, *(view.types if also else ())])
    view.numbers.update(zip(spec.stats, description.numbers, strict=False))
    for tag in description.tags:
        view.tags[tag.field] = view.tags.get(tag.field, frozenset()) | {tag.tag}
    if description.name:
        view.names += (ctx.state.game.plain_name(description.name),)
    if description.text:
        ctx.state.game.write(view, description.text.lines)


@action(
    can=lambda ctx, card, to: move.possible(ctx, card, to) or card.host is not None, recasts=True
)
def come_out_as(ctx: Context, card: Card, description: Description, to: list[Place]) -> Effect:
    """It leaves any host, and is what the description says until it leaves play."""
    if card.host:
        record(ctx.state, Event("detach", ctx, {"card": card}))
        card.host = None
    if card.zone.in_play:
        treat_as(ctx, card, description, lasts=Duration(turns=None))
        yield from move(ctx, card, to)
    elif (yield from move(ctx, card, to)):
        treat_as(ctx, card, description, lasts=Duration(turns=None))


@change(Layer.FORM)
def gain_no_text(ctx: Context, card: Card) -> None:
    ctx.state.derived.edit(card).marks["gains no text"] = True


class Tokens(Mechanic):
    roles = ("home",)

    class Settings(Mechanic.Settings):
        lacks: list[str] = []
        """Number fields that a token does not have, such as costs."""
        state: str | None = None
        """The scenario key that says that a card is a token."""
        coin_suffix: str = ""
        """A token on a host counts as a coin there, named without this ending."""
        most: int = 500
        """No more than this many are in play, so that a loop cannot exhaust memory."""

    def __init__(self, spec: Spec, settings: Mapping[str, Any]) -> None:
        super().__init__(spec, settings)
        self._printed: dict[Hashable, Printed] = {}

    def printed(self, game: Game, name: str, description: Description) -> Printed:
        tags, text = description.tags, description.text
        key = (name, description.kind, description.stats, tuple(tags), description.name, text)
        if key not in self._printed:
            fields = {"id": name, "type": description.kind, "name": description.name or ""}
            for field, number in zip(self.spec.stats, description.numbers, strict=False):
                fields[field] = "*" if number is None else str(number)
            for field, spec in self.spec.fields.items():
                if spec.kind == "tags":
                    fields[field] = " ".join(each.tag for each in tags if each.field == field)
            made = Printed(game, fields, {"text": text.lines if text else ()}, token=True)
            for field in self.settings.lacks:
                made.view.numbers.pop(field, None)
            self._printed[key] = made
        return self._printed[key]

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if isinstance(thing, Card) and key == "coins" and self.settings.coin_suffix:
            ids = (card.printed.id for card in thing.attached() if card.printed.token)
            names = Counter(each.removesuffix(self.settings.coin_suffix) for each in ids)
            return names + Counter(thing.coins)
        own = isinstance(thing, Card) and key == self.settings.state
        return thing.printed.token if own and isinstance(thing, Card) else NotImplemented

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        if not (isinstance(thing, Card) and key == self.settings.state and value is True):
            return False
        thing.printed = copy.copy(thing.printed)
        thing.printed.token = True
        return True
