"""Choosing an action, and remembering the answers that were planned for it."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from ...core.abilities import Resolving
from ...core.flow import Engine
from ...core.questions import Question
from ...core.things import Card
from ...core.windows import Offer, Pass, Window
from ...match.session import Session
from .answers import answer
from .intents import ANSWERS, HARMS, SEARCHES
from .outlook import IN_HAND, WIN, Outlook
from .trials import Outcome, Step, Trial

ENOUGH = 0.05
"""An action must gain more than this."""
MAX_REPEATS = 20
"""Of one action in a turn, so that a loop that gains for ever does not hold up the game."""
MAX_TRIALS = 5
"""Of one action, with different answers."""
NEAR = 5
"""So near a loss, even a plain play is tried out first, as its cost may be fatal."""
UNTRIED = 20.0
"""What an action is taken to gain until it has been tried."""


class Minds:
    """What the bot remembers of each seat of each match that it plays."""

    def __init__(self) -> None:
        self._minds: WeakKeyDictionary[Session, list[Mind]] = WeakKeyDictionary()

    def answer(self, session: Session, chance: random.Random) -> list[Any]:
        if session not in self._minds:
            self._minds[session] = [Mind(), Mind()]
        return self._minds[session][session.asked.player.seat].decide(session.engine, chance)


class Mind:
    """One player of one match."""

    def __init__(self) -> None:
        self.plan: list[Step] = []
        self.gains: dict[Hashable, float] = {}
        """What each action gained when it was last tried."""
        self.spells: dict[str, float] = {}
        self.turn = 0
        self.declined: set[Hashable] = set()
        """This turn: each action that gained nothing, with the situation."""
        self.taken: Counter[Hashable] = Counter()

    def decide(self, engine: Engine, chance: random.Random) -> list[Any]:
        question, window = engine.question, engine.window
        assert question is not None
        look = Outlook(engine.state, question.player, self.spells)
        if window is None:
            return self._answer(look, question, chance)
        return [self._act(look, window, question.options, chance)]

    def _answer(self, look: Outlook, question: Question, chance: random.Random) -> list[Any]:
        hidden = any(type(each) is Card and not look.sees(each) for each in question.options)
        for number, step in enumerate(() if hidden else self.plan):
            if (planned := step.follow(question)) is not None:
                del self.plan[: number + 1]
                return planned
        return answer(look, question, chance)

    def _act(
        self, look: Outlook, window: Window, offers: Sequence[Offer], chance: random.Random
    ) -> Offer:
        state = look.state
        if self.turn != state.turn:
            self.turn, self.plan, self.declined, self.taken = state.turn, [], set(), Counter()
        if window.can_pass and state.stack and state.stack[-1].side is look.me:
            return offers[0]
        situation = (len(state.stack), *(each.stage(state) for each in look.tactics))
        best, most, plan = offers[0], ENOUGH if window.can_pass else -2 * WIN, []
        doubtful, weighing = [], Weighing(look, chance)
        calm = state.stack and not (_is_threatened(look) and weighing.is_lost_if_idle())
        for name, offer in self._distinct(look, offers).items():
            if (name, situation) in self.declined or self.taken[name] >= MAX_REPEATS:
                continue
            if (rating := _rate(look, offer)) is None:
                waits = calm and ANSWERS.isdisjoint(_causes(offer))
                doubtful += [] if waits else [(name, offer)]
            elif rating > most:
                best, most = offer, rating
        closing = bool(doubtful) and look.is_win_near()
        # What gained less last time than the best so far is left for later, unless it may win.
        for name, offer in sorted(doubtful, key=lambda pair: -self.gains.get(pair[0], UNTRIED)):
            last = WIN / 2 if closing else self.gains.get(name, UNTRIED)
            if most > ENOUGH and most >= last:
                continue
            gain, steps = weighing.gain(offer)
            self.gains[name] = gain
            if offer.card and offer.verb == "play":
                self.spells[offer.card.printed.id] = max(
                    gain, self.spells.get(offer.card.printed.id, 0)
                )
            if gain <= ENOUGH:
                self.declined.add((name, situation))
            if gain > most:
                best, most, plan = offer, gain, steps
        if not isinstance(best, Pass):
            self.plan = plan
            self.taken[_name(best)] += 1
        return best

    @staticmethod
    def _distinct(look: Outlook, offers: Sequence[Offer]) -> dict[Hashable, Offer]:
        """One of each kind. Those from a hidden pile come last, in an order that tells nothing."""

        def depth(offer: Offer) -> tuple[str, int]:
            card = offer.card
            return (card.printed.id, card.number) if card and not look.sees(card) else ("", 0)

        found: dict[Hashable, Offer] = {}
        for offer in sorted(offers, key=depth):
            if not isinstance(offer, Pass):
                found.setdefault(_name(offer), offer)
        return found


class Weighing:
    """Actions against doing nothing, all with the same chance."""

    def __init__(self, look: Outlook, chance: random.Random) -> None:
        self.look = look
        self.chance = chance

    @cached_property
    def _seed(self) -> int:
        return self.chance.getrandbits(32)

    @cached_property
    def _idle(self) -> Outcome:
        return self._try(None, [])

    def is_lost_if_idle(self) -> bool:
        return self._idle.worth is not None and self._idle.worth < -WIN / 2

    def gain(self, offer: Offer) -> tuple[float, list[Step]]:
        """With the best answers found, changing one question at a time."""
        best, left, number = self._try(offer, []), MAX_TRIALS - 1, 0
        while left and number < len(best.others):
            before, others = best.steps[:number], best.others[number][:left]
            for other in others:
                tried = self._try(offer, [*before, other])
                if tried.worth is not None and (best.worth is None or tried.worth > best.worth):
                    best = tried
            left, number = left - len(others), number + 1
        if best.worth is None or self._idle.worth is None:
            return self.chance.uniform(-IN_HAND, IN_HAND), []
        gain = best.worth - self._idle.worth
        if best.unpriced or not SEARCHES.isdisjoint(_causes(offer)):
            gain += self.chance.uniform(0, 2 * IN_HAND)
        return gain, best.steps

    def _try(self, offer: Offer | None, script: list[Step]) -> Outcome:
        return Trial(self.look, offer, self._seed, script).run()


def _name(offer: Offer) -> Hashable:
    """Equal for the same action of copies of a card that are out of play."""
    card = offer.card
    which = card and (card.number if card.zone.in_play else (card.printed.id, card.zone.name))
    return offer.verb, which, offer.ability, offer.via


def _causes(offer: Offer) -> Sequence[str]:
    text = getattr(offer, "text", None)
    return text.ability.causes if text and isinstance(text.ability, Resolving) else ()


def _rate(look: Outlook, offer: Offer) -> float | None:
    """What an action gains, where that is plain without trying it."""
    card = offer.card
    if card and offer.verb == "play" and (look.peril() <= NEAR or _is_risky(look, card)):
        return None
    ratings = (each.rate(look, offer) for each in look.tactics)
    return next((rating for rating in ratings if rating is not None), None)


def _is_threatened(look: Outlook) -> bool:
    """Whether what is pending may be fatal."""
    return look.peril() <= NEAR and any(
        each.ability is None or not HARMS.isdisjoint(each.ability.causes)
        for each in look.state.stack
        if each.side is not look.me and (each.card is None or look.sees(each.card))
    )


def _is_risky(look: Outlook, card: Card) -> bool:
    abilities = (text.ability for text in look.state.view(card).texts)
    return any(isinstance(each, Resolving) and "lose" in each.causes for each in abilities)
