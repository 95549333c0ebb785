"""Recording events, and whether a ban stops one or a trigger waits for it."""

from __future__ import annotations

from .abilities import Continuous
from .cache import ANYTHING
from .context import Context
from .derived import Watch
from .events import PREVENTION, Event
from .periods import REACH
from .state import State
from .text_index import SELF_BANNED, TRIGGERS


def is_watched(state: State, kind: str) -> bool:
    """Whether any trigger waits for events of this kind."""
    if (TRIGGERS, kind) in state.derived.keys:
        return True
    return bool(state.delayed) and any(kind in each.ability.on for each in state.delayed)


def record(state: State, event: Event, changes: int = 0, told: bool = True) -> None:
    """`changes` is the aspects that were touched, with no tick of their own."""
    if event.kind == REACH:
        state.pass_time()
    else:
        state.tick(changes)
    state._history.append(event)
    state.fresh.append(event)
    if told and state.journal is not None:
        state.journal.append(event)
    for observe in state.game.observers(event.kind):
        observe(state, event)


def report(state: State, event: Event, watched: bool) -> None:
    """As `record`. One that no trigger waits for takes no time, but text can look back on it.

    Players are told of neither, since the trigger may be on a hidden card.
    """
    if watched:
        record(state, event, told=False)
    else:
        state._history.append(event)
        state.touch(0)


def is_banned(state: State, event: Event) -> bool:
    bans = state.derived.watches(event.kind)[0]
    return is_stopped(state, event, bans)


def is_stopped(state: State, event: Event, bans: list[Watch]) -> bool:
    if event.kind in SELF_BANNED:
        bans = bans + state.derived.own_bans(event.kind, event.subject)
    return bool(bans) and stops(bans, event)


def stops(bans: list[Watch], event: Event) -> bool:
    """Whether one of these bans, of which there are some, applies."""
    if event.cause.unstoppable:
        return False
    if reads := bans[0].ctx.state.reads:
        reads.aspects |= ANYTHING
    for ban in bans:
        ctx = ban.ctx
        if not (ctx.known and ctx.has_lost(event.subject)) and ban.test(ctx, event):
            if can_prevent(ctx, event):
                count_applied(ctx)
                return True
    return False


def count_applied(ctx: Context) -> None:
    if ctx.state.census and ctx.text and type(ctx.text.ability) is Continuous:
        ctx.state.census.applied(ctx)


def can_prevent(ctx: Context, event: Event) -> bool:
    """Whether this text can stop or lessen an event. The game's own rules always can.

    A card's own play, and what follows from damage that it has dealt, are not its effect.
    """
    source, cause = event.cause.source, event.cause
    if ctx.source is None or source is None or cause.kind != "effect" or cause.damage:
        return True
    if source in (event.subject, getattr(event.subject, "card", None)):
        return True
    test = ctx.state.marks(PREVENTION, source).get(PREVENTION)
    return test is None or bool(test(ctx))
