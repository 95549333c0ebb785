"""A match at the table: it takes the designer's answers, and stops where there is one to give."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr
from cardlang.runtime.bots.greedy.decisions import Minds
from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.core.events import Event
from cardlang.runtime.core.windows import PASS, Window
from cardlang.runtime.match.positions import PositionError
from cardlang.runtime.match.records import PublicEvent
from cardlang.runtime.match.session import Session
from cardlang.runtime.match.sight import Sight
from cardlang.runtime.match.views import Showing

from ....scenarios.failures import Failed
from ....scenarios.steps import MAX_PASSES
from ....scenarios.story import AllSeeing
from .. import Refusal
from .starts import Trial, WholeGame
from .stock import Stock


def changes_the_board(events: Iterable[Event | PublicEvent]) -> bool:
    return any(each.kind in ("move", "change", "deal_damage") for each in events)


class Record(Struct):
    """All that it takes to come back to a position."""

    start: Trial | WholeGame
    seed: int
    answers: list[list[str]]
    stops: list[int]


class Play:
    def __init__(self, start: Trial | WholeGame, stock: Stock, seed: int | None = None) -> None:
        self.start, self.stock = start, stock
        self.bot = start.bot if isinstance(start, WholeGame) else None
        self._seed = secrets.randbits(53) if seed is None else seed
        self.opening = start.opening(stock, self._seed)
        self.session: Session = self.opening.session()
        self.stops: list[int] = []
        """How many answers came before each move of the designer's. Undo goes back there."""
        self.trouble = ""
        """Why the match does not follow the cards as they are now."""
        self.version = 0
        """Counts the positions shown, so that a click on an earlier one is not taken."""
        self._tried = stock
        self._settle(at_once=True)
        self._played = list(self.session.answers)
        """These outlast an edit that cuts the match short, until the designer moves again."""

    @classmethod
    def resumed(cls, record: Record, stock: Stock) -> Play:
        play = cls(record.start, stock, record.seed)
        play._played, play.stops = record.answers, record.stops
        play._go_on(_replayed(play.opening.session(), record.answers))
        return play

    def record(self) -> Record:
        return Record(self.start, self._seed, self._played, self.stops)

    @property
    def sight(self) -> Sight:
        """In a position of their own making, nothing is hidden from the designer."""
        session = self.session
        return AllSeeing(session.state, session.seed) if session.stepwise else session.sight

    @property
    def is_responding(self) -> bool:
        window = self.session.engine.window
        return bool(window and window.is_responding(self.session.state))

    def follow(self, stock: Stock) -> None:
        """Play the same answers with edited cards, as far as they are still allowed."""
        if stock is self._tried:
            return
        self._tried = stock
        try:
            opening = self.start.opening(stock, self._seed)
            session = _replayed(opening.session(), self._played)
        except (Refusal, Failed, InputError, PositionError) as error:
            self.trouble = tr("The table keeps the cards as they were. {why}", why=error)
            return
        self.stock, self.opening = stock, opening
        self._go_on(session)

    def _go_on(self, session: Session) -> None:
        """From where the answers that were played have led."""
        self.session, self.trouble = session, ""
        if len(session.answers) < len(self._played):
            self.trouble = tr("The edit rules out a move, so the game has gone back to before it.")
        self.version += 1
        self._settle(at_once=True)

    def answer(self, keys: Sequence[str]) -> None:
        question = self.session.question
        options = Showing(self.sight, question.player).keyed(question) if question else {}
        answer = [options.get(key) for key in keys]
        if not (question and question.allows(answer)):
            raise Refusal(tr("That choice is not allowed."))
        self._move(lambda: self._take(answer))

    def suggest(self) -> None:
        """The greedy bot gives this answer."""
        if self.session.question and not self.session.stepwise:
            self._move(lambda: self._take(Minds().answer(self.session, self._chance())))

    def run_on(self) -> None:
        """Pass until what is pending has resolved or, with nothing pending, to the next moment."""
        state, was_responding = self.session.state, self.is_responding
        visits = state.visits
        self._pass_until(
            lambda window: (
                not self.is_responding
                if was_responding
                else state.visits != visits or bool(window.awaits) or self.is_responding
            )
        )

    def end_turn(self) -> None:
        """Pass to the next turn, unless there is something to respond to or to defend against."""
        state, was_responding = self.session.state, self.is_responding
        turn = state.turn
        self._pass_until(
            lambda window: (
                state.turn != turn
                or (self.is_responding and not was_responding)
                or bool(window.awaits and window.player is not state.active)
            )
        )

    def concede(self) -> None:
        if question := self.session.question:
            self._move(lambda: None)
            self.session.state.result = question.player.opponent.key

    def undo(self) -> None:
        answers = self.session.answers
        limit = len(answers) + bool(self.session.state.result)
        if earlier := [each for each in self.stops if each < limit]:
            *self.stops, last = earlier
            self.session = _replayed(self.opening.session(), answers[:last])
            self._moved()

    def _move(self, make: Callable[[], object]) -> None:
        before = len(self.session.answers)
        self.stops = [*(each for each in self.stops if each < before), before]
        try:
            make()
        except Exception:  # An effect that has raised cannot be resumed.
            self.stops.pop()
            self.session = _replayed(self.opening.session(), self.session.answers[:before])
            raise
        self._moved()

    def _moved(self) -> None:
        self._played = list(self.session.answers)
        self.version += 1
        if self.stock is self._tried:
            self.trouble = ""

    def _pass_until(self, arrived: Callable[[Window], bool]) -> None:
        def run() -> None:
            for _ in range(MAX_PASSES):
                has_bot_acted = self._take([PASS])
                window = self._passable()
                if window is None or (has_bot_acted and self.is_responding):
                    return
                if arrived(window) and (self.session.asked.forced is None or not window.awaits):
                    return

        if self._passable():
            self._move(run)

    def _passable(self) -> Window | None:
        window = self.session.engine.window
        return window if window and window.can_pass and self.session.question else None

    def _take(self, answer: list[Any]) -> bool:
        told = len(self.session.sight.events)
        self.session.answer(answer)
        return self._settle(at_once=answer != [PASS], told=told)

    def _settle(self, at_once: bool, told: int = 0) -> bool:
        """Give the bot's answers, and those that are forced. True if the bot did more than pass.

        A position also stops where nothing is pending, if there is something new to look at.
        """
        session, minds, has_bot_acted = self.session, Minds(), False
        state, turn = session.state, session.state.turn
        for _ in range(MAX_PASSES):
            if (question := session.question) is None:
                break
            if self.bot and question.player.key == "p2":
                answer = (
                    minds.answer(session, self._chance())
                    if self.bot == "greedy"
                    else random_answer(question, self._chance())
                )
                has_bot_acted |= answer != [PASS]
                session.answer(answer)
                continue
            if (forced := question.forced) is None:
                break
            if session.engine.window and not self.is_responding:
                events = (each.versions[-1] for each in session.sight.events[told:])
                if at_once or state.turn != turn or changes_the_board(events):
                    break
            session.answer(forced)
        else:
            state.result = state.result or "draw"
        return has_bot_acted

    def _chance(self) -> Random:
        """It depends only on the position, so that the bot does the same after an undo."""
        return Random(self._seed + len(self.session.answers))


def _replayed(session: Session, answers: Iterable[list[str]]) -> Session:
    for keys in answers:
        if (answer := session.recall(keys)) is None:
            break
        session.answer(answer)
    return session
