"""Card states that a pack names: rolled, an orientation, destroyed."""

from __future__ import annotations

from dataclasses import dataclass

from ..abilities import Layer
from ..actions import action, record
from ..changes import forbid, keep_applying
from ..concepts import predicate, value
from ..context import Context
from ..events import Event
from ..keeping import STATUS
from ..periods import TURN, Duration, Moment, Period
from ..questions import Asking, Effect
from ..things import Card


@value
@dataclass(frozen=True)
class Status:
    name: str
    value: str | bool = True


@predicate()
def is_status(ctx: Context, card: Card, status: Status) -> bool:
    return bool(ctx.status(card, status.name) == status.value)


@action(
    in_play_only=True,
    can=lambda ctx, card, to: card.zone.in_play and not is_status(ctx, card, to),
    changes=STATUS,
)
def turn(ctx: Context, card: Card, to: Status) -> None:
    spec = ctx.state.spec.states.get(to.name)
    for each in card.group() if spec and spec.grouped else [card]:
        changed = not is_status(ctx, each, to)
        each.status[to.name] = to.value
        if changed and each is not card:
            record(ctx.state, Event("turn", ctx, {"card": each, "to": to}))


@action(can=lambda ctx, card, to: turn.allowed(ctx, card, to), buys_text=True, changes=0)
def turn_and_hold(ctx: Context, card: Card, to: Status) -> Effect:
    """Its whole group then stays so until the acting player's next turn starts."""
    yield from turn(ctx, card, to)
    held = Context(ctx.state, ctx.actor)
    vars(held.the).update(cards=card.group(), state=to)
    until = Moment("start", Period(TURN, ctx.actor))
    keep_applying(held, _hold, [Layer.RULES], Duration(until, turns=None))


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
