"""What one use of an ability knows: its source, its player, and what its text has named."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .abilities import Activated
from .cache import PILES, STATUS
from .concept import listed
from .corrections import Correction
from .events import Cause, Event
from .things import Card, Past, Player, Thing, View, Zone

if TYPE_CHECKING:
    from .abilities import Text
    from .state import State


_LIKENESS = -2
"""The life of a card that only stands in for one that is lost."""


class _Unset:
    def __get__(self, the: object, owner: object) -> Any:
        return []


class Referents:
    """`ctx.the.unit`, `ctx.the.X`. A keyword's arguments, and a play's picks, may be absent."""

    X = A = B = host = cell = _Unset()

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


class Context:
    """Plain data, so pending and lasting effects are copied with the match."""

    __slots__ = (
        *("_cause", "_user", "actor", "event", "extra", "former_self", "known", "since"),
        *("source", "state", "text", "the", "you"),
    )

    def __init__(
        self, state: State, you: Player, source: Card | None = None, text: Text | None = None
    ) -> None:
        self.state = state
        self.you = you
        self.actor = you
        """Who carries the effect out and makes its choices."""
        self.source = source
        self.former_self: Card | None = None
        """Stands for the source, once `let_go` has parted it from the card."""
        self.text = text
        self.the = Referents()
        self.since = state.clock
        self.known: dict[Card, int] = {}
        self.event: Event | None = None
        """The event that is being replaced or amended."""
        self.extra: dict[str, Any] = {}
        """What mechanics and other effects have noted about this use."""
        self._user = you
        self._cause: Cause | None = None
        if text and text.keyword and text.keyword.arguments:
            self.the.__dict__.update(text.keyword.arguments)

    @property
    def cause(self) -> Cause:
        """Made when first needed: most contexts only test something."""
        if self._cause is None:
            source, text = self.source, self.text
            kind = "effect" if source else "rule"
            if text is None:
                self._cause = Cause(kind, self._user, source)
            else:
                name, ability = text.keyword.name if text.keyword else None, text.ability
                parts = (
                    kind,
                    self._user,
                    source,
                    name,
                    ability.printed,
                    False,
                    None,
                    ability.notes,
                )
                self._cause = tuple.__new__(Cause, parts)
        return self._cause

    @cause.setter
    def cause(self, cause: Cause) -> None:
        self._cause = cause

    @property
    def this(self) -> list[Card]:
        return [self.former_self or self.source] if self.source else []

    @property
    def opponent(self) -> Player:
        return self.you.opponent

    def fork(self) -> Context:
        """A context that starts out knowing the same, and goes its own way."""
        other = self._sharing()
        other.the = Referents()
        other.the.__dict__ = self.the.__dict__.copy()
        other.known = self.known.copy()
        return other

    def _sharing(self) -> Context:
        other = object.__new__(Context)
        other._take(self)
        return other

    def _take(self, other: Context) -> None:
        self.state, self.you, self.actor = other.state, other.you, other.actor
        self.source, self.text, self.the = other.source, other.text, other.the
        self.since, self.known, self.event = other.since, other.known, other.event
        self.extra, self._user, self._cause = other.extra, other._user, other._cause
        self.former_self = other.former_self

    def acting(self, players: Player | list[Player], as_user: bool = False) -> Iterator[Player]:
        """Let each player act in turn, the turn's player first. As user, they are `you` too."""
        actor, you = self.actor, self.you
        players = listed(players)
        if (together := len(players) > 1) and (players[2:] or players[0] is not self.state.active):
            players = sorted(players, key=lambda each: each is not self.state.active)
        self.state.undecided += together
        try:
            for player in players:
                self.actor, self.you = player, player if as_user else you
                yield player
        finally:
            self.actor, self.you = actor, you
            self.state.undecided -= together

    def because(self, cause: Cause | None = None, **changes: Any) -> Context:
        other = self._sharing()
        other._cause = (cause or self.cause)._replace(**changes)
        return other

    def seal(self) -> Context:
        """From now on, a card named so far that changes zone is lost to this effect."""
        for named in (self.source, *vars(self.the).values()):
            for thing in listed(named):
                if isinstance(thing, Card):
                    self.known.setdefault(thing, thing.life)
        return self

    def has_lost(self, thing: object) -> bool:
        return isinstance(thing, Card) and self.known.get(thing, thing.life) != thing.life

    def let_go(self, more: dict[str, Any] | None = None, only_in_play: bool = False) -> None:
        """Give each lost card's place in the text's names to a likeness, which stays lost.

        The card itself is then a newcomer: it is no longer that card, but fits descriptions.
        """
        if Correction.A_MOVED_CARD_IS_A_NEWCOMER in self.state.game.uncorrected:
            return
        for card in [c for c, life in self.known.items() if c.life not in (life, _LIKENESS)]:
            if only_in_play and not card.zone.in_play:
                continue
            likeness = copy.copy(card)
            likeness.life, self.known[likeness] = _LIKENESS, self.known.pop(card)
            for names in (vars(self.the), more or {}):
                for name in [name for name, named in names.items() if card in listed(named)]:
                    names[name] = [likeness if c is card else c for c in listed(names[name])]
            if card is self.source:
                self.former_self = likeness

    def recall(self, thing: Thing) -> Past | None:
        """A card's last-known state, if it has left play since this effect arose."""
        if thing.past and isinstance(thing, Card) and not thing.zone.in_play:
            return thing.past if thing.past.clock >= self.since else None
        return None

    def view(self, thing: Thing) -> View:
        if thing.past and (past := self.recall(thing)):
            return past.view
        return self.state.views[thing]

    def number(self, thing: Thing, field: str, signed: bool = False) -> int | None:
        """A current number, never below 0 unless `signed`. `*` reads 0; None is no such field."""
        if parts := self.state.spec.sums.get(field):
            found = [n for part in parts if (n := self.number(thing, part)) is not None]
            return sum(found) if found else None
        state, past = self.state, thing.past and self.recall(thing)
        view = past.view if past else state.views[thing]
        numbers = view.numbers if past else state.numbers(thing, field)
        if view.marks and self.cause.keyword and state.derived.layer is None:
            numbers = numbers | view.marks.get(f"to {self.cause.keyword}", {})
        if self.text and (said := self.text.ability.notes.get("reads as")):
            if field == said[1] and said[0] in view.types:
                return int(said[2])
        if field not in numbers:
            return None
        number = numbers[field]
        if field == state.game.worn and number and isinstance(thing, Card):
            if state.reads:
                state.reads.aspects |= STATUS
            number -= self.status(thing, "damage") or 0
        return number if number and (signed or number > 0) else 0

    def contents(self, zone: Zone) -> list[Card]:
        """A zone's cards, less the one that is being declared from it: that has as good as left."""
        if self.state.reads and not zone.in_play:
            self.state.reads.aspects |= PILES
        source, ability = self.source, self.text.ability if self.text else None
        if source is None or source.zone is not zone or zone.in_play or source in self.known:
            return zone.cards
        if ability is None or (isinstance(ability, Activated) and not ability.anywhere):
            return [card for card in zone.cards if card is not source]
        return zone.cards

    def zone_of(self, card: Card) -> Zone:
        past = card.past and self.recall(card)
        return past.zone if past else card.zone

    def host_of(self, card: Card) -> Card | None:
        past = card.past and self.recall(card)
        return past.host if past else card.host

    def status(self, card: Card, name: str) -> Any:
        past = card.past and self.recall(card)
        status = past.status if past else card.status
        if name in status:
            return status[name]
        spec = self.state.spec.states.get(name)
        return spec.default if spec else None

    def role(self, name: str, player: Player | None = None) -> Zone:
        """A player's `deck`, `hand` and so on. The acting player's by default."""
        return (player or self.actor).zones[self.state.spec.roles[name]]
