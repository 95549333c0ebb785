"""A match, as a game server or a user interface drives it."""

from __future__ import annotations

import copy
import secrets
from collections.abc import Sequence
from types import ModuleType
from typing import Any, cast

from cardlang.diagnostics.messages import tr

from ..core.game import Game
from ..core.things import Player
from . import replays
from .decks import Deck, DeckError, look_up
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


class Match:
    """Two decks played to a result. A question with only one answer is answered for you."""

    def __init__(
        self, game: Game | ModuleType, decks: Sequence[Deck], seed: int | None = None
    ) -> None:
        """The decks need not be legal: see `check_deck`. Keep the seed from the players."""
        if len(decks) != 2:
            raise DeckError(tr("a match needs two decks"))
        game = _game(game)
        seed = secrets.randbits(53) if seed is None else seed
        if type(seed) is not int or seed not in replays.SEEDS:
            raise ValueError(tr("a seed is a whole number that fits in 64 bits"))
        self._session = Session(game, [look_up(game, deck) for deck in decks], seed)
        self._conceded: Seat | None = None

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
        return showing.decision(session.question, session.answered[session.question.player.seat])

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
        return copy.deepcopy([each.versions[index] for each in self._session.sight.events[since:]])

    def replay(self) -> Replay:
        return replays.record(self._session, self._conceded)

    def copy(self) -> Match:
        """An independent match in the same position, with the same hidden cards and chance."""
        other = copy.copy(self)
        other._session = self._session.copy()
        return other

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
        shown = Showing(self._session.sight, question.player).options(question)
        options = {option.key: item for option, item in shown}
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
