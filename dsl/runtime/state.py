"""The whole of a match, as plain data."""

from __future__ import annotations

import random
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, Protocol

from .deriving import Derived, Lasting
from .spec import ZoneSpec
from .things import Area, Card, Player, Thing, View, Zone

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
        self.periods: tuple[str, ...] = ()
        self.half: str | None = None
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
        self.history: list[Event] = []
        """This turn's events."""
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
        self.unprompted = 0
        """Triggers since a player last acted or the game moved on."""
        self._derived: Derived | None = None
        for mechanic in game.mechanics:
            mechanic.prepare(self)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_derived": None}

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

    def count(self, key: Hashable, more: int = 1) -> None:
        self.counts[key] = self.counts.get(key, 0) + more

    def arrive(self, moment: str) -> None:
        self.moment = moment
        self.visits += 1
        self.unprompted = 0
        self.tick()

    def schedule(self, *tasks: Task) -> None:
        """Do these next, in this order."""
        self.agenda.extend(reversed(tasks))

    @property
    def derived(self) -> Derived:
        if self._derived is None:
            self._derived = Derived(self)
            self._derived.compute()
        return self._derived

    def view(self, thing: Thing) -> View:
        return self.derived.view(thing)

    def numbers(self, thing: Thing, field: str) -> dict[str, int | None]:
        return self.derived.numbers(thing, field)
