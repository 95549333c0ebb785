"""A hidden pile whose top card, when provoked, enters play and takes effect at once."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...concepts.movement import enter
from ...concepts.texts import end_effects_of
from ...core.abilities import Activated
from ...core.actions import Action, action
from ...core.cache import PILES
from ...core.concept import listed
from ...core.context import Context
from ...core.events import Event
from ...core.mechanic import Mechanic
from ...core.pending import Pending as Pending
from ...core.questions import Asking, Effect
from ...core.references import TypeRef, ZoneRef
from ...core.resolution import Resolution
from ...core.state import State
from ...core.things import Card

ARISING = "arising"
"""The timing of the abilities that a disaster resolves as it enters. No window has it."""


@action(event_only=True, reads=PILES)
def arise(ctx: Context, card: Card) -> Asking[bool]:
    zone = ctx.actor.zones[ctx.state.game.mechanic(Disasters).settings.zone]
    return bool((yield from enter(ctx, card, zone)))


def _pile(ctx: Context) -> list[Card]:
    return ctx.actor.zones[ctx.state.game.mechanic(Disasters).settings.pile].cards


def _take_effect(state: State, card: Card) -> Effect:
    for text in state.view(card).texts:
        ability, ctx = text.ability, Context(state, card.controller, card, text)
        if isinstance(ability, Activated) and ability.timing and card.zone.in_play:
            if any(period.name == ARISING for period in listed(ability.timing(ctx))):
                yield from Resolution(ctx.seal(), ability).resolve()


class _Provoking(Action):
    """Each disaster has its whole effect, step by step, before the next is turned up."""

    def __call__(self, ctx: Context, *args: Any, **named: Any) -> Asking[list[Any]]:
        (count,), arisen = (*args, *named.values()), []
        for _ in range(min(count, len(_pile(ctx)))):
            for card in (yield from super().__call__(ctx, 1)):
                arisen.append(card)
                yield from _take_effect(ctx.state, card)
        return arisen


@partial(_Provoking, traits={"can": lambda ctx: bool(_pile(ctx)), "yields": Card})
def provoke(ctx: Context, count: int) -> Asking[list[Card]]:
    return (yield from arise(ctx, _pile(ctx)[:count]))


class Disasters(Mechanic):
    class Settings(Mechanic.Settings):
        kind: TypeRef
        """The type of a disaster."""
        pile: ZoneRef
        """Where they wait."""
        zone: ZoneRef
        """Where one takes effect."""

    def observes(self, kind: str) -> bool:
        return kind == "leave"

    def observe(self, state: State, event: Event) -> None:
        """What a disaster has left behind ends when it leaves play."""
        if event.kind == "leave" and self.settings.kind in event.subject.base.types:
            end_effects_of.function(Context(state, state.active), event.subject)
