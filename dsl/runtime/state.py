"""The whole of a match, as plain data."""

from __future__ import annotations

import random
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, Protocol

from .deriving import Derived, Lasting
from .periods import ANY_TIME, REACH, Period
from .spec import ZoneSpec
from .things import Area, Card, Player, Thing, View, Zone
from .timekeeping import TimeReads

if TYPE_CHECKING:
    from .events import Event
    from .flow import Task
    from .game import Game, Printed
    from .resolving import Pending
    from .spec import Spec
    from .triggers import Delayed

PLAYED = "(played)"
"""Where a card is between being played and resolving."""
NOWHERE = "(nowhere)"
"""Where tokens come from and go."""


class Journal(Protocol):
    def append(self, event: Event, /) -> None: ...


class State:
    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.random = random.Random(seed)
        self.players = [Player(seat, game.spec.numbers) for seat in (0, 1)]
        zones = game.spec.zones | {PLAYED: ZoneSpec(foreign=True), NOWHERE: ZoneSpec()}
        for player in self.players:
            player.opponent = self.players[1 - player.seat]
            player.zones = {name: Zone(name, player, spec) for name, spec in zones.items()}
        self.areas = {
            name: Area(name, [player.zones[name] for player in self.players])
            for name, spec in zones.items()
            if spec.shared
        }
        self.play_zones = [z for p in self.players for z in p.zones.values() if z.in_play]
        self.cards: list[Card] = []

        self.turn = 1
        self.active = self.players[0]
        self._periods: tuple[str, ...] = ()
        self._half: str | None = None
        self.reads: TimeReads | None = None
        """Notes each look at the time, while something that will be kept is worked out."""
        self.moment = ""
        """Where the game stands, as a scenario names it."""
        self.visits = 0
        """Goes up on each arrival at a moment."""
        self.result: str | None = None

        self.agenda: list[Task] = []
        """What happens next, last item first."""
        self.stack: list[Pending] = []
        self.triggered: list[Pending] = []
        self.lasting: list[Lasting] = []
        self.delayed: list[Delayed] = []
        self._history: list[Event] = []
        self.journal: Journal | None = None
        """Is handed every event as it happens, if someone is keeping them."""
        self.fresh: list[Event] = []
        """Events that triggers have not seen yet."""
        self.counts: dict[Hashable, int] = {}
        """Uses this turn."""
        self.data: dict[str, Any] = {}
        self.clock = 0
        self.depth = 0
        """How many actions are under way, one inside another."""
        self.checking = False
        self.undecided = 0
        """While both players act in turn, the result waits until the second has."""
        self.unprompted = 0
        """Triggers since a player last acted or the game moved on."""
        self._derived: Derived | None = None
        for mechanic in game.mechanics:
            mechanic.prepare(self)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_derived": None, "reads": None}

    def _look(self) -> None:
        if self.reads:
            self.reads.unknown_use = True

    @property
    def periods(self) -> tuple[str, ...]:
        """The turn, phase and step, outermost first."""
        self._look()
        return self._periods

    @periods.setter
    def periods(self, periods: tuple[str, ...]) -> None:
        self._periods = periods

    @property
    def half(self) -> str | None:
        self._look()
        return self._half

    @half.setter
    def half(self, half: str | None) -> None:
        self._half = half

    @property
    def history(self) -> list[Event]:
        """This turn's events."""
        self._look()
        return self._history

    @history.setter
    def history(self, events: list[Event]) -> None:
        self._history = events

    def events_of(self, kind: str) -> list[Event]:
        """This turn's events of one kind."""
        return [e for e in (self.history if kind == REACH else self._history) if e.kind == kind]

    def stamp(self) -> tuple[int, tuple[str, ...], int]:
        """The turn, periods and clock, for an event to keep."""
        return self.turn, self._periods, self.clock

    def is_now(self, period: Period) -> bool:
        now = (
            (period.name == ANY_TIME or period.name in self._periods)
            and period.whose in (None, self.active)
            and period.half in (None, self._half)
        )
        if self.reads:
            self.reads.answers.append((period, now))
        return now

    @property
    def spec(self) -> Spec:
        return self.game.spec

    def create(self, printed: Printed, zone: Zone, owner: Player | None = None) -> Card:
        card = Card(len(self.cards), printed, owner or zone.owner, zone)
        card.arrived = self.tick()
        self.cards.append(card)
        zone.cards.append(card)
        return card

    def in_play(self) -> list[Card]:
        return [card for zone in self.play_zones for card in zone.cards]

    def tick(self) -> int:
        """Note that something changed, and return a time for it."""
        self._derived = None
        self.clock += 1
        return self.clock

    def pass_time(self) -> int:
        """As `tick`, where nothing changed but the moment."""
        self.clock += 1
        if self._derived and not self._derived.reads.still_hold(self):
            self._derived = None
        return self.clock

    def count(self, key: Hashable, more: int = 1) -> None:
        self._derived = None
        self.counts[key] = self.counts.get(key, 0) + more

    def arrive(self, moment: str) -> None:
        self.moment = moment
        self.visits += 1
        self.unprompted = 0
        self.pass_time()

    def schedule(self, *tasks: Task) -> None:
        """Do these next, in this order."""
        self.agenda.extend(reversed(tasks))

    @property
    def derived(self) -> Derived:
        if self._derived is None:
            derived = self._derived = Derived(self)
            outer, self.reads = self.reads, derived.reads
            derived.compute()
            self.reads = outer
        return self._derived

    def view(self, thing: Thing) -> View:
        derived = self._derived or self.derived
        return derived.views.get(thing) or derived.view(thing)

    def numbers(self, thing: Thing, field: str) -> dict[str, int | None]:
        return self.derived.numbers(thing, field)
