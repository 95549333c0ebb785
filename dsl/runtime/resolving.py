"""Effects between being played or triggered and resolving."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from contextlib import suppress

from .abilities import Activated, Resolving, Triggered
from .actions import report
from .aiming import Aims, aim_at
from .context import Context
from .declaring import Declaration, Target
from .events import Event
from .layering import overlap_key
from .questions import Asking, Effect, Fizzle
from .things import EFFECT, Card, Player, Thing
from .triggers import bind, first_of_each, is_once_each, is_watched


class Pending(Thing):
    """An effect that has not resolved yet. Other effects can read, alter and negate it."""

    def __init__(self, ctx: Context, ability: Resolving | None) -> None:
        self.ctx = ctx
        self.ability = ability
        self.declared: Sequence[Declaration] = ability.declares if ability else ()
        self.negated = False
        self.has_aimed = False
        self.counted: list[Hashable] = []
        """The turn's counts that playing it added to. Negating the play takes them back."""
        self.number = ctx.state.pass_time() if isinstance(ability, Triggered) else ctx.state.tick(0)

    @property
    def side(self) -> Player:
        return self.ctx.you

    @property
    def key(self) -> str:
        return f"{EFFECT}{self.number}"

    @property
    def card(self) -> Card | None:
        return self.ctx.source

    def is_feasible(self) -> bool:
        ability, ctx = self.ability, self.ctx
        if self.negated or not all(step.still_holds(ctx) for step in self.declared):
            return False
        if ctx.source and ctx.text and ctx.state.derived.bans("resolve_text"):
            from .words.held_text import HeldText, resolve_text

            if not resolve_text.allowed(ctx, HeldText.of(ctx.source, ctx.text)):
                return False
        return ability is None or can_happen(ctx, ability)

    def targets(self) -> list[Thing]:
        """Those that were declared."""
        steps = (s for s in self.declared if isinstance(s, Target) and s.topic == "target")
        return [thing for step in steps for thing in getattr(self.ctx.the, step.name)]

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
        from .words.held_text import HeldText, report_applied, resolve_text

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
        if ctx.text.keyword or (used and type(self) is Pending):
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
