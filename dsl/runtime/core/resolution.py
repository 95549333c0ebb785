"""Resolving an effect that was played or triggered."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress

from .abilities import Activated, Resolving, Triggered
from .actions import action
from .context import Context
from .declarations import can_declare, declare
from .events import Event
from .held_text import HeldText, report_applied
from .history import is_watched, report
from .layers import overlap_key
from .pending import Pending
from .questions import Asking, Effect, Fizzle, GameOver
from .state import State
from .targets import Aims, aim_at
from .things import Card
from .triggers import bind, first_of_each, is_once_each, player_key


class Resolution(Pending):
    """A pending effect that resolves by running its ability's body."""

    def is_feasible(self) -> bool:
        ability, ctx = self.ability, self.ctx
        if self.negated or not all(step.still_holds(ctx) for step in self.declared):
            return False
        if ctx.source and ctx.text and ctx.state.derived.bans("resolve_text"):
            if not resolve_text.allowed(ctx, HeldText.of(ctx.source, ctx.text)):
                return False
        return ability is None or can_happen(ctx, ability)

    def take_aim(self) -> None:
        """What it has declared becomes its target, once."""
        if self.declared and not self.has_aimed:
            self.has_aimed = True
            aim_at(self.ctx, self.targets())

    def resolve(self) -> Asking[bool]:
        """Carry it out, whole or not at all. Returns whether it resolved."""
        ability, ctx = self.ability, self.ctx
        if not self.is_feasible():
            return False
        if isinstance(ability, Triggered) and is_once_each(ctx, ability):
            events = first_of_each(ctx.state, ability, ctx.extra["events"], overlap_key(ctx))
            if not events:
                return False
            bind(ctx, ability, events)
        elif ability and not ability.stacks:
            if ctx.state.counts.get(overlap_key(ctx)):
                return False
            ctx.state.count(overlap_key(ctx))
        if ability and "resolves" in ability.notes:
            life = ctx.known.get(ctx.source, ctx.source.life) if ctx.source else 0
            key: Hashable = ("resolved", ctx.source, life, ability, ctx.text and ctx.text.copy)
            if "for each player" in ability.notes:
                key = ("resolved", player_key(ctx, ability))
            if ctx.state.counts.get(key, 0) >= ability.notes["resolves"]:
                return False
            ctx.state.count(key)
        for releases in ctx.state.game.hooks("releases") if type(ability) is Triggered else ():
            if not (yield from releases(ctx)):
                return False
        ctx.let_go(only_in_play=True)
        census = ctx.state.census
        mark = census.mark() if census else (0, 0, 0)
        try:
            yield from self._run(ability)
        finally:  # Also if it ends the game.
            if census and ability:
                census.resolved(ctx, ability, mark)
        return True

    def _run(self, ability: Resolving | None) -> Effect:
        ctx = self.ctx
        if ability and ctx.source:
            yield from self._carry_out(ability, ctx.source)
        elif ability:
            with suppress(Fizzle):
                yield from ability.body(ctx) or ()

    def _carry_out(self, ability: Resolving, source: Card) -> Effect:
        """A card's effect, with the events that other text can see of it."""
        ctx, state = self.ctx, self.ctx.state
        self.take_aim()
        watched = is_watched(state, "apply_text")
        aims = ctx.extra["aims"] = Aims(ctx, self.targets())
        with suppress(Fizzle):
            yield from ability.body(ctx) or ()
        ctx.extra.pop("aims", None)
        aims.finish()
        if ctx.text is None:
            return
        own, used = ability is ctx.text.ability, isinstance(ability, Activated)
        if own:  # Not a payment that goes with it.
            report_applied(ctx, watched)
        if ctx.text.keyword or (used and type(self) is Resolution):
            yield from resolve_text(ctx, HeldText.of(source, ctx.text), own and used)
        elif used:
            roles = {"text": HeldText.of(source, ctx.text), "played": True}
            report(state, Event("resolve_text", ctx, roles), is_watched(state, "resolve_text"))


def can_happen(ctx: Context, ability: Resolving) -> bool:
    if ability.condition and not ability.condition(ctx):
        return False
    if ability.possible and ctx.state.spec.options.get("all_or_nothing"):
        return ability.possible(ctx)
    return True


MAX_UNPROMPTED = 500
"""This many triggers and checks with no player acting are a mandatory loop: a draw."""


def spend(state: State, weight: int = 1) -> None:
    state.unprompted += weight
    if state.unprompted > MAX_UNPROMPTED:
        state.result = "draw"
        raise GameOver


def prepare(pending: Pending) -> Asking[bool]:
    """Settle a trigger's X and targets. False if it cannot be done."""
    ctx, ability = pending.ctx, pending.ability
    assert ability is not None
    if not can_declare(ctx, ability.declares, lambda ctx: can_happen(ctx, ability)):
        for key in pending.counted:  # An offer that was never made can be made later.
            ctx.state.count(key, -1)
        return False
    yield from declare(ctx, ability.declares, lambda ctx: can_happen(ctx, ability))
    ctx.seal()
    pending.take_aim()
    return True


@action(event_only=True)
def resolve_text(ctx: Context, text: HeldText, played: bool | None = None) -> None:
    """The effect of a keyword, or of a line that a player used or played, has resolved."""
