"""Tells a journal what has changed between steps, whatever changed it."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..core.abilities import Layer
from ..core.concept import listed
from ..core.context import Context
from ..core.events import Cause, Event
from ..core.layers import Delayed, Lasting
from ..core.periods import REACH
from ..core.state import NOWHERE, Journal, State
from ..core.text_index import plan_of
from ..core.things import FACE_DOWN, Card, Player
from .appearances import Appearance, appearance, differences, untouched

_SEEN_ON_CARDS = frozenset(Layer) - {Layer.RULES}


class _Begun(NamedTuple):
    effect: Lasting | Delayed
    known_as: dict[str, Any] | None
    """What was public of it when it began. Its card may be hidden by the time that it ends."""


class Onlooker:
    """Stands before a journal, and adds events of its own. The game never sees those.

    All viewers share the events' numbers, so it tells only of cards that all can see.
    """

    def __init__(self, state: State, journal: Journal, sees_all: bool = False) -> None:
        self.state = state
        self.journal = journal
        self._sees_all = sees_all
        self._told: dict[Card | Player, Appearance] = {}
        self._effects: list[_Begun] = []
        self._cause: Cause | None = None
        """Of the last event since it last looked. A moment causes nothing by itself."""
        self._looked: tuple[int, int] | None = None

    def attach(self) -> None:
        self.state.journal = self.state.onlooker = self

    def append(self, event: Event) -> None:
        self._cause = None if event.kind == REACH else event.cause
        self.journal.append(event)

    def look(self) -> None:
        state, now = self.state, (self.state.changes, len(self.state.delayed))
        if now != self._looked:
            reads, state.reads = state.reads, None
            changes = self._compare()
            self._follow_effects(has_changes=bool(changes))
            for roles in changes:
                self._tell("change", roles)
            state.reads, self._looked = reads, now
        self._cause = None

    def _sees(self, thing: Card | Player) -> bool:
        if isinstance(thing, Player):
            return True
        is_open = thing.zone.seen_by == "all" and not thing.status.get(FACE_DOWN)
        return (is_open or self._sees_all) and thing.zone.name != NOWHERE

    def _tell(self, kind: str, roles: dict[str, Any]) -> None:
        cause = self._cause or Cause("rule", self.state.active)
        self.journal.append(Event(kind, Context(self.state, cause.player).because(cause), roles))

    def _follow_effects(self, has_changes: bool) -> None:
        """The cause of a new lasting effect is taken for that of the changes that come with it."""
        effects: list[Lasting | Delayed] = [*self.state.lasting, *self.state.delayed]
        alive, known = set(map(id, effects)), {id(each.effect) for each in self._effects}
        if alive == known:
            return
        for effect, known_as in self._effects:
            if known_as and isinstance(effect, Lasting) and id(effect) not in alive:
                self._tell("effect_ends", known_as)
        self._effects = [each for each in self._effects if id(each.effect) in alive]
        self._effects += [
            self._begin(each, has_changes) for each in effects if id(each) not in known
        ]

    def _begin(self, effect: Lasting | Delayed, has_changes: bool) -> _Begun:
        cause = effect.ctx.cause
        if not cause.text or (cause.source and not self._sees(cause.source)):
            return _Begun(effect, None)
        self._cause = cause
        if isinstance(effect, Delayed):
            self._tell("effect_waits", {})
        elif not (has_changes and _shows_at_once(effect)):
            named = listed(next(iter(effect.arguments.values()), []))
            things = [t for t in named if isinstance(t, Card | Player) and self._sees(t)]
            self._tell("effect_begins", {"things": things})
        name = cause.source.printed.name if cause.source else None
        return _Begun(effect, {"name": name, "keyword": cause.keyword, "text": cause.text})

    def _compare(self) -> list[dict[str, Any]]:
        """It reads the views that have been derived, and adds none to those that are kept."""
        state, told, edited = self.state, self._told, self.state.derived.edited
        others = (c for c in (*told, *edited) if type(c) is Card and not c.zone.in_play)
        away = {card: None for card in others if card in state.cards}  # Not a stand-in.
        # To go by their numbers would tell the order of a deck list.
        cards = state.in_play() + sorted(away, key=lambda card: card.arrived)
        things: list[Card | Player] = [*cards, *state.players]
        self._told, changes = {}, []
        for thing in filter(self._sees, things):
            old, new = told.get(thing), appearance(state, thing, edited.get(thing, thing.base))
            if self._looked is None:  # Of the first position, only what text does to it is news.
                numbers = thing.numbers if isinstance(thing, Player) else thing.base.numbers
                old = new._replace(view=thing.base, numbers=dict(numbers))
            elif old is None or old.life != new.life:
                assert isinstance(thing, Card)
                old = untouched(state, thing)
            if isinstance(thing, Player) or thing.zone.in_play or thing in edited:
                self._told[thing] = new
            changes += [{"thing": thing} | roles for roles in differences(old, new)]
        return changes


def _shows_at_once(effect: Lasting) -> bool:
    """Whether the changes to cards and players tell all that it does."""
    is_deferred = effect.duration.after or effect.duration.within
    return not is_deferred and plan_of(effect.apply).keys <= _SEEN_ON_CARDS
