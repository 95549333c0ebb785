"""What follows events: triggers, delayed effects, state checks and the game's result."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress
from operator import attrgetter
from typing import TYPE_CHECKING

from .abilities import REWRITE_OF, Check, EventTest, Resolving, Text, Triggered
from .cache import Kept
from .concept import listed, unique
from .context import Context
from .events import Event
from .layers import Delayed
from .moments import listeners
from .periods import REACH, Duration
from .questions import Asking, Effect, Fizzle, GameOver
from .text_index import TRIGGERS
from .things import Card, Player, Thing

if TYPE_CHECKING:
    from .pending import Pending
    from .state import State


_CONDITIONS = (TRIGGERS, "come_true")
_kind, _subject = attrgetter("kind"), attrgetter("subject")
_QUIET = ("no check applies", "no instant check applies")
_OUTLIVED = frozenset({"target", "apply_text", "resolve_text"})
INSTANT_WEIGHT = 10
"""Instant triggers nest, so a loop of them must be called a draw sooner than one of others."""


def later(ctx: Context, ability: Triggered, lasts: Duration | None = None) -> bool:
    """Wait for the ability's event: this turn, unless the text says longer."""
    state = ctx.state
    lasts = lasts.from_now(state) if lasts else Duration()
    state.delayed.append(Delayed(ability, ctx.fork().seal(), lasts, state.turn))
    return True


def players_for(
    ctx: Context, players: list[Player], test: EventTest, event: Event | None = None
) -> list[Player]:
    """The players for whom an event fits, reading the text as each one's own."""
    event = event or ctx.extra["events"][0]
    return [player for player in ctx.acting(players, as_user=True) if test(ctx, event)]


def use_key(source: Card | None, text: Text) -> Hashable:
    ability = text.ability.notes.get(REWRITE_OF, text.ability)
    return ("used", source, source.life if source else 0, ability, text.copy)


def player_key(ctx: Context, ability: Resolving) -> Hashable:
    return ("used by", ctx.you, ability.printed)


def after_events(state: State) -> Effect:
    """Called when a batch of simultaneous events is complete."""
    _collect(state)
    if not (state.is_calm or is_quiet(state, instant_only=True)):
        yield from run_checks(state, instant_only=True)
    if not state.checking:
        _decide(state)
        if state.triggered:
            if state.spec.options.get("immediate_triggers"):
                yield from resolve_in_order_of_entry(state)
            else:
                yield from _resolve_instant(state)


def resolve_in_order_of_entry(state: State) -> Effect:
    """Rules go first. Each resolves whole, and what it sets off nests inside it."""
    from .resolution import prepare, spend

    ready, state.triggered = sorted(state.triggered, key=_entry), []
    state.nesting += 1
    try:
        for pending in ready:
            spend(state, state.nesting)
            if (yield from prepare(pending)):
                yield from pending.resolve()
    finally:
        state.nesting -= 1


def _entry(pending: Pending) -> int:
    card = pending.card
    return -1 if card is None else (pending.ctx.recall(card) or card).arrived


def _resolve_instant(state: State) -> Effect:
    """Each resolves whole, in the order of their texts, and what it sets off nests inside it."""
    ready = [p for p in state.triggered if isinstance(p.ability, Triggered) and p.ability.instant]
    if not ready:
        return
    from .resolution import prepare, spend

    state.triggered = [each for each in state.triggered if each not in ready]
    for pending in ready:
        spend(state, INSTANT_WEIGHT)
        if (yield from prepare(pending)):
            yield from pending.resolve()


def _decide(state: State) -> None:
    one, two = state.players[0].outcome, state.players[1].outcome
    if (one or two) and not state.undecided:
        first = one == "won" or (two == "lost" and one is None)
        second = two == "won" or (one == "lost" and two is None)
        state.result = "draw" if first == second else "p1" if first else "p2"
        raise GameOver


