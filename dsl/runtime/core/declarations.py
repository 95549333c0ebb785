"""What is settled when an ability is played: X and targets. And choices made later."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Any

from .abilities import Activated, Test
from .concept import listed
from .context import Context
from .events import Event
from .history import stops
from .pending import Declaration
from .questions import Alternative, Asking, Effect, Question, ask_one
from .targets import aim_at
from .things import Player, Thing

MAX_X = 30
"""The highest X on offer where neither text nor cost sets a limit."""

Amount = int | Callable[[Context], int] | None


@dataclass(frozen=True)
class Fixed(Declaration):
    """A number that the text defines, read once, on play."""

    name: str
    read: Callable[[Context], int]

    def choices(self, ctx: Context) -> Iterator[int]:
        yield max(self.read(ctx), 0)

    def ask(self, ctx: Context, works: Callable[[Any], bool]) -> Asking[int]:
        yield from ()
        return next(self.choices(ctx))


@dataclass(frozen=True)
class Provided(Declaration):
    """A step of the effect that must be allowed, with the targets so far, for it to be played."""

    test: Test
    name: str = "provided"

    def choices(self, ctx: Context) -> Iterator[bool]:
        return iter([True] if self.test(ctx) else [])

    def ask(self, ctx: Context, works: Callable[[Any], bool]) -> Asking[bool]:
        yield from ()
        return True


@dataclass(frozen=True)
class PickNumber(Declaration):
    name: str
    least: Amount = 1
    most: Amount = MAX_X

    def choices(self, ctx: Context) -> Iterator[int]:
        return iter(range(_amount(ctx, self.least) or 0, (_amount(ctx, self.most) or 0) + 1))

    def ask(self, ctx: Context, works: Callable[[Any], bool]) -> Asking[int]:
        options = list(filter(works, self.choices(ctx)))
        return (yield from ask_one(ctx.actor, "number", options, ctx.source))


@dataclass(frozen=True)
class Target(Declaration):
    name: str
    candidates: Callable[[Context], list[Any]]
    least: Amount = 1
    most: Amount = 1
    """None for any number."""
    topic: str = "target"

    def _range(self, ctx: Context, found: int) -> tuple[int, int]:
        most = _amount(ctx, self.most)
        return _amount(ctx, self.least) or 0, found if most is None else min(most, found)

    def choices(self, ctx: Context) -> Iterator[list[Any]]:
        if self.least == self.most == 1 and "aims" not in ctx.extra:  # The first will often do.
            for each in _unbanned(ctx, self.candidates(ctx)):
                yield [each]
            return
        found = targetable(ctx, self.candidates(ctx))
        least, most = self._range(ctx, len(found))
        if least == 0:
            yield []
        if most >= max(least, 1):
            yield from map(list, combinations(found, max(least, 1)))

    def ask(self, ctx: Context, works: Callable[[Any], bool]) -> Asking[list[Any]]:
        found = [each for each in targetable(ctx, self.candidates(ctx)) if works([each])]
        least, most = self._range(ctx, len(found))
        accepts = works if most > 1 else None
        least = least or int(not works([]))
        question = Question(ctx.actor, self.topic, found, least, most, ctx.source, accepts)
        return (yield _from_text(ctx, question))

    def still_holds(self, ctx: Context) -> bool:
        found = targetable(ctx, self.candidates(ctx))
        return all(each in found and not ctx.has_lost(each) for each in getattr(ctx.the, self.name))


def _amount(ctx: Context, amount: Amount) -> int | None:
    return max(amount(ctx), 0) if callable(amount) else amount


def target_key(ctx: Context, thing: Thing) -> Hashable:
    """Counts this turn's uses of one card's text on one thing."""
    lives = [getattr(each, "life", 0) for each in (ctx.source, thing)]
    return ("targeted", ctx.source, ctx.text, thing, *lives)


def _unbanned(ctx: Context, things: Any) -> Iterable[Any]:
    if ctx.text and "new targets" in ctx.text.ability.notes and ctx.source not in ctx.known:
        things = [each for each in listed(things) if target_key(ctx, each) not in ctx.state.counts]
    if not (ctx.source and (bans := ctx.state.derived.bans("target"))):
        return listed(things)
    return (e for e in listed(things) if not stops(bans, Event("target", ctx, {"subject": e})))


def targetable(ctx: Context, things: Any) -> list[Any]:
    found = list(_unbanned(ctx, things))
    if "aims" in ctx.extra:
        ctx.extra["aims"].found(found)
    return found


def can_declare(ctx: Context, steps: Sequence[Declaration], test: Test) -> bool:
    """Whether there is any way to settle the steps so that the test passes."""
    if not steps:
        return test(ctx)
    step = steps[0]
    for choice in step.choices(ctx):
        if isinstance(step, Target) and len(choice) > 1:
            # Each must do on its own, so counting those that do spares trying every combination.
            found = targetable(ctx, step.candidates(ctx))
            fitting = (each for each in found if _works(ctx, steps, test, [each]))
            return len(list(islice(fitting, len(choice)))) == len(choice)
        if _works(ctx, steps, test, choice):
            return True
    return False


def _works(ctx: Context, steps: Sequence[Declaration], test: Test, choice: Any) -> bool:
    step = steps[0]
    setattr(ctx.the, step.name, choice)
    if isinstance(step, Target) and len(choice) > 1:
        # Each must do on its own: an action counts as possible if it fits any one subject.
        return all(_works(ctx, steps, test, [each]) for each in choice)
    return can_declare(ctx, steps[1:], test)


def declare(ctx: Context, steps: Sequence[Declaration], test: Test) -> Effect:
    """Ask for each step, offering only what can be completed."""
    for index, step in enumerate(steps):

        def works(choice: Any, rest: Sequence[Declaration] = steps[index:]) -> bool:
            return _works(ctx, rest, test, choice)

        setattr(ctx.the, step.name, (yield from step.ask(ctx, works)))


def choose(
    ctx: Context,
    options: list[Thing],
    least: int = 1,
    most: int | None = 1,
    strict: bool = True,
    shows: bool = False,
    targets: bool = False,
    by: Player | None = None,
) -> Asking[list[Any]]:
    """A choice made as the effect resolves. Without `enough` options, nothing is chosen."""
    least = max(least, 0)
    if strict and not enough(ctx, options, least):
        return []
    most = len(options) if most is None else max(min(most, len(options)), 0)
    least = min(least, most)
    question = Question(by or ctx.actor, "choose", options, least, most, ctx.source, shows=shows)
    chosen: list[Any] = yield _from_text(ctx, question)
    if targets and ctx.source:
        aim_at(ctx, chosen)
        if "aims" in ctx.extra:
            ctx.extra["aims"].picked(chosen)
    return chosen


def enough(ctx: Context, options: list[Thing], least: int = 1) -> bool:
    """Whether a choice can be made. Unless effects are all or nothing, fewer will do."""
    if len(options) >= least:
        return True
    rule_action = ctx.source is None and ctx.text and isinstance(ctx.text.ability, Activated)
    return not (rule_action or ctx.state.spec.options.get("all_or_nothing"))


def can_supply(options: list[Thing], least: int) -> bool:
    """Whether a cost can be paid in full."""
    return len(options) >= least


def at_random(ctx: Context, options: list[Thing], count: int) -> list[Thing]:
    return ctx.state.random.sample(options, max(min(count, len(options)), 0))


def how_many(ctx: Context, least: int, most: int) -> Asking[int]:
    options = list(range(least, max(least, most) + 1))
    return (yield from ask_one(ctx.actor, "number", options, ctx.source))


def may(ctx: Context) -> Asking[bool]:
    answer = yield _from_text(ctx, Question(ctx.actor, "may", [True, False], source=ctx.source))
    return bool(answer[0])


def _from_text(ctx: Context, question: Question) -> Question:
    question.text = ctx.text.ability.printed if ctx.text else ""
    return question


def which(ctx: Context, *options: tuple[bool, tuple[str, ...]]) -> Asking[int]:
    """The number of the alternative that the player takes, among those that are possible."""
    offered = [Alternative(n, words) for n, (can, words) in enumerate(options, 1) if can]
    if not offered:
        return 0
    return (yield from ask_one(ctx.actor, "choose", offered, ctx.source)).number
