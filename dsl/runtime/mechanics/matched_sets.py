"""Hosts that are built for a named card, and the match made when that card is set on one."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..core.abilities import Layer
from ..core.actions import action
from ..core.changes import change
from ..core.concept import noun, predicate, value
from ..core.context import Context
from ..core.events import Event
from ..core.history import record
from ..core.mechanic import Mechanic
from ..core.references import FieldRef
from ..core.state import State
from ..core.things import Card, Name
from .card_play.terms import if_played_onto


def _built_for(ctx: Context, host: Card) -> set[str]:
    game = ctx.state.game
    settings = game.mechanic(MatchedSets).settings
    tags = ctx.view(host).tags.get(settings.field, ())
    named = (each for tag in tags for each in re.findall(settings.pattern, tag))
    return {game.plain_name(name) for each in named for name in each.split("/")}


@predicate()
def would_match(ctx: Context, host: Card, card: Card) -> bool:
    view = ctx.view(card)
    names = (*(view.names or card.printed.view.names), *view.marks.get("matches as", ()))
    return not _built_for(ctx, host).isdisjoint(names)


@predicate()
def is_built_for(ctx: Context, host: Card, name: Name) -> bool:
    return ctx.state.game.plain_name(name) in _built_for(ctx, host)


def _partners(ctx: Context, card: Card) -> list[Card]:
    host = ctx.host_of(card)
    found = [host] if host and would_match(ctx, host, card) else []
    return found + [each for each in card.attached() if would_match(ctx, card, each)]


@predicate()
def is_matched(ctx: Context, card: Card) -> bool:
    """It is either half of a match."""
    return bool(_partners(ctx, card))


@action(event_only=True)
def become_matched(ctx: Context, card: Card) -> None:
    """It happens to both halves."""


@value
@dataclass(frozen=True)
class Matching:
    """The making of a match, as the one purpose for which a card has another name."""


@noun()
def for_matching(ctx: Context, purpose: Matching, name: Name) -> Name:
    return name


@change(Layer.FORM)
def match_as(ctx: Context, card: Card, name: Name) -> None:
    marks = ctx.state.derived.edit(card).marks
    marks["matches as"] = (*marks.get("matches as", ()), ctx.state.game.plain_name(name))


@change(Layer.RULES, topic="terms")
def if_played_to_match(ctx: Context, card: Card, hosts: list[Card]) -> None:
    if_played_onto(ctx, card, [host for host in hosts if would_match(ctx, host, card)])


class MatchedSets(Mechanic):
    needs = ("set_cards",)

    class Settings(Mechanic.Settings):
        field: FieldRef
        """The tags field that says whom a host is built for."""
        pattern: str
        """Finds, in a tag of that field, the names that a host is built for, parted by slashes."""
        made_by: list[str]
        """The events after which their cards may be newly matched."""

    def observes(self, kind: str) -> bool:
        return kind in self.settings.made_by

    def observe(self, state: State, event: Event) -> None:
        if event.kind not in self.settings.made_by:
            return
        ctx = Context(state, event.actor)
        cards = (each for each in event.roles.values() if isinstance(each, Card))
        card = next((each for each in cards if each.zone.in_play), None)
        partners = _partners(ctx, card) if card else []
        for each in [card, *partners] if card and partners else ():
            record(state, Event("become_matched", Context(state, each.controller), {"card": each}))
