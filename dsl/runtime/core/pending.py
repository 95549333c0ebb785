"""Effects between being played or triggered and resolving."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

from .abilities import Resolving, Triggered
from .context import Context
from .questions import Asking, Effect
from .things import EFFECT, Card, Player, Thing


class Declaration:
    name: str

    def choices(self, ctx: Context) -> Iterator[Any]:
        """Every value that it could take, most likely to work first."""
        raise NotImplementedError

    def ask(self, ctx: Context, works: Callable[[Any], bool]) -> Asking[Any]:
        raise NotImplementedError

    def still_holds(self, ctx: Context) -> bool:
        return True

    def fulfil(self, ctx: Context) -> Effect:
        """What must be done about it, just before a played card enters play."""
        yield from ()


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
        raise NotImplementedError

    def targets(self) -> list[Thing]:
        """Those that were declared."""
        steps = (s for s in self.declared if getattr(s, "topic", None) == "target")
        return [thing for step in steps for thing in getattr(self.ctx.the, step.name)]

    def take_aim(self) -> None:
        raise NotImplementedError

    def resolve(self) -> Asking[bool]:
        raise NotImplementedError
