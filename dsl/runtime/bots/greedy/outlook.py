"""A position as one player sees it, and what it and its cards are worth to them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from ...core.context import Context
from ...core.events import Event
from ...core.game import Game
from ...core.periods import REACH
from ...core.state import State
from ...core.things import Card, Player, View
from ...match.sight import Sight
from .stakes import Meter, Stakes
from .tactics import tactics_of

WIN = 1000.0
IN_PLAY = 2.0
"""A card in play, before its stats and text."""
STAT = 0.5
TEXT = 0.5
"""Each of a card's first three abilities."""
SPELL = 3.5
"""A card that resolves and leaves, until it has been tried."""
VITAL = 30.0
"""More, for a card that its player cannot lose."""
IN_HAND = 1.3
FULL_HAND = 6
"""Cards beyond so many count half."""
NUMBER = 0.25
"""A point of a player's number that neither wins nor loses."""
MARKED = 0.3
"""Less, for each state of a card that is not the default."""


class Knowledge:
    """What follows from a pack alone."""

    def __init__(self, game: Game) -> None:
        spec = game.spec
        self.stakes = Stakes(game)
        self.tactics = tactics_of(game)
        staked = {stake.meter for stake in self.stakes.stakes}
        self.numbers = {n: NUMBER for n in spec.numbers if Meter("number", n) not in staked}
        self.zones = {
            name: IN_HAND
            for name, zone in spec.zones.items()
            if zone.seen_by == "owner" and not zone.in_play
        }
        for each in self.tactics:
            self.numbers |= {n: w for n, w in each.numbers().items() if n in self.numbers}
            self.zones |= {name: share * IN_HAND for name, share in each.zones().items()}


knowledge_of = lru_cache(maxsize=16)(Knowledge)


class Outlook:
    """Of a card that it does not see, only the place may be read."""

    def __init__(self, state: State, me: Player, spells: Mapping[str, float] | None = None) -> None:
        self.state = state
        self.me = me
        self.spells = spells or {}
        """By id, the most that playing a card has gained in the player's trials so far."""
        self.known = knowledge_of(state.game)
        self.tactics = self.known.tactics
        self.shown: Iterable[Card] = ()
        """Hidden cards that the player is being shown."""
        self._sight = Sight(state, 0)

    def sees(self, card: Card) -> bool:
        return self._sight.sees(self.me, card) or card in self.shown

    @cached_property
    def hidden(self) -> list[Card]:
        """As they are when this is first asked, which is once for all of a decision's trials."""
        return [card for card in self.state.cards if not self.sees(card)]

    def just_seen(self) -> list[Card]:
        """The cards that the effect under way has shown, as its events told the player."""
        seen = []
        for event in reversed(self.state.history):
            if event.kind in (REACH, "shuffle", "play", "use"):
                break
            if event.kind == "reveal" or (event.kind == "look_at" and event.actor is self.me):
                seen += [event.subject] if event.life == event.subject.life else []
        return seen

    def permits(self, player: Player, kind: str, **roles: Any) -> bool:
        """Whether no rule or card in sight bans such an event."""
        event = Event(kind, Context(self.state, player), roles)
        return not any(
            (ban.ctx.source is None or self.sees(ban.ctx.source))
            and not ban.ctx.has_lost(event.subject)
            and ban.test(ban.ctx, event)
            for ban in self.state.derived.bans(kind)
        )

    def number(self, card: Card, field: str) -> int:
        return max(self.state.view(card).numbers.get(field) or 0, 0) if self.sees(card) else 0

    def hand(self) -> list[Card]:
        name = self.state.spec.roles.get("hand")
        return [card for card in self.me.zones[name].cards if self.sees(card)] if name else []

    def cost(self, card: Card) -> int:
        """How far a player must have built up to play it."""
        return max((each.cost(self, card) for each in self.tactics), default=0)

    def is_source(self, card: Card) -> bool:
        """Whether it is what other cards are paid for with."""
        return any(each.is_source(self, card) for each in self.tactics)

    def worth(self, card: Card) -> float:
        """To its controller: as it is if it is in play, or else as it would be."""
        if not self.sees(card):
            return IN_PLAY
        if card.status.get("destroyed"):
            return 0.0
        worth = self._printed(card, self.state.view(card))
        if card.status and card.zone.in_play:
            worth += VITAL * self.known.stakes.is_vital(card)
            states = self.state.spec.states.items()
            worth -= MARKED * sum(card.status.get(n, s.default) != s.default for n, s in states)
        for each in self.tactics:
            worth = each.adjust(self, card, worth)
        return worth

    def _printed(self, card: Card, view: View) -> float:
        spec = self.state.spec
        if not card.zone.in_play and (kind := spec.types.get(card.printed.type)) and not kind.stays:
            gain = self.spells.get(card.printed.id)
            return SPELL if gain is None else min(max(gain + IN_HAND, IN_PLAY), 3 * SPELL)
        stats = sum([max(view.numbers.get(stat) or 0, 0) for stat in spec.stats])
        return IN_PLAY + STAT * stats + TEXT * min(len(view.texts), 3)

    def use(self, card: Card) -> float:
        """How much the player wants a card in hand, given what they can pay for."""
        if not self.sees(card):
            return IN_PLAY
        built = sum(self.is_source(c) for c in self.state.in_play() if c.controller is self.me)
        if self.is_source(card):
            held = sum(map(self.is_source, self.hand()))
            return 8.0 if built + held <= 4 else 1.0
        return self.worth(card) / max(self.cost(card) - built - 1, 1)

    def harm(self, player: Player, meter: Meter, amount: int) -> float:
        """What it costs a player for a meter to fall by so much."""
        lost = 0.0
        for stake in self.known.stakes.stakes:
            if stake.meter == meter:
                now = meter.read(self.state, player)
                lost += stake.worth(now) - stake.worth(now - amount)
                lost += WIN * (not stake.wins and not stake.left(now - amount))
        return lost

    def peril(self) -> int:
        """The fewest steps that any meter of the player's is from a loss."""
        losing = (stake for stake in self.known.stakes.stakes if not stake.wins)
        return min((s.left(s.meter.read(self.state, self.me)) for s in losing), default=1 << 20)

    def is_win_near(self) -> bool:
        """Whether a meter has at most a quarter of its way left to a win for the player."""
        state, me = self.state, self.me
        return any(
            4 * stake.left(stake.meter.read(state, me if stake.wins else me.opponent)) <= stake.span
            for stake in self.known.stakes.stakes
        )

    def position(self) -> float:
        state, me = self.state, self.me
        if state.result:
            return WIN if state.result == me.key else -WIN / 10 if state.result == "draw" else -WIN
        cards = sum([self.worth(c) * (1 if c.controller is me else -1) for c in state.in_play()])
        return cards + self._holdings(me) - self._holdings(me.opponent)

    def _holdings(self, player: Player) -> float:
        state, known = self.state, self.known
        worth = sum(stake.worth(stake.meter.read(state, player)) for stake in known.stakes.stakes)
        numbers = state.view(player).numbers
        worth += sum(each * (numbers.get(name) or 0) for name, each in known.numbers.items())
        for name, each in known.zones.items():
            count = len(player.zones[name].cards)
            worth += each * (count + min(count, FULL_HAND)) / 2
        return worth
