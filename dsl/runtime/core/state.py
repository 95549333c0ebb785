"""The whole of a match, as plain data."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from .abilities import Ability
from .cache import ANYTHING, BOARD, FACES, NUMBERS, RECORDS, TIME, Kept
from .chance import Chance
from .context import Context
from .copies import Memo, duplicate
from .derived import NO_MARKS, Derived
from .events import Event
from .layers import Lasting
from .periods import ANY_TIME, REACH, Moment, Period
from .spec import ZoneSpec
from .text_index import Roster, index_of
from .things import Area, Card, Player, Thing, View, Zone
from .working_text import WorkingText

if TYPE_CHECKING:
    from .game import Game
    from .layers import Delayed
    from .pending import Pending
    from .printed import Printed
    from .windows import Task

T = TypeVar("T")
PLAYED = "(played)"
"""Where a card is between being played and resolving."""
NOWHERE = "(nowhere)"
"""Where tokens come from and go."""


class Journal(Protocol):
    def append(self, event: Event, /) -> None: ...


class Onlooker(Protocol):
    def look(self) -> None:
        """Called between steps, and only where the views are derived in any case."""


class Census(Protocol):
    """Is told when text takes effect."""

    counts: Any

    def mark(self) -> Any: ...
    def resolved(self, ctx: Context, ability: Ability, mark: Any) -> None: ...
    def applied(self, ctx: Context) -> None: ...


class Views(dict[Thing, View]):
    """Each thing's current view, derived when one is first missed."""

    def __init__(self, state: State) -> None:
        self.state = state

    def __missing__(self, thing: Thing) -> View:
        derived = self.state.derived
        if thing in self:
            return self[thing]
        if type(thing) is not Player:
            return self.setdefault(thing, thing.base)
        if not derived.is_done:
            return derived.edit(thing)
        if reads := self.state.reads:  # No effect changes this player, so nothing is kept.
            reads.aspects |= NUMBERS
        return View(numbers=dict(thing.numbers))


