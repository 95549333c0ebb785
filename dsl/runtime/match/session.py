"""A match from the inside: it goes from one real decision to the next, and keeps the answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ..core.copies import duplicate
from ..core.flow import Engine
from ..core.game import Game
from ..core.pending import Pending
from ..core.questions import Question
from ..core.state import Journal, State
from ..core.things import EFFECT, Card
from .decks import Parts, lay_out
from .onlooker import Onlooker
from .positions import Position, arrange
from .sight import Sight

MAX_FORCED = 20_000
"""After this many questions in a row with one answer each, nobody can ever act again: a draw."""

Naming = Callable[[Sequence[Any]], list[str]]


def identities(options: Sequence[Any]) -> list[str]:
    """What each option is known by within a match. A pending effect's is a time of the clock."""
    return distinct([str(getattr(option, "key", option)) for option in options])


def names(options: Sequence[Any]) -> list[str]:
    """What each option is known by in a replay. None depends on the clock."""
    return distinct([_name(option) for option in options])


def _name(option: Any) -> str:
    if isinstance(option, Pending):
        return f"{EFFECT}of {option.card.key if option.card else 'a rule'}"
    return str(getattr(option, "key", option))


def _name_among(option: Any, options: Sequence[Any]) -> str:
    """As `names`, for one. Only options about one card can share a name."""
    if type(option) is Card:
        return option.key
    card = getattr(option, "card", None)
    before = options[: options.index(option)]
    return names([*(each for each in before if getattr(each, "card", None) is card), option])[-1]


def distinct(keys: list[str]) -> list[str]:
    """Later repeats get a number, as when a card has one keyword twice."""
    seen: dict[str, int] = {}
    for key in keys:
        seen[key] = 0
    if len(seen) == len(keys):
        return keys
    made = []
    for key in keys:
        seen[key] += 1
        made.append(key if seen[key] == 1 else f"{key} ({seen[key]})")
    return made


class Session:
    """Nothing is hidden here. With `watched`, it knows what each player is being shown.

    With `narrated`, it keeps the events that each has seen, and each change to a card or a player.
    With a `position`, it starts there, and not with the game's set-up.
    With `stepwise`, it stops at every question, even one that has a single answer.
    """

    def __init__(
        self,
        game: Game,
        decks: Sequence[Parts],
        seed: int,
        watched: bool = True,
        journal: Callable[[State], Journal] | None = None,
        narrated: bool = False,
        position: Position | None = None,
        stepwise: bool = False,
    ) -> None:
        self.stepwise = stepwise
        self.position = position
        self.decks = decks
        self.seed = seed
        self.answers: list[list[str]] = []
        self.answered = [0, 0]
        """How many of them each seat gave."""
        self.state = state = State(game, seed)
        for player, parts in zip(state.players, decks, strict=True):
            lay_out(state, player, parts)
        at, self.labels = (None, {}) if position is None else arrange(state, position)
        self.sight = Sight(state, seed, keeps_events=narrated)
        state.journal = self.sight if watched else journal(state) if journal else None
        if narrated:
            Onlooker(state, self.sight).attach()
        self.engine = Engine(state)
        self._forced = 0
        self.engine.start(at, self._passing)
        self._run_on()

    @property
    def question(self) -> Question | None:
        return None if self.state.result else self.engine.question

    @property
    def asked(self) -> Question:
        """The question, where the match is known not to be over."""
        assert self.question is not None
        return self.question

    def answer(self, answer: list[Any]) -> None:
        """Take an answer that the question allows."""
        asked = self.asked
        self.answers.append([_name_among(each, asked.options) for each in answer])
        self.answered[asked.player.seat] += 1
        self.engine.answer(answer, self._passing)
        self._run_on()

    def recall(self, keys: Sequence[str], naming: Naming = names) -> list[Any] | None:
        """A recorded answer as options of the present question, if it is allowed."""
        if self.question is None:
            return None
        options = dict(zip(naming(self.question.options), self.question.options, strict=True))
        answer = [options[key] for key in keys if key in options]
        return answer if len(answer) == len(keys) and self.question.allows(answer) else None

    def copy(self) -> Session:
        """In the middle of an effect, the only way to the same place is from the start."""
        if self.engine.window or self.engine.question is None:
            shared = [self.decks, self.position, *self.answers]
            return duplicate(self, {id(each): each for each in shared})
        return self._again(narrated=self.state.onlooker is not None)

    def narrate(self) -> None:
        """Be `narrated` from now on, with the events that that would have given so far."""
        if self.state.onlooker:
            return
        other = self._again(narrated=True)
        theirs, ours = other._parts(), self._parts()
        memo = {id(their): our for their, our in zip(theirs, ours, strict=True)}
        onlooker = duplicate(other.state.onlooker, memo)
        assert isinstance(onlooker, Onlooker)
        self.sight.events, self.sight.keeps_events = other.sight.events, True
        onlooker.attach()

    def _parts(self) -> list[object]:
        """All that an onlooker holds of a match."""
        state = self.state
        zones = [zone for player in state.players for zone in player.zones.values()]
        things = [*state.players, *zones, *state.cards, *state.lasting, *state.delayed]
        return [state, self.sight, *things]

    def _again(self, narrated: bool) -> Session:
        watched = self.state.journal is self.sight
        game, position = self.state.game, self.position
        other = Session(
            game, self.decks, self.seed, watched, None, narrated, position, self.stepwise
        )
        for keys in self.answers:
            other.answer(other.recall(keys) or [])
        other.state.result = self.state.result
        return other

    def _passing(self) -> bool:
        self.sight.forget()
        self._forced += 1
        return self._forced < MAX_FORCED and not self.stepwise

    def _run_on(self) -> None:
        engine = self.engine
        while question := engine.question:
            if engine.window:
                self.sight.forget()
            if self.stepwise or (forced := question.forced) is None:
                break
            self._forced += 1
            if self._forced > MAX_FORCED:
                self.state.result = "draw"
                break
            engine.answer(forced, self._passing)
        self._forced = 0
