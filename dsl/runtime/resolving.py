"""Effects between being played or triggered and resolving."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from contextlib import suppress

from .abilities import Activated, Resolving, Triggered
from .actions import record
from .concepts import unique
from .context import Context
from .declaring import Declaration, Target
from .deriving import overlap_key
from .events import Event
from .questions import Asking, Fizzle
from .things import Card, Player, Thing
from .triggers import is_watched


class Pending(Thing):
    """An effect that has not resolved yet. Other effects can read, alter and negate it."""

    def __init__(self, ctx: Context, ability: Resolving | None) -> None:
        self.ctx = ctx
        self.ability = ability
        self.declared: Sequence[Declaration] = ability.declares if ability else ()
        self.negated = False
        self.counted: list[Hashable] = []
        """The turn's counts that playing it added to. Negating the play takes them back."""
        self.number = ctx.state.pass_time() if isinstance(ability, Triggered) else ctx.state.tick(0)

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
        if ctx.source and ctx.text and ctx.state.derived.bans("resolve_text"):
            from .words.held_text import HeldText, resolve_text

            if not resolve_text.allowed(ctx, HeldText.of(ctx.source, ctx.text)):
                return False
        return ability is None or can_happen(ctx, ability)

    def aimed_at(self, kind: str) -> list[Event]:
        """An event for each of its declared targets."""
        steps = (s for s in self.declared if isinstance(s, Target) and s.topic == "target")
        things = (thing for step in steps for thing in getattr(self.ctx.the, step.name))
        return [Event(kind, self.ctx, {"subject": thing}) for thing in things]

    def _swept(self) -> list[Event]:
        """全ての makes targets of its things too, as it resolves."""
        ctx = self.ctx
        aimed, named = ctx.extra.pop("aimed"), vars(ctx.the).values()
        things = unique(t for found in aimed if any(found is each for each in named) for t in found)
        return [Event(k, ctx, {"subject": t}) for k in ("target", "resolve_on") for t in things]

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
            watched = is_watched(ctx.state, "target") or is_watched(ctx.state, "resolve_on")
            hit = self.aimed_at("resolve_on") if watched else []
            if watched:
                ctx.extra["aimed"] = []
            with suppress(Fizzle):
                yield from ability.body(ctx) or ()
            for event in [*hit, *self._swept()] if watched else ():
                record(ctx.state, event)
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
