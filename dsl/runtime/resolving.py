"""Effects between being played or triggered and resolving."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from contextlib import suppress

from .abilities import Activated, Resolving, Triggered
from .context import Context
from .declaring import Declaration
from .deriving import overlap_key
from .questions import Asking, Fizzle
from .things import Card, Player, Thing


class Pending(Thing):
    """An effect that has not resolved yet. Other effects can read, alter and negate it."""

    def __init__(self, ctx: Context, ability: Resolving | None) -> None:
        self.ctx = ctx
        self.ability = ability
        self.declared: Sequence[Declaration] = ability.declares if ability else ()
        self.negated = False
        self.counted: list[Hashable] = []
        """The turn's counts that playing it added to. Negating the play takes them back."""
        self.number = ctx.state.pass_time() if isinstance(ability, Triggered) else ctx.state.tick()

    @property
    def side(self) -> Player:
        return self.ctx.you

    @property
    def key(self) -> str:
        return f"effect {self.number}"

    @property
    def card(self) -> Card | None:
        return self.ctx.source

    def is_feasible(self) -> bool:
        ability, ctx = self.ability, self.ctx
        if self.negated or not all(step.still_holds(ctx) for step in self.declared):
            return False
        if ctx.source and ctx.text and "resolve_text" in ctx.state.derived.bans:
            from .words.held_text import HeldText, resolve_text

            if not resolve_text.allowed(ctx, HeldText.of(ctx.source, ctx.text)):
                return False
        return ability is None or can_happen(ctx, ability)

    def resolve(self) -> Asking[bool]:
        """Carry it out, whole or not at all. Returns whether it resolved."""
        ability, ctx = self.ability, self.ctx
        if not self.is_feasible():
            return False
        if ability and not ability.stacks:
            if ctx.state.counts.get(overlap_key(ctx)):
                return False
            ctx.state.count(overlap_key(ctx))
        if ability:
            with suppress(Fizzle):
                yield from ability.body(ctx) or ()
            used = type(self) is Pending and isinstance(ability, Activated)
            if ctx.source and ctx.text and (used or ctx.text.keyword):
                from .words.held_text import HeldText, resolve_text

                yield from resolve_text(ctx, HeldText.of(ctx.source, ctx.text))
        return True


def can_happen(ctx: Context, ability: Resolving) -> bool:
    if ability.condition and not ability.condition(ctx):
        return False
    if ability.possible and ctx.state.spec.options.get("all_or_nothing"):
        return ability.possible(ctx)
    return True