def _collect(state: State) -> None:
    if not state.is_calm:
        watch_conditions(state)
    events, state.fresh = state.fresh, []
    if not events:
        return
    derived = state._derived or state.derived
    watching: list[tuple[Card | None, Text]] = []
    if len(events) == 1 and events[0].kind == REACH:
        moment = events[0].subject
        watching = listeners(state, moment.edge, moment.period.name)
    else:
        for kind in dict.fromkeys(map(_kind, events)):
            if (TRIGGERS, kind) in derived.keys:
                subjects = list(map(_subject, events))
                for source, text, _ in derived.held((TRIGGERS, kind)):
                    if not text.ability.own or source in subjects:
                        watching.append((source, text))
    for event in events:  # A card that has just left play still sees what left with it.
        if event.kind == "leave":
            texts = event.subject.past.view.texts
            watching += [(event.subject, t) for t in texts if isinstance(t.ability, Triggered)]
        elif event.kind in _OUTLIVED:
            watching += _gone(event)
    since = min([event.clock for event in events]) if watching else 0
    for source, text in unique(watching) if len(watching) > 1 else watching:
        assert isinstance(text.ability, Triggered)
        ctx = Context(state, _user(state, source, events), source, text)
        ctx.since = since
        past = ctx.recall(source) if source else None
        if past:
            ctx = Context(state, past.controller, source, text)
            ctx.since = since
        ctx.extra["watching"] = True
        is_blind = past and state.spec.options.get("witnesses_are_others")
        seen = [each for each in events if each.subject is source] if is_blind else events
        _trigger(ctx, text.ability, seen, use_key(source, text))
    for delayed in state.delayed and list(state.delayed):
        if not delayed.duration.applies(state, delayed.turn):
            continue
        if _trigger(delayed.ctx, delayed.ability, events, None) and not delayed.ability.repeatable:
            state.delayed.remove(delayed)


def _gone(event: Event) -> list[tuple[Card, Text]]:
    """The text that waited for an event about its own card, which the same effect took away."""
    card = event.subject if event.kind == "target" else event.subject.card
    if type(card) is not Card or card.past is None or card.zone.in_play:
        return []
    if event.kind == "target" and card.past.clock < event.clock:
        return []
    return [(card, text) for text in card.past.view.texts if _watches(text, event.kind)]


def _user(state: State, source: Card | None, events: list[Event]) -> Player:
    """A card that is played onto an enemy's arrives as its player's, whoever then controls it."""
    for event in events:
        if event.subject is source and event.kind == "enter" and event.played:
            return event.actor
    return source.controller if source else state.active


def watch_conditions(state: State) -> None:
    """Trigger text whose condition holds now, and did not when it was last looked at."""
    derived = state._derived or state.derived
    if _CONDITIONS not in derived.keys and not state.data.get("conditions"):
        return
    if _CONDITIONS in derived.kept:
        return
    outer, kept, clock = state.reads, Kept(), state.clock
    state.reads = kept
    before, now = state.data.get("conditions", {}), {}
    for source, text, aspects in derived.held(_CONDITIONS):
        kept.aspects |= aspects
        assert isinstance(text.ability, Triggered)
        ctx = Context(state, source.controller if source else state.active, source, text)
        event, key = Event("come_true", ctx, {}), use_key(source, text)
        now[key] = text.ability.on[event.kind](ctx, event)
        now[key] = now[key] and (not text.ability.requires or text.ability.requires(ctx))
        if now[key] and not before.get(key, "at once" not in text.ability.notes):
            _trigger(ctx, text.ability, [event], key)
    state.data["conditions"], state.reads = now, outer
    if state.clock == clock:
        derived.keep(_CONDITIONS, kept)


def _watches(text: Text, kind: str) -> bool:
    return isinstance(text.ability, Triggered) and kind in text.ability.on


