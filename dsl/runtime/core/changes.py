"""Continuous effects: changes to views, bans and replacements."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from .abilities import Body, Continuous, EventTest, Layer
from .cache import BOARD
from .concept import Concept, listed
from .context import Context
from .derived import Watch
from .layers import Delayed, Lasting
from .periods import LAPSED, ONCE, TURN, Duration, Once
from .state import State
from .text_index import WATCHES


class Change(Concept):
    """Edits its subject's view. Called bare from continuous text, or with how long it `lasts`."""

    kind = "change"

    def __init__(self, function: Callable[..., None], layer: Layer, traits: dict[str, Any]) -> None:
        super().__init__(function, traits)
        self.layer = layer
        self.topic: str | None = traits.get("topic")
        """It only marks things for a mechanic, which asks for this topic when it needs to."""
        watched = traits.get("forbids")
        self.stage: Hashable = (WATCHES, watched) if watched else self.topic or layer

    def __call__(
        self, ctx: Context, *args: Any, lasts: Duration | None = None, **named: Any
    ) -> list[Any]:
        if lasts is None:
            derived = ctx.state._derived or ctx.state.derived
            if derived.stage != self.stage or (args and args[0] == [] and not self._lists[0]):
                return []
            if not (named or ctx.known or self.takes_many):
                first, rest = args[0], args[1:]
                if not rest or list not in map(type, rest):
                    for subject in first if type(first) is list else (first,):
                        derived.effects_made += 1
                        self.function(ctx, subject, *rest)
                    return []
        rows = self.spread(args, named)
        if ctx.known:
            rows = [row for row in rows if not ctx.has_lost(row[self.roles[0]])]
        if lasts is None:
            ctx.state.derived.effects_made += len(rows)
            for row in rows:
                self.function(ctx, **row)
            return []
        subjects = [row[self.roles[0]] for row in rows]
        if rows:
            given = dict(zip(self.roles, args, strict=False), **named)
            given[self.roles[0]] = vars(ctx.the)["subjects"] = subjects
            _last(ctx, self, given, lasts)
        return subjects

    def possible(self, ctx: Context, subjects: Any) -> bool:
        return any(not ctx.has_lost(subject) for subject in listed(subjects))


def change(layer: Layer, **traits: Any) -> Callable[[Callable[..., None]], Change]:
    return lambda function: Change(function, layer, traits)


def _last(
    ctx: Context,
    apply: Callable[..., Any],
    arguments: dict[str, Any],
    lasts: Duration,
) -> None:
    state = ctx.state
    own = ctx.fork().seal()
    own.event, lasts = None, lasts.from_now(state)
    began = state.tick(BOARD)
    if isinstance(lasts, Once):
        own.extra = own.extra | {ONCE: began}
    state.lasting.append(Lasting(apply, arguments, own, lasts, began, state.turn))
    for review in state.game.hooks("review"):
        review(state)


def keep_applying(ctx: Context, apply: Continuous, lasts: Duration) -> bool:
    """Apply continuous text for a while."""
    _last(ctx, apply, {}, lasts)
    return True


def forbid(ctx: Context, kind: str, test: EventTest) -> None:
    derived = ctx.state.derived
    if derived.stage == (WATCHES, kind):
        derived.effects_made += 1
        derived.made[0].append(Watch(ctx.fork(), test))


def intercept(
    ctx: Context,
    kind: str,
    test: EventTest,
    body: Body,
    instead: bool,
    binds: Mapping[str, str] | None = None,
) -> None:
    """Run `body` just before such an event: in its place, or to amend it."""
    derived = ctx.state.derived
    if derived.stage == (WATCHES, kind):
        watch = Watch(ctx.fork(), test, body, instead, tuple((binds or {}).items()))
        derived.effects_made += 1
        derived.made[1].append(watch)


def expire(state: State, edge: str, name: str) -> None:
    """End the lasting and delayed effects whose time is up at this edge of a period."""
    turn_over = name == TURN and edge == "end"
    ended: list[Lasting | Delayed] = []
    effects: list[Lasting | Delayed] = [*state.lasting, *state.delayed]
    for each in effects:
        until, turns = each.duration.until, each.duration.turns
        if until and until.edge == edge and until.period.name == name:
            just_begun = (edge, name, each.turn) == ("start", TURN, state.turn)
            if until.period.whose in (None, state.active) and not just_begun:
                ended.append(each)
        if turn_over and turns is not None and state.turn >= each.turn + turns - 1:
            ended.append(each)
    before = len(state.lasting)
    if ended:
        _end(state, ended)
    if len(state.lasting) == before:
        state.pass_time()
    else:
        state.tick(BOARD)


def expire_with_cards(state: State) -> None:
    """End the effects that lasted until a card left play."""
    effects: list[Lasting | Delayed] = [*state.lasting, *state.delayed]
    if ended := [each for each in effects if each.duration.is_over()]:
        _end(state, ended)


def _end(state: State, ended: list[Lasting | Delayed]) -> None:
    gone = set(map(id, ended))
    for each in state.lasting:
        if each.afterwards and id(each) in gone:
            state.data.setdefault(LAPSED, []).append(each)
    state.lasting = [each for each in state.lasting if id(each) not in gone]
    state.delayed = [each for each in state.delayed if id(each) not in gone]
