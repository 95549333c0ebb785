"""What wins and loses a game, found by showing made-up positions to its rule clauses."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt

from ...core.abilities import Check, Resolving, Text, Triggered
from ...core.context import Context
from ...core.game import Game
from ...core.periods import REACH, TURN
from ...core.printed import Printed
from ...core.questions import Fizzle, GameOver
from ...core.state import State
from ...core.things import Card, Player

WHOLE_WAY = 40.0
"""The worth of the whole distance from the start to a result. A plain card in play is 2."""
PILE = 50
"""The size of a pile that is far from running out."""
LOW = 10
"""A pile that only its player's draws use up is no worry until it is this small."""
SPARE = 3
"""Cards in each pile of a made-up position."""
HIGHEST = 1 << 20
"""No higher number is tried."""


@dataclass(frozen=True)
class Meter:
    """Something of a player's that is counted: a `number`, a `zone`'s cards, `coins`, or a
    `field` that a mechanic keeps for them."""

    kind: str
    name: str

    def read(self, state: State, player: Player) -> int:
        if self.kind == "zone":
            return len(player.zones[self.name].cards)
        if self.kind == "coins":
            return player.coins.get(self.name, 0)
        if self.kind == "number":
            return state.view(player).numbers.get(self.name) or 0
        values = (each.read(state, player, self.name) for each in state.game.mechanics)
        return next((value for value in values if type(value) is int), 0)

    def write(self, state: State, player: Player, value: int) -> bool:
        if self.kind == "field":
            return any(m.write(state, player, self.name, value) for m in state.game.mechanics)
        if self.kind == "zone":
            cards = player.zones[self.name].cards
            del cards[value:]
            while len(cards) < min(value, 2 * PILE):
                state.create(state.game.blank, player.zones[self.name])
            return len(cards) == value
        if self.kind == "coins":
            player.coins[self.name] = min(value, 2 * PILE)
            return value <= 2 * PILE
        player.numbers[self.name] = value
        return True


@dataclass(frozen=True)
class Stake:
    """The game ends for a player whose meter gets to `end`."""

    meter: Meter
    end: int
    rising: bool
    wins: bool
    span: int
    horizon: int = HIGHEST
    """Further from the end than this, a step makes no difference."""

    def left(self, value: int) -> int:
        return max(self.end - value if self.rising else value - self.end, 0)

    def worth(self, value: int) -> float:
        """Each step counts for more, the nearer the end is."""
        left = min(self.left(value), self.horizon)
        return WHOLE_WAY * sqrt(left / self.span) * (-1 if self.wins else 1)


def empty_position(game: Game) -> State:
    state = State(game, 0)
    for player in state.players:
        for name, spec in game.spec.zones.items():
            for _ in range(0 if spec.in_play else SPARE):
                state.create(game.blank, player.zones[name])
    for mechanic in game.mechanics:
        mechanic.begin(state, "")
    state.periods = (TURN, *(name for each in game.mechanics for name in each.periods()))
    state.tick()
    return state


class Stakes:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._clauses = [rule for rule in game.rules if _may_decide(rule)]
        self.stakes = [stake for meter in self._meters() for stake in self._find(meter)]
        self._vital_zones = [
            name for name, spec in game.spec.zones.items() if spec.in_play and self._is_fatal(name)
        ]
        home = game.spec.roles.get("home")
        states = game.spec.states if home and home not in self._vital_zones else ()
        self._vital_states = [name for name in states if home and self._is_fatal(home, name)]

    def is_vital(self, card: Card) -> bool:
        """Whether its player loses when it is destroyed."""
        return card.zone.name in self._vital_zones or any(map(card.status.get, self._vital_states))

    def _meters(self) -> Iterator[Meter]:
        spec = self._game.spec
        yield from (Meter("number", name) for name in spec.numbers)
        yield from (Meter("zone", name) for name, zone in spec.zones.items() if not zone.in_play)
        own = (name for name, field in spec.fields.items() if field.kind == "number")
        yield from (Meter("field", name) for name in own if name not in spec.numbers)
        if "coins" in spec.mechanics:
            named = (word for rule in self._clauses for word in rule.ability.notes.get("coins", ()))
            yield from (Meter("coins", name) for name in sorted(set(named)))

    def _find(self, meter: Meter) -> Iterator[Stake]:
        state = empty_position(self._game)
        player = state.active
        start = max(meter.read(state, player), meter.kind == "field")

        def outcome(value: int) -> str | None:
            """`beyond` for a value that the meter cannot have."""
            return self._outcome(state) if meter.write(state, player, value) else "beyond"

        if outcome(start):
            return
        ends = []
        for far in (0, HIGHEST):
            near = start
            if far == start or not outcome(far):
                continue
            while abs(far - near) > 1:
                middle = (near + far) // 2
                near, far = (near, middle) if outcome(middle) else (middle, far)
            if (found := outcome(far)) in ("won", "lost"):
                ends.append((far, far > start, found == "won"))
        if not ends and self._is_drawn_dry(meter):
            ends.append((-1, False, False))
        span = max((abs(end - start) for end, _, _ in ends), default=0)
        for end, rising, wins in ends:
            if meter.kind != "zone" or rising:
                yield Stake(meter, end, rising, wins, span)
            else:
                is_life = wins or "deck_life" in self._game.spec.mechanics
                yield Stake(meter, end, rising, wins, PILE, HIGHEST if is_life else LOW)

    def _is_drawn_dry(self, meter: Meter) -> bool:
        """Whether it is the deck, in a game that is lost by failing to draw."""
        abilities = (rule.ability for rule in self._game.rules)
        return meter == Meter("zone", self._game.spec.roles["deck"]) and any(
            isinstance(each, Triggered) and "fail_to_draw" in each.on and "lose" in each.causes
            for each in abilities
        )

    def _is_fatal(self, zone: str, mark: str | None = None) -> bool:
        for kind in (k for k, each in self._game.spec.types.items() if each.home in (None, zone)):
            state = empty_position(self._game)
            card = state.create(Printed(self._game, {"type": kind}), state.active.zones[zone])
            card.status |= {mark: True} if mark else {}
            if not self._outcome(state):
                card.status["destroyed"] = True
                if self._outcome(state) == "lost":
                    return True
        return False

    def _outcome(self, state: State) -> str | None:
        """What the clauses make of the position, for the turn's player."""
        player = state.active
        state.tick()
        state.depth = 1  # No trigger or other check follows from what a clause does here.
        for rule in self._clauses:
            ability, ctx = rule.ability, Context(state, player, None, rule)
            assert isinstance(ability, Resolving)
            if all(test(ctx) for test in (ability.requires, ability.condition) if test):
                with suppress(Fizzle, GameOver):
                    next(iter(ability.body(ctx) or ()), None)
        mirrored = {"won": "lost", "lost": "won"}.get(player.opponent.outcome or "")
        outcome = player.outcome or mirrored
        player.outcome = player.opponent.outcome = None
        return outcome


def _may_decide(rule: Text) -> bool:
    """A check, or a clause for some moment, whose code calls `win` or `lose`."""
    ability = rule.ability
    regular = isinstance(ability, Check) or (isinstance(ability, Triggered) and REACH in ability.on)
    return regular and not {"win", "lose"}.isdisjoint(getattr(ability, "causes", ()))
