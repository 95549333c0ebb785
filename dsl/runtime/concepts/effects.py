"""What text says about an effect: its own, or one that is waiting to resolve."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NewType

from ..core.abilities import Activated
from ..core.actions import action, simultaneously
from ..core.cache import ANYTHING, PILES, RECORDS, STACK
from ..core.concept import listed, note, noun, predicate, value
from ..core.context import Context
from ..core.declarations import Target
from ..core.history import can_prevent
from ..core.questions import Asking, Effect, Fizzle
from ..core.state import PLAYED
from ..core.things import Card, Field, Thing
from ..core.triggers import after_events, run_checks, use_key
from .cards import CardType
from .causes import ThisEffect

MOST_USES = 9999


@note(on=("Continuous", "Activated", "Triggered"))
def does_not_stack() -> dict[str, Any]:
    return {"stacks": False}


@note(on=("Activated",))
def usable_by(users: str) -> dict[str, Any]:
    return {"users": users}


@note(on=("Activated",))
def repeatable() -> dict[str, Any]:
    return {"repeatable": True}


@note(on=("Activated", "Triggered"))
def uses_a_turn(limit: int) -> dict[str, Any]:
    return {"limit": limit}


@note(on=("Activated", "Triggered"))
def uses_a_player(limit: int) -> dict[str, Any]:
    return {"player_limit": limit}


Frequency = NewType("Frequency", int)
"""So many times a turn."""


@noun(transparent=True)
def a_turn(ctx: Context, times: int) -> Frequency:
    return Frequency(times)


@note(on=("Activated", "Triggered"))
def resolves_a_turn(limit: int) -> dict[str, Any]:
    """It can be used more often, to no effect. A use that fails to resolve does not count."""
    return {"notes": {"resolves": limit}}


@note(on=("Activated", "Triggered"))
def resolves_a_player(limit: int) -> dict[str, Any]:
    """The same, counted over all of a player's cards with this text."""
    return {"notes": {"resolves": limit, "for each player": True}}


@note(on=("Activated",))
def counts_its_uses() -> dict[str, Any]:
    """The game's usual limit gives way to a requirement that reads `uses_so_far`."""
    return {"limit": MOST_USES}


@noun(reads=RECORDS)
def uses_so_far(ctx: Context) -> int:
    """Of this text of this card, this turn."""
    key = use_key(ctx.source, ctx.text) if ctx.text else None
    return sum(ctx.state.counts.get(((key, user), "printed"), 0) for user in (None, ctx.you))


@note(on=("Activated", "Triggered"))
def reads_as(kind: CardType, field: Field, number: int) -> dict[str, Any]:
    """To this effect, a card of that type has that number."""
    return {"notes": {"reads as": [kind, field, number]}}


@note(on=("Check", "Triggered"))
def instantly() -> dict[str, Any]:
    return {"instant": True}


@note(on=("Continuous", "Triggered", "Check"))
def automatic(anywhere: bool = False, stacked: bool = False) -> dict[str, Any]:
    return {name: True for name, on in {"anywhere": anywhere, "stacked": stacked}.items() if on}


@note(on=("Activated",))
def skips_the_stack() -> dict[str, Any]:
    return {"notes": {"at once": True}}


@note(on=("Activated",))
def usable_outside_play() -> dict[str, Any]:
    return {"anywhere": True}


@note(on=("Activated", "Triggered"))
def resolves_payload() -> dict[str, Any]:
    """A keyword's effect is the text printed after it."""
    return {"notes": {"payload": True}}


@note(on=("Triggered",))
def offered_at_once() -> dict[str, Any]:
    """Its condition counts as coming true if it holds when the text is first seen."""
    return {"notes": {"at once": True}}


@action(event_only=True, after_the_fact=True)
def come_true(ctx: Context) -> None:
    """A trigger's own condition starts to hold."""


@action(event_only=True)
def use_this_effect(ctx: Context, effect: ThisEffect) -> None:
    """A conditional ban on this is compiled as a requirement of the ability."""


@action(event_only=True, after_the_fact=True)
def resolve_on(ctx: Context, subject: Thing) -> None:
    """An effect that targets this has resolved."""


@action(changes=0)
def call_off(ctx: Context, effect: ThisEffect) -> None:
    """Nothing more of this effect happens."""
    raise Fizzle


@action(amends=True, changes=0)
def stop_event(ctx: Context) -> None:
    """What was about to happen does not."""
    assert ctx.event is not None
    ctx.event.cancelled = can_prevent(ctx, ctx.event) and not ctx.event.cause.unstoppable


@value
@dataclass(frozen=True)
class OwnTarget:
    """The phrase that names this ability's target."""


@action(event_only=True)
def retarget(ctx: Context, part: OwnTarget, to: Thing) -> None:
    """It is never carried out."""


@note(on=("Activated", "Triggered"))
def takes_no_target() -> dict[str, Any]:
    """What it acts on is picked as it resolves, and no ban on targets applies."""
    return {"notes": {"untargeted": True}}


def all_at_once(ctx: Context) -> Iterator[None]:
    """A loop of one pass, inside which no trigger or check looks at the game."""
    with simultaneously(ctx.state):
        yield


def end_batch(ctx: Context) -> Effect:
    if not ctx.state.depth:
        yield from after_events(ctx.state)


@predicate(reads=PILES | STACK)
def is_aimed_at(ctx: Context, card: Card, things: list[Thing]) -> bool:
    """Its unresolved play named one of these as a target."""
    for pending in ctx.state.stack:
        steps = pending.declared if pending.card is card and not pending.negated else ()
        names = (step.name for step in steps if isinstance(step, Target))
        if any(each in things for name in names for each in listed(getattr(pending.ctx.the, name))):
            return True
    return False


Deed = NewType("Deed", str)
"""The name of an action."""


@noun(reads=ANYTHING)
def chain_length(ctx: Context) -> int:
    """The effects on the stack, and the one that is resolving."""
    state = ctx.state
    return len(state.stack) + any(task.resolves_stack for task in state.agenda)


@noun(definite=True, reads=PILES | STACK)
def answered_card(ctx: Context) -> list[Card]:
    """The card that this effect was played in answer to, if it answered a card."""
    cards = (pending.card for pending in ctx.state.stack[-1:])
    return [card for card in cards if card and card.zone.name == PLAYED]


@action(can=lambda ctx, card: card.zone.name == PLAYED, selects_from="being_played")
def negate_link(ctx: Context, card: Card) -> bool:
    """The card is still played and discarded, but has no effect."""
    waiting = [each for each in ctx.state.stack if each.card is card and not each.negated]
    for pending in waiting:
        pending.negated = True
    return bool(waiting)


@predicate()
def is_played_for(ctx: Context, card: Card, deed: Deed) -> bool:
    """Whether the card does not stay in play, and its text can cause this action."""
    kind = ctx.state.spec.types.get(card.printed.type)
    abilities = (text.ability for text in card.base.texts)
    return bool(kind and not kind.stays) and any(
        isinstance(ability, Activated) and deed in ability.causes for ability in abilities
    )


@action(changes=0)
def apply_checks(ctx: Context) -> Asking[bool]:
    """Carry out the state checks now, so that the next step can ask what damage has destroyed."""
    yield from run_checks(ctx.state)
    return False
