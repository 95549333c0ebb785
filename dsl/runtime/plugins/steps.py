"""What hand-written code reads, asks and does. Each goes the way that compiled text goes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

from cardlang.diagnostics.messages import tr

from ..concepts.places import End
from ..core import changes, declarations
from ..core.abilities import Keyword
from ..core.concept import Concept
from ..core.context import Context
from ..core.events import Event, fits
from ..core.periods import TURN, Duration, Moment, Period
from ..core.questions import Asking
from ..core.things import Card, Player, Thing, View, Zone
from .guard import check_lasting, step

T = TypeVar("T")
Cards = Card | list[Card]

THIS_TURN = Duration(Moment("end", Period(TURN)))
FOREVER = Duration(turns=None)


def _known(name: str, names: Any) -> str:
    if name not in names:
        raise ValueError(tr("this game has no {name}", name=name))
    return name


def call(ctx: Context, concept: str, *args: Any, **named: Any) -> Any:
    """Any concept of the game, by the name that lexicon rows use. An action needs `yield from`."""
    concepts = ctx.state.game.concepts
    found: Concept = concepts[_known(concept, concepts)]
    if found.kind == "value":
        return found.function(*args, **named)
    if found.kind == "change":
        check_lasting(ctx, concept, named.get("lasts"))
    result = found(ctx, *args, **named)  # type: ignore[operator]
    return step(ctx, concept, result) if found.kind == "action" else result


# Reading


def in_play(ctx: Context, kind: str | None = None, side: Player | None = None) -> list[Card]:
    """The cards in play: of one type, if it is given, and that one player controls."""
    state = ctx.state
    kinds = (_known(kind, state.spec.types),) if kind else ()
    cards = state.derived.of_types(kinds) if kinds else state.in_play()
    return [card for card in cards if side in (None, card.controller)]


def zone(ctx: Context, player: Player, name: str) -> Zone:
    """By the game's name for it, or by a role such as `deck`, `hand` or `discard`."""
    return player.zones[_known(ctx.state.spec.roles.get(name, name), player.zones)]


def has_keyword(ctx: Context, card: Card, keyword: str) -> bool:
    return Keyword(_known(keyword, ctx.state.game.keywords)).holds(ctx, card)


def about_this(ctx: Context, event: Event) -> bool:
    """Whether an event happens to the card that has the ability."""
    return fits(event.subject, ctx.this)


def reached(edge: Literal["start", "end"], period: str = TURN) -> Callable[[Context, Event], bool]:
    """A test of `reach` events, for an edge of the turn, or of a phase or step."""

    def test(ctx: Context, event: Event) -> bool:
        periods = {name for each in ctx.state.game.mechanics for name in each.periods()}
        moment = Moment(_known(edge, ("start", "end")), Period(_known(period, {TURN, *periods})))
        return moment.covers(event.subject)

    return test


# Asking


def may(ctx: Context) -> Asking[bool]:
    return step(ctx, "may", declarations.may(ctx))


def choose(
    ctx: Context,
    options: Sequence[T],
    least: int = 1,
    most: int | None = 1,
    *,
    by: Player | None = None,
    shows: bool = False,
) -> Asking[list[T]]:
    """Among cards, players, numbers or words. With `shows`, hidden cards are seen: a search."""
    listed: list[Any] = list(options)
    return step(ctx, "choose", declarations.choose(ctx, listed, least, most, shows=shows, by=by))


# Acting. Each gives the things that it happened to.


def _act(ctx: Context, concept: str, *args: Any) -> Asking[list[Any]]:
    steps: Asking[list[Any]] = call(ctx, concept, *args)
    return steps


def draw(ctx: Context, count: int = 1) -> Asking[list[Card]]:
    return _act(ctx, "draw", count)


def move(
    ctx: Context, cards: Cards, to: Zone, edge: Literal["top", "bottom"] | None = None
) -> Asking[list[Card]]:
    return _act(ctx, "move", cards, End(to, _known(edge, ("top", "bottom"))) if edge else to)


def destroy(ctx: Context, cards: Cards) -> Asking[list[Card]]:
    return _act(ctx, "destroy", cards)


def discard(ctx: Context, cards: Cards) -> Asking[list[Card]]:
    return _act(ctx, "discard", cards)


def deal_damage(ctx: Context, targets: Thing | Sequence[Thing], amount: int) -> Asking[list[Thing]]:
    things = targets if isinstance(targets, Thing) else list(targets)
    return _act(ctx, "deal_damage", things, call(ctx, "Damage", amount))


def set_state(
    ctx: Context, cards: Cards, name: str, value: str | bool = True
) -> Asking[list[Card]]:
    """One of the pack's `states`."""
    return _act(ctx, "turn", cards, call(ctx, "Status", _known(name, ctx.state.spec.states), value))


# Changing: in continuous text, or for as long as it `lasts`.


def gain_stats(ctx: Context, cards: Cards, *amounts: int, lasts: Duration | None = None) -> None:
    """One amount for each of the pack's `stats`."""
    call(ctx, "gain_stats", cards, call(ctx, "Stats", *amounts), lasts=lasts)


def gain_keyword(
    ctx: Context, cards: Cards, keyword: str, x: int | None = None, *, lasts: Duration | None = None
) -> None:
    call(ctx, "gain_text", cards, Keyword(_known(keyword, ctx.state.game.keywords), x), lasts=lasts)


def forbid(ctx: Context, kind: str, when: Callable[[Context, Event], bool]) -> None:
    """In continuous text: such events do not happen."""
    _known(kind, ctx.state.game.concepts)
    _check_continuous(ctx, "forbid")
    changes.forbid(ctx, kind, when)


def edit(ctx: Context, thing: Thing) -> View:
    """In a `change`: the view to write to."""
    _check_continuous(ctx, "edit")
    return ctx.state.derived.edit(thing)


def _check_continuous(ctx: Context, name: str) -> None:
    if ctx.state.derived.stage is None:
        raise ValueError(tr("{name} works only in continuous text", name=name))