class State:
    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.spec = game.spec
        self.random = Chance(seed)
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
        self._borrowed: tuple[int, Memo] | None = None
        self.journal: Journal | None = None
        """Is handed every event as it happens, if someone is keeping them."""
        self.onlooker: Onlooker | None = None
        self.census: Census | None = None
        self.fresh: list[Event] = []
        """Events that triggers have not seen yet."""
        self.counts: dict[Hashable, int] = {}
        """Uses this turn."""
        self.data: dict[str, Any] = {}
        self.clock = 0
        self.depth = 0
        """How many actions are under way, one inside another."""
        self.nesting = 0
        """How many immediate triggers are resolving, one inside another."""
        self.checking = False
        self.undecided = 0
        """While both players act in turn, the result waits until the second has."""
        self.unprompted = 0
        """Triggers since a player last acted or the game moved on."""
        self.changes = 0
        """Goes up with every change but the passing of time."""
        self.changing = RECORDS
        """The aspects that the actions under way may have touched, without a tick yet."""
        self._forget()
        for mechanic in game.mechanics:
            mechanic.prepare(self)

    def _forget(self) -> None:
        self.views = Views(self)
        self.view: Callable[[Thing], View] = self.views.__getitem__
        self.reads: Kept | None = None
        """Notes what is looked at, while something that will be kept is worked out."""
        self.is_calm = False
        """The state checks have found nothing to do, and nothing has changed since."""
        self._derived: Derived | None = None
        self._roaming: dict[Card, Roster] | None = None
        self._moments: dict[Hashable, tuple[Context, dict[str, Any]]] = {}
        self.candidates: dict[Hashable, Any] = {}
        """Offers that are the same whatever the position."""
        self.working: dict[Hashable, WorkingText] = {}
        self._watched = 0
        """Includes every aspect that something kept has read."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | dict.fromkeys(
            ("views", "view", "reads", "_derived", "_roaming", "_moments", "candidates", "working")
        )

    def __setstate__(self, fields: dict[str, Any]) -> None:
        for name, each in fields.items():
            setattr(self, name, each)
        self._forget()

    def _look(self) -> None:
        if self.reads:
            self.reads.aspects |= TIME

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
        return self._own_history()

    @history.setter
    def history(self, events: list[Event]) -> None:
        self._history, self._borrowed = events, None

    def borrow_history(self, original: State, memo: Memo) -> None:
        """For a copy that is dropped before its original changes: copy events only when read."""
        self._history, self._borrowed = original._history.copy(), (len(original._history), memo)

    def _own_history(self) -> list[Event]:
        if self._borrowed:
            (count, memo), self._borrowed = self._borrowed, None
            self._history[:count] = [duplicate(each, memo) for each in self._history[:count]]
        return self._history

    def go_to(self, periods: tuple[str, ...], half: str) -> None:
        self._periods, self._half = periods, half

    def moment_event(self, edge: str, name: str) -> Event:
        """The event of reaching this moment now."""
        key = (edge, name, self.active)
        if key not in self._moments:
            moment = Moment(edge, Period(name, self.active))
            self._moments[key] = Context(self, self.active), {"moment": moment}
        return Event(REACH, *self._moments[key])

    def events_of(self, kind: str) -> list[Event]:
        """This turn's events of one kind."""
        found = [e for e in (self.history if kind == REACH else self._history) if e.kind == kind]
        if found and self._borrowed:
            return [each for each in self._own_history() if each.kind == kind]
        return found

    def is_now(self, period: Period) -> bool:
        now = (
            (period.name == ANY_TIME or period.name in self._periods)
            and period.whose in (None, self.active)
            and period.half in (None, self._half)
        )
        if self.reads:
            self.reads.periods += ((period, now),)
        return now

    def create(self, printed: Printed, zone: Zone, owner: Player | None = None) -> Card:
        card = Card(len(self.cards), printed, owner or zone.owner, zone)
        roaming, card.arrived = self._roaming, self.tick()
        if not (card.base.texts and index_of(card.base).away.is_shared):
            self._roaming = roaming
        self.cards.append(card)
        zone.cards.append(card)
        return card

    def in_play(self) -> list[Card]:
        cards: list[Card] = []
        for zone in self.play_zones:
            cards += zone.cards
        return cards

    def roaming(self) -> dict[Card, Roster]:
        """The cards whose text can matter to others from outside play."""
        if self._roaming is None:
            rosters = ((card, index_of(card.base).away) for card in self.cards if card.base.texts)
            self._roaming = {card: roster for card, roster in rosters if roster.is_shared}
        return self._roaming

    def tick(self, aspects: int = ANYTHING) -> int:
        """Note that something changed, and return a time for it."""
        self.touch(aspects)
        self.clock += 1
        return self.clock

    def touch(self, aspects: int) -> None:
        """Drop what was read from these aspects."""
        aspects |= self.changing
        self.is_calm = False
        self.changes += 1
        if aspects & FACES:
            self._roaming = None
        if aspects & self._watched and (derived := self._derived):
            if aspects & derived.reads.aspects:
                self._drop_views()
                return
            watched = derived.reads.aspects
            for key, kept in list(derived.kept.items()):
                if kept.aspects & aspects:
                    del derived.kept[key]
                else:
                    watched |= kept.aspects
            self._watched = watched | self._watched & TIME

    def _drop_views(self) -> None:
        self._derived, self._watched, self.is_calm = None, 0, False
        self.views.clear()
        self.changes += 1

    def note_kept(self, kept: Kept) -> None:
        self._watched |= kept.aspects | TIME if kept.periods else kept.aspects

    def pass_time(self) -> int:
        """As `tick`, where nothing changed but the moment."""
        self.clock += 1
        if self._watched & TIME and (derived := self._derived):
            if self._is_stale(derived.reads):
                self._drop_views()
                return self.clock
            for key in [key for key, kept in derived.kept.items() if self._is_stale(kept)]:
                del derived.kept[key]
                self.is_calm = False
        return self.clock

    def _is_stale(self, kept: Kept) -> bool:
        if not kept.periods:
            return kept.aspects >= TIME
        return kept.aspects >= TIME or any(self.is_now(each) != was for each, was in kept.periods)

    def count(self, key: Hashable, more: int = 1) -> None:
        self.touch(RECORDS)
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
        return self._derived or self._derive()

    def _derive(self) -> Derived:
        derived = self._derived = Derived(self)
        outer, self.reads = self.reads, derived.reads
        derived.reads.aspects = BOARD | FACES
        derived.compute()
        self.reads = outer
        self.note_kept(derived.reads)
        return derived

    def kept(self, key: Hashable, make: Callable[[State, Player], T], player: Player) -> T:
        """What `make` gave last time, unless something that it told `reads` of has changed."""
        derived = self._derived or self._derive()
        kept = derived.kept.get(key)
        if kept is None:
            kept = self.reads = Kept()
            kept.value = make(self, player)
            self.reads = None
            derived.keep(key, kept)
        value: T = kept.value
        return value

    def numbers(self, thing: Thing, field: str) -> dict[str, int | None]:
        numbers = self.views[thing].numbers
        derived = self._derived
        return numbers if derived is None or derived.is_done else derived.numbers(thing, field)

    def marks(self, topic: str, thing: Thing) -> Mapping[str, Any]:
        """What continuous effects tell a mechanic about a thing."""
        derived = self._derived or self._derive()
        if topic not in derived.keys:
            view = self.views[thing]
            if not view.texts or topic not in index_of(view).own:
                return NO_MARKS
        return derived.marks(topic, thing)
