"""Marks, bans and replacements: what continuous effects say, worked out when it is asked for."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from .abilities import Body, EventTest, Layer
from .cache import PILES, Kept
from .context import Context
from .layers import Layering, Running
from .text_index import OWN, WATCHES, index_of
from .things import Card, Thing

NO_MARKS: Mapping[str, Any] = {}
_RULES, _first = Layer.RULES, itemgetter(0)


@dataclass(slots=True)
class Watch:
    """A ban on events, or with a body a replacement of them."""

    ctx: Context
    test: EventTest
    body: Body | None = None
    cancels: bool = True
    binds: tuple[tuple[str, str], ...] = ()


Watches = tuple[list[Watch], list[Watch]]
"""Bans and replacements, oldest first."""
_UNWATCHED: Watches = ([], [])


class Derived(Layering):
    """The views of one position, and all that has been worked out from them."""

    def mark(self, thing: Thing) -> dict[str, Any]:
        """A thing's marks in the topic being worked out. Values are replaced, never mutated."""
        marks: dict[str, Any] = self.made.setdefault(thing, {})
        return marks

    def _work_out(self, key: Hashable, stage: Hashable, made: Any, effects: list[Running]) -> Kept:
        """Run effects for one stage. One that asks for its own stage gets what is there so far."""
        state, kept = self.state, Kept()
        outer = state.reads, self.layer, self.stage, self.made, self.now
        self.kept[key], kept.value = kept, made
        state.reads, self.stage, self.made = kept, stage, made
        self.layer = _RULES if self.is_done else self.layer
        try:
            self._run(effects, kept)
        finally:
            state.reads, self.layer, self.stage, self.made, self.now = outer
            del self.kept[key]
        return kept

    def marked(self, topic: str) -> Mapping[Thing, Mapping[str, Any]]:
        """As `marks`, for everything in play that has some."""
        key = (OWN, topic)
        if key not in self.keys:
            kept = self._shared(topic)
        elif (found := self.kept.get(key)) is not None:
            kept = found
        else:
            kept = Kept()
            kept.value = dict(self._shared(topic).value)
            kept.rests_on(self._shared(topic))
            for card, _, _ in self.held(key):
                assert card is not None
                own = self._own(topic, card) or self._shared(topic)
                kept.value[card] = own.value.get(card, NO_MARKS)
                kept.rests_on(own)
            self.keep(key, kept)
        if self.state.reads:
            self.state.reads.rests_on(kept)
        table: Mapping[Thing, Mapping[str, Any]] = kept.value
        return table

    def marks(self, topic: str, thing: Thing) -> Mapping[str, Any]:
        """What continuous effects tell a mechanic about a thing."""
        kept = self._own(topic, thing)
        if kept is None:
            if topic not in self.keys:
                return NO_MARKS
            kept = self.kept.get(topic) or self._shared(topic)
        if self.state.reads:
            self.state.reads.rests_on(kept)
        marks: Mapping[str, Any] = kept.value.get(thing, NO_MARKS)
        return marks

    def _shared(self, topic: str) -> Kept:
        kept = self.kept.get(topic)
        if kept is None:
            kept = self._work_out(topic, topic, {}, self._effects(topic))
            self.keep(topic, kept)
        return kept

    def _own_effects(self, key: Hashable, thing: Thing) -> list[Running] | None:
        """Those that concern only their own card, and so run only when it is asked about."""
        state = self.state
        view = state.views[thing]
        if not view.texts or type(thing) is not Card:
            return None
        index, away = index_of(view), 0 if thing.zone.in_play else PILES
        own = (index.away if away else index.home).under.get((OWN, key))
        if own is None or state.cards[thing.number] is not thing:
            return None
        return [self._running(thing, text, aspects | away) for text, aspects in own]

    def _own(self, topic: str, thing: Thing) -> Kept | None:
        view = self.state.views[thing]
        if not view.texts or topic not in index_of(view).own:
            return None
        kept = self.kept.get((topic, thing))
        if kept is None and (effects := self._own_effects(topic, thing)):
            shared = self._shared(topic) if topic in self.keys else None
            if shared and thing in shared.value:  # They take their turns among the others.
                effects = sorted(self._effects(topic) + effects, key=_first)
            kept = self._work_out((topic, thing), topic, {}, effects)
            if shared:
                kept.rests_on(shared)
            self.keep((topic, thing), kept)
        return kept

    def own_bans(self, kind: str, card: Card) -> list[Watch]:
        """The bans that a card's text puts on the card itself. `watches` leaves them out."""
        stage, view = (WATCHES, kind), self.state.views[card]
        if not (view.texts and stage in index_of(view).own and self.is_done):
            return []
        effects = self._own_effects(stage, card) or []
        kept = self._work_out((stage, card), stage, ([], []), effects)
        if self.state.reads:
            self.state.reads.rests_on(kept)
        bans: list[Watch] = kept.value[0]
        return bans

    def watches(self, kind: str) -> Watches:
        key, state = (WATCHES, kind), self.state
        if key not in self.keys or not self.is_done:
            return _UNWATCHED
        kept = self.kept.get(key)
        if kept is None:
            tests = state.game.standing_bans.get(key, ())
            bans = [Watch(Context(state, state.active), test) for test in tests]
            kept = self._work_out(key, key, (bans, []), self._effects(key))
            self.keep(key, kept)
        if state.reads:
            state.reads.rests_on(kept)
        found: Watches = kept.value
        return found

    def bans(self, kind: str) -> list[Watch]:
        return self.watches(kind)[0]

    def keep(self, key: Hashable, kept: Kept) -> None:
        if self.is_done:
            self.kept[key] = kept
            self.state.note_kept(kept)
