"""A match, as a game server or a user interface drives it."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import ModuleType
from typing import Any, cast

import msgspec

from cardlang.diagnostics.messages import tr

from ..core.game import Game
from ..core.questions import Question
from ..core.things import Player
from . import replays
from .decks import Deck, DeckError, look_up
from .positions import Position, PositionError, labelled, seed_of
from .records import Decision, PublicEvent, Result, Seat, View
from .replays import Replay
from .session import Session
from .sight import seat
from .views import Showing


class IllegalAnswer(ValueError):
    """The match is as it was."""


def _game(source: Game | ModuleType) -> Game:
    game = source if isinstance(source, Game) else getattr(source, "GAME", None)
    if not isinstance(game, Game):
        raise TypeError(tr("a match needs a module that cardlang compiled"))
    return game


def _seed(seed: int | None) -> int:
    if seed is not None and (type(seed) is not int or seed not in replays.SEEDS):
        raise ValueError(tr("a seed is a whole number that fits in 64 bits"))
    return secrets.randbits(53) if seed is None else seed


class Match:
    """Two decks played to a result. A question with only one answer is answered for you."""

    _keyed: tuple[Question, dict[str, Any]] | None = None

    def __init__(
        self, game: Game | ModuleType, decks: Sequence[Deck], seed: int | None = None
    ) -> None:
        """The decks need not be legal: see `check_deck`. Keep the seed from the players."""
        if len(decks) != 2:
            raise DeckError(tr("a match needs two decks"))
        game = _game(game)
        self._session = Session(game, [look_up(game, deck) for deck in decks], _seed(seed))
        self._conceded: Seat | None = None

    @classmethod
    def from_position(
        cls, game: Game | ModuleType, given: Position, seed: int | None = None
    ) -> Match:
        """From a position, written as a scenario's `given`. `seed` overrides any that it has."""
        try:
            position = msgspec.json.decode(msgspec.json.encode(given), type=dict[str, Any])
        except (TypeError, msgspec.MsgspecError, RecursionError):
            raise PositionError(tr("a position is a mapping of plain data")) from None
        if seed is None and "seed" in position:
            seed = seed_of(position)
        match = cls.__new__(cls)
        match._session = Session(_game(game), [{}, {}], _seed(seed), position=position)
        match._conceded = None
        return match

    @classmethod
    def from_replay(cls, game: Game | ModuleType, replay: Replay, upto: int | None = None) -> Match:
        """The match as it was recorded, or after its first `upto` answers."""
        match = cls.__new__(cls)
        match._session, match._conceded = replays.restore(_game(game), replay, upto), None
        is_whole = upto is None and len(match._session.answers) == len(replay.answers)
        if replay.conceded and is_whole and match.result is None:
            match.concede(replay.conceded)
        return match

    @property
    def decision(self) -> Decision | None:
        """What the match is waiting for, as its player sees it. None once there is a result."""
        session = self._session
        if session.question is None:
            return None
        showing = Showing(session.sight, session.question.player)
        return showing.decision(
            session.question, session.answered[session.question.player.seat], self._options()
        )

    @property
    def answered(self) -> int:
        """How many answers both players have given, as `upto` counts them. Not for a player."""
        return len(self._session.answers)

    @property
    def result(self) -> Result | None:
        result = self._session.state.result
        if result is None:
            return None
        return Result(None if result == "draw" else cast(Seat, result), self._conceded is not None)

    def allows(self, player: Seat, keys: Sequence[str]) -> bool:
        """Whether `answer` would take these. Some decisions rule out certain combinations."""
        try:
            self._read(player, keys)
        except IllegalAnswer:
            return False
        return True

    def combination_test(self) -> Callable[[Sequence[int]], bool] | None:
        """If the decision rules out certain combinations, a quick test of some options' places."""
        question = self._session.question
        if question is None or question.accepts is None:
            return None
        items = list(self._options().values())
        return lambda places: question.allows([items[each] for each in places])

    def answer(self, player: Seat, keys: Sequence[str], number: int | None = None) -> None:
        """Answer with the keys of options. With `number`, only that decision is answered."""
        if number is not None and number != self._session.answered[self._player(player).seat]:
            raise IllegalAnswer(tr("decision {number} is not the pending one", number=number))
        self._session.answer(self._read(player, keys))

    def concede(self, player: Seat) -> None:
        """Either player may, at any time."""
        loser = self._player(player)
        if self.result:
            raise IllegalAnswer(tr("the match is over"))
        self._session.state.result, self._conceded = loser.opponent.key, player

    def view(self, player: Seat | None) -> View:
        """What a player may know now; with None, a spectator."""
        session = self._session
        state, question = session.state, session.question
        showing = Showing(session.sight, None if player is None else self._player(player))
        waiting_for = seat(question.player) if question else None
        return View(
            viewer=player,
            turn=state.turn,
            active=seat(state.active),
            moment=state.moment,
            states=showing.states(None),
            players={seat(each): showing.player(each) for each in state.players},
            pending=[showing.effect(each) for each in state.stack],
            waiting_for=waiting_for,
            decision=self.decision if player == waiting_for else None,
            result=self.result,
        )

    def events(self, player: Seat | None, since: int = 0) -> list[PublicEvent]:
        """The events from number `since` on, as a player or a spectator saw them.

        Changes are looked for only once this has been called, so the first call replays the match.
        """
        index = 2 if player is None else self._player(player).seat
        self._session.narrate()
        seen = [each.versions[index] for each in self._session.sight.events[since:]]
        return msgspec.convert(msgspec.to_builtins(seen), list[PublicEvent])  # A deep copy.

    def key_of(self, label: str) -> str:
        """The key that a card has now, by its `as` in the starting position. Not for a player."""
        session = self._session
        return session.sight.key(labelled(session.state, session.labels, label))

    def replay(self, events: bool = True) -> Replay:
        """Without `events`, it is far smaller and quicker to make, and opens all the same."""
        seen: dict[Seat, list[PublicEvent]] = {}
        with suppress(Exception):  # A match that has raised will raise again, and must be saved.
            seen = {"p1": self.events("p1"), "p2": self.events("p2")} if events else {}
        return replays.record(self._session, self._conceded, seen)

    def copy(self) -> Match:
        """An independent match in the same position, with the same hidden cards and chance."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _session=self._session.copy())
        return other

    def __copy__(self) -> Match:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Match:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """As its game and its replay, which reach the middle of an effect too."""
        return type(self).from_replay, (self._session.state.game, self.replay(events=False))

    def _options(self) -> dict[str, Any]:
        """What each key of the pending decision stands for."""
        question = self._session.asked
        if self._keyed is None or self._keyed[0] is not question:
            self._keyed = question, Showing(self._session.sight, question.player).keyed(question)
        return self._keyed[1]

    def _player(self, name: Seat) -> Player:
        if name not in ("p1", "p2"):
            raise IllegalAnswer(tr("{name} is not a player: write p1 or p2", name=name))
        return self._session.state.players[name == "p2"]

    def _read(self, player: Seat, keys: Sequence[str]) -> list[Any]:
        question = self._session.question
        if question is None:
            raise IllegalAnswer(tr("the match is over"))
        if self._player(player) is not question.player:
            raise IllegalAnswer(tr("the decision is {player}'s", player=question.player.key))
        if not isinstance(keys, list | tuple) or not all(isinstance(key, str) for key in keys):
            raise IllegalAnswer(tr("an answer is a list of options' keys"))
        options = self._options()
        for key in keys:
            if key not in options:
                raise IllegalAnswer(tr("{key} is not one of the options", key=key))
        if not question.least <= len(set(keys)) == len(keys) <= question.most:
            message = tr(
                "pick from {least} to {most} different options",
                least=question.least,
                most=question.most,
            )
            raise IllegalAnswer(message)
        answer = [options[key] for key in keys]
        if not question.allows(answer):
            raise IllegalAnswer(tr("these options cannot be picked together"))
        return answer
