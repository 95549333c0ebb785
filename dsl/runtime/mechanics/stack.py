"""Priority and the stack: cut-ins and chains."""

from __future__ import annotations

from dataclasses import dataclass

from ..concepts.time import reach
from ..core.cache import STACK as STACK_ASPECT
from ..core.changes import expire
from ..core.context import Context
from ..core.flow import in_order
from ..core.mechanic import Mechanic
from ..core.pending import Pending
from ..core.periods import Moment, Period
from ..core.questions import Effect
from ..core.resolution import prepare, spend
from ..core.state import State
from ..core.windows import Offer, Task, Window

STACK = "stack"


class Priority(Window):
    """Players take turns to act. Two passes in a row resolve the stack, or close the window."""

    free = True

    def __init__(self, state: State, transient: bool = False) -> None:
        self.player = state.active
        self.passes = 0
        self.transient = transient
        """It opened only for triggers to be answered, and closes when they have resolved."""

    def is_responding(self, state: State) -> bool:
        return bool(state.stack)

    def hands_over(self, state: State) -> bool:
        return self.passes == 0

    def passed(self, state: State) -> None:
        self.passes += 1
        self.player = self.player.opponent
        if self.passes == 2:
            self.passes, self.player = 0, state.active
            if self.transient or not state.stack:
                self.close(state)
            if state.stack:
                state.agenda.append(ResolveNext())

    def acted(self, state: State, offer: Offer) -> Effect:
        player, height = self.player, len(state.stack)
        self.passes = 0
        yield from offer.perform(state, player)
        if len(state.stack) > height:
            self.player = player.opponent


@dataclass
class ResolveNext(Task):
    """Resolve the whole stack, newest first, with nothing added."""

    resolves_stack = True

    def run(self, state: State) -> Effect:
        state.tick(STACK_ASPECT)  # Continuous text can ask what is on the stack.
        if state.stack:
            state.schedule(self)
            yield from state.stack.pop().resolve()
        else:
            state.schedule(CloseStack())
            yield from reach(Context(state, state.active), Moment("end", Period(STACK)))


@dataclass
class CloseStack(Task):
    def run(self, state: State) -> None:
        state.data["stacks"] = state.data.get("stacks", 0) + 1
        state.touch(0)
        expire(state, "end", STACK)


@dataclass
class StackTriggers(Task):
    def run(self, state: State) -> Effect:
        waiting, state.triggered = state.triggered, []
        for pending in reversed((yield from in_order(state, waiting))):
            spend(state)
            if (yield from prepare(pending)):
                state.stack.append(pending)
                state.tick(STACK_ASPECT)
        top = state.agenda[-1]
        if isinstance(top, Priority):
            top.passes, top.player = 0, state.active
        elif state.stack:
            state.schedule(Priority(state, transient=True))


class Stack(Mechanic):
    needs = ("phases",)

    def window(self, state: State) -> Window:
        return Priority(state)

    def hold(self, state: State, pending: Pending) -> bool:
        state.stack.append(pending)
        state.tick(STACK_ASPECT)
        return True

    def settled(self, state: State) -> None:
        if not state.triggered or state.stack:
            return
        busy = any(isinstance(task, ResolveNext | CloseStack) for task in state.agenda)
        if not busy and not isinstance(state.agenda[-1], StackTriggers):
            state.schedule(StackTriggers())