def _trigger(ctx: Context, ability: Triggered, events: list[Event], key: Hashable) -> bool:
    state, tests = ctx.state, ability.on
    if ability.requires and not ability.requires(ctx):
        return False
    seen = [e for e in events if e.kind in tests and tests[e.kind](ctx, e)]
    if not seen:
        return False
    from .resolution import Resolution

    limit = ability.limit
    if is_once_each(ctx, ability):
        seen = first_of_each(state, ability, seen, key)
    elif limit is None and ctx.source and not ability.repeatable:
        limit = 1 if state.spec.options.get("triggers_once_a_turn") else None
    for batch in [[event] for event in seen] if ability.singly or not seen else [seen]:
        if key and limit is not None and state.counts.get(key, 0) >= limit:
            break
        if ability.player_limit is not None:
            if state.counts.get(player_key(ctx, ability), 0) >= ability.player_limit:
                break
            state.count(player_key(ctx, ability))
        own = ctx.fork()
        own.extra = {}
        for event in batch:  # It follows a card through the very move that it waited for.
            if isinstance(event.subject, Card) and own.known.get(event.subject) == event.life:
                del own.known[event.subject]
        bind(own, ability, batch)
        pending = Resolution(own.seal(), ability)
        if key:  # No derived value reads this count, so they all stand.
            state.counts[key] = state.counts.get(key, 0) + 1
            if "at once" in ability.notes:
                pending.counted.append(key)
        state.triggered.append(pending)
    return True


def bind(ctx: Context, ability: Triggered, events: list[Event]) -> None:
    """Let a trigger's text refer to these events and their things."""
    ctx.extra["events"] = events
    for name, roles in ability.binds.items():
        named = (i for e in events for role in roles.split() for i in listed(getattr(e, role)))
        setattr(ctx.the, name, unique(item for item in named if item is not None))


def is_once_each(ctx: Context, ability: Triggered) -> bool:
    """A keyword's trigger that does not stack applies once a turn to each thing that it names."""
    return not ability.stacks and bool(ability.binds and ctx.text and ctx.text.keyword)


def first_of_each(
    state: State, ability: Triggered, events: list[Event], key: Hashable
) -> list[Event]:
    """The events about things that are new under this key. They are new no longer."""
    fresh = []
    roles = [role for each in ability.binds.values() for role in each.split()]
    for event in events:
        named = (item for role in roles for item in listed(getattr(event, role)))
        about = (key, *(item.key for item in named if isinstance(item, Thing)))
        if about not in state.counts:
            state.counts[about] = 1
            fresh.append(event)
    return fresh


def is_quiet(state: State, instant_only: bool = False) -> bool:
    """Whether checks and reviews found nothing to do, and nothing that they read has changed."""
    derived = state._derived
    return derived is not None and _QUIET[instant_only] in derived.kept and not state.onlooker


def run_checks(state: State, instant_only: bool = False) -> Asking[bool]:
    """Carry out every state check that applies. Returns whether any changed something."""
    for review in state.game.hooks("review"):
        review(state)
    if state.onlooker:
        state.onlooker.look()
    if state.checking:
        return False
    state.checking = True
    before, began = len(state._history), state.clock
    quiet, changes = Kept(state.game.reviewed), state.changes
    try:
        derived = state.derived
        for key, source, text, aspects in derived.working.checks(instant_only):
            if key in derived.kept:
                quiet.rests_on(derived.kept[key])
                continue
            check = text.ability
            assert type(check) is Check
            kept, clock = Kept(aspects), state.clock
            state.reads = kept
            ctx = Context(state, source.controller if source else state.active, source, text)
            if (
                (not check.requires or check.requires(ctx))
                and (not check.condition or check.condition(ctx))
                and (not check.possible or check.possible(ctx))
            ):
                mark = state.census.mark() if state.census else None
                with suppress(Fizzle):
                    yield from check.body(ctx) or ()
                if state.census and mark:
                    state.census.resolved(ctx, check, mark)
            if state.reads is kept and state.clock == clock:
                derived.keep(key, kept)
                quiet.rests_on(kept)
            else:
                state.changes += 1  # It must be tried again, even if it was declined.
            state.reads = None
            derived = state.derived
        if state.changes == changes:
            for each in {True, instant_only}:
                derived.keep(_QUIET[each], quiet)
    finally:
        state.checking, state.reads = False, None
    _decide(state)
    return len(state._history) != before and state.clock != began
