"""Trying an action out, in a copy of the match where every hidden card is a blank."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ...core.chance import Chance
from ...core.copies import Memo, duplicate
from ...core.flow import Engine
from ...core.pending import Pending
from ...core.questions import Asking, GameOver, Question
from ...core.state import State
from ...core.things import FACE_DOWN, Card
from ...core.windows import Offer, Pass, Window
from ...match.session import identities
from .answers import alternatives, answer
from .outlook import FULL_HAND, Outlook

MAX_PASSES = 40
"""Windows to pass through, to see what comes of an action."""
MAX_QUESTIONS = 200
FRESH = 0.8
"""More, for a card that comes to hand: one that was there already has been passed over."""
WEIGHED = ("target", "choose", "may", "number", "host")
"""The questions to which other answers are tried too."""


@dataclass(frozen=True)
class Step:
    """A question and its answer, by the options' identities."""

    options: list[str]
    answer: list[str]

    def follow(self, question: Question) -> list[Any] | None:
        """The answer, if this is that question."""
        if identities(question.options) != self.options:
            return None
        found = [question.options[self.options.index(key)] for key in self.answer]
        return found if question.allows(found) else None


@dataclass
class Outcome:
    worth: float | None = None
    """Of the position that it led to. None if the blanks made it impossible."""
    unpriced: bool = False
    """It left an effect for later, whose worth the position does not show."""
    steps: list[Step] = field(default_factory=list)
    others: list[list[Step]] = field(default_factory=list)
    """For each step, the other answers that are worth a trial."""


class _Impossible(Exception):
    pass


def imagine(look: Outlook, offer: Offer | None, seed: int) -> tuple[State, Offer | None]:
    """The match as far as the player knows it, with chance of its own, and the offer in it."""
    real, kept = look.state, offer.card if offer else None
    hidden = [card for card in look.hidden if card is not kept]
    blanks = list(map(object.__new__, [Card] * len(hidden)))
    memo: Memo = dict(zip(map(id, hidden), blanks, strict=True))
    memo[id(real.random)] = Chance(seed)
    memo |= {id(each): None for each in (real.journal, real.onlooker) if each is not None}
    memo[id(real._history)] = None
    state, offer = duplicate(real, memo), duplicate(offer, memo)
    state.borrow_history(real, memo)
    for card, blank in zip(hidden, blanks, strict=True):
        zone = memo[id(card.zone)]
        Card.__init__(blank, card.number, state.game.blank, zone.owner, zone)
        blank.life = card.life
        if zone.in_play or FACE_DOWN in card.status:
            blank.status, blank.coins = duplicate(card.status, memo), dict(card.coins)
            blank.controller, blank.host = memo[id(card.controller)], duplicate(card.host, memo)
    if kept and not look.sees(kept):  # It is on offer from a pile, at a depth that is not known.
        memo[id(kept.zone)].cards.sort(key=lambda card: card is memo[id(kept)])
    kinds = {kind for kind in set(map(type, memo.values())) if issubclass(kind, Pending)}
    for each in [each for each in memo.values() if type(each) in kinds] if kinds else ():
        if each.card and each.card.printed is state.game.blank:
            each.negated = True
    state.tick()
    return state, offer


class Trial:
    """The player answers by the script, then as they would; nobody takes any other action."""

    def __init__(self, look: Outlook, offer: Offer | None, seed: int, script: list[Step]) -> None:
        self.state, self.offer = imagine(look, offer, seed)
        self.me = self.state.players[look.me.seat]
        self.tactics, self.spells = look.tactics, look.spells
        self.had = {card.number for card in (*look.hand(), *look.state.in_play())}
        self.script = script
        self.engine = Engine(self.state)
        self.outcome = Outcome()
        self.asked = 0

    def run(self) -> Outcome:
        state, began = self.state, self.state.clock
        waiting = len(state.delayed)
        try:
            self._see_through()
        except GameOver:
            pass
        except _Impossible:
            return self.outcome
        passing = [e for e in state.lasting if e.duration.until or e.duration.turns is not None]
        self.outcome.unpriced = len(state.delayed) > waiting or any(
            each.began > began and getattr(each.apply, "name", "") != "gain_stats"
            for each in state.lasting
        )
        if passing:
            state.lasting = [e for e in state.lasting if all(e is not each for each in passing)]
            state.tick()
        look = Outlook(state, self.me)
        fresh = sum(card.number not in self.had for card in look.hand()[:FULL_HAND])
        self.outcome.worth = look.position() + FRESH * fresh
        return self.outcome

    def _see_through(self) -> None:
        state = self.state
        if self.offer:
            self._drive(self.engine._proceed(self.offer))
        if sum(each.hurry(state, self.me) for each in self.tactics):
            self._drive(self.engine._proceed(None))
        for _ in range(MAX_PASSES):
            window = state.agenda[-1]
            assert isinstance(window, Window)
            busy = window.is_responding(state) or any(t.stage(state) for t in self.tactics)
            if not (busy and window.can_pass):
                return
            self._drive(self.engine._proceed(Pass()))

    def _drive(self, running: Asking[Any]) -> None:
        try:
            question = next(running)
            while True:
                picked = self._answer(question)
                self.state.reads = None
                question = running.send(picked)
        except StopIteration:
            return

    def _answer(self, question: Question) -> list[Any]:
        self.asked += 1
        if len(question.options) < question.least or self.asked > MAX_QUESTIONS:
            raise _Impossible
        if (forced := question.forced) is not None:
            return forced
        look, steps = Outlook(self.state, question.player, self.spells), self.outcome.steps
        if question.player is not self.me or not self._is_weighed(question):
            return answer(look, question, self.state.random)
        scripted = self.script[len(steps)].follow(question) if self.script[len(steps) :] else None
        picked = answer(look, question, self.state.random) if scripted is None else scripted
        keys = identities(question.options)
        answers = [picked, *(alternatives(look, question, picked) if scripted is None else ())]
        made = [Step(keys, [keys[question.options.index(o)] for o in each]) for each in answers]
        steps.append(made[0])
        self.outcome.others.append(made[1:])
        return picked

    def _is_weighed(self, question: Question) -> bool:
        """A choice among blanks says nothing about the real one."""
        blank = self.state.game.blank
        return question.topic in WEIGHED and not any(
            type(each) is Card and each.printed is blank for each in question.options
        )
