"""The loop that plays a match: tasks on an agenda, and windows in which a player may act."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .abilities import Triggered
from .copies import duplicate
from .pending import Pending
from .periods import LAPSED
from .questions import Asking, Effect, GameOver, Question, ask_order
from .resolution import prepare, spend
from .state import State
from .triggers import (
    after_events,
    is_quiet,
    resolve_in_order_of_entry,
    run_checks,
    watch_conditions,
)
from .windows import PASS, Offer, Pass, Window

Passing = Callable[[], bool]
"""Called at a window where a player can only pass. True passes for them."""


def settle(state: State) -> Effect:
    """Run state checks and the triggers that nobody can answer, until there are none."""
    while True:
        while state.data.get(LAPSED):  # The newest is undone first.
            lapsed = state.data[LAPSED].pop()
            yield from lapsed.afterwards(lapsed.ctx)
        changes = state.changes
        if state.fresh:
            yield from after_events(state)
        watch_conditions(state)
        if is_quiet(state) or not (yield from run_checks(state)):
            if state.triggered and state.spec.options.get("immediate_triggers"):
                yield from resolve_in_order_of_entry(state)
                continue
            ready = [each for each in state.triggered if not is_stacked(each)]
            if not ready and state.data.get(LAPSED):
                continue
            if not ready:
                state.is_calm = not state.triggered and state.changes == changes
                return
            rank = min(map(_rank, ready))
            ready = [each for each in ready if _rank(each) == rank]
            state.triggered = [each for each in state.triggered if each not in ready]
            for pending in (yield from in_order(state, ready)):
                if (yield from prepare(pending)):
                    yield from pending.resolve()
                    yield from () if is_quiet(state) else run_checks(state)
                spend(state)
        spend(state)


def submit(pending: Pending) -> Effect:
    """Hand over an effect that has been played and paid for."""
    state = pending.ctx.state
    pending.take_aim()
    if not any(hold(state, pending) for hold in state.game.hooks("hold")):
        yield from pending.resolve()


def is_stacked(pending: Pending) -> bool:
    return isinstance(pending.ability, Triggered) and pending.ability.stacked


def _rank(pending: Pending) -> int:
    """The game's own rules first, then text that works anywhere, then the rest."""
    assert pending.ability is not None
    return 0 if pending.card is None else 1 if pending.ability.anywhere else 2


def in_order(state: State, waiting: list[Pending]) -> Asking[list[Pending]]:
    """Simultaneous effects of cards, as the turn's player orders them unless a mechanic does."""
    for order in state.game.hooks("order"):
        ordered: list[Pending] | None = order(state, waiting)
        if ordered is not None:
            return ordered
    rules = [each for each in waiting if each.card is None]
    return rules + (yield from ask_order(state.active, [e for e in waiting if e not in rules]))


class Engine:
    """Runs a state from question to question. No generator is alive at an `act` question."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.question: Question | None = None
        self._running: Asking[Any] | None = None

    def start(self, at: str | None = None, passing: Passing | None = None) -> None:
        for mechanic in self.state.game.mechanics:
            mechanic.begin(self.state, at)
        self.state.tick()
        self._step(self._until_asked(None, passing), None)

    @property
    def window(self) -> Window | None:
        """The open window, if the question is what to do in it."""
        if self.question is None or self._running:
            return None
        window = self.state.agenda[-1]
        assert isinstance(window, Window)
        return window

    def answer(self, answer: list[Any], passing: Passing | None = None) -> None:
        """Take an answer that the question allows."""
        if self._running:
            self._step(self._running, answer)
        else:
            self._step(self._until_asked(answer[0], passing), None)

    def copy(self) -> Engine:
        """An independent engine in the same position, with the same hidden cards and chance."""
        if self.question is not None and self.window is None:
            raise ValueError("a match can be copied only where a player may act")
        return duplicate(self, {})

    def _step(self, running: Asking[Any], answer: list[Any] | None) -> None:
        self.state.reads = None  # What has asked a question cannot be kept.
        try:
            self.question = next(running) if answer is None else running.send(answer)
            self._running = running
        except StopIteration as stop:
            self._running, self.question = None, stop.value
        except GameOver:
            self._running = self.question = None
        except Exception as error:
            self.state.game.registry.blame(error)
            raise

    def _until_asked(self, offer: Offer | None, passing: Passing | None) -> Asking[Question]:
        """Run on to a window, past those with nothing but a pass for as long as `passing` says."""
        state = self.state
        window = yield from self._proceed(offer)
        while not (offers := window.offers(state)) and window.can_pass and passing and passing():
            window = yield from self._proceed(PASS)
        return Question(window.player, "act", [PASS, *offers] if window.can_pass else offers)

    def _proceed(self, offer: Offer | None) -> Asking[Window]:
        state = self.state
        if offer is not None:
            window = state.agenda[-1]
            assert isinstance(window, Window)
            if type(offer) is Pass:
                clock = state.clock
                if effect := window.passed(state):
                    yield from effect
                if clock == state.clock and state.agenda[-1] is window:
                    return window
            else:
                state.unprompted = 0
                yield from window.acted(state, offer)
        while True:
            if state.fresh or state.triggered or not state.is_calm:
                yield from settle(state)
                for settled in state.game.hooks("settled"):
                    settled(state)
            task = state.agenda[-1]
            if isinstance(task, Window):
                return task
            if effect := state.agenda.pop().run(state):
                yield from effect
