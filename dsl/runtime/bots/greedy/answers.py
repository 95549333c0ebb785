"""Answers to the questions that effects and payments ask, from what the text says it causes."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice
from typing import Any

from ...core.abilities import Resolving
from ...core.chance import Chance
from ...core.questions import Question
from ...core.state import PLAYED
from ...core.things import Card, Thing
from ..random_bot import random_answer
from .intents import FIELDS, HARMS, HELPS
from .outlook import Outlook

MAX_TRIED = 500
"""Answers to try, best first, before any that is allowed will do."""


def answer(look: Outlook, question: Question, chance: random.Random | Chance) -> list[Any]:
    if (forced := question.forced) is not None:
        return forced
    for each in look.tactics:
        if (found := each.answer(look, question)) is not None and question.allows(found):
            return found
    scores = ranked(look, question)
    wanted = min(max(sum(score > 0 for _, score in scores), question.least), question.most)
    sizes = sorted(range(question.least, question.most + 1), key=lambda size: abs(size - wanted))
    options = [option for option, _ in scores]
    for picked in chain.from_iterable(islice(combinations(options, n), MAX_TRIED) for n in sizes):
        if question.accepts is None or question.accepts(list(picked)):
            return list(picked)
    least, most, accepts = question.least, question.most, question.accepts
    return random_answer(Question(look.me, "", options, least, most, accepts=accepts), chance)


def alternatives(look: Outlook, question: Question, taken: list[Any]) -> Iterator[list[Any]]:
    """Other answers, for when the text does not do what its concepts suggest."""
    options = [option for option, _ in ranked(look, question)]
    size = max(len(taken), 1)
    tried = [taken]
    for each in (options[-size:], options[1 : size + 1], options[2 : size + 2], options[:size]):
        if each not in tried and question.allows(each):
            tried.append(each)
            yield each


def ranked(look: Outlook, question: Question) -> list[tuple[Any, float]]:
    """The options, best first, each with a score that is positive if it is worth picking."""
    options = list(question.options)
    cards = [each for each in options if type(each) is Card]
    if not all(map(look.sees, cards)):
        look.shown = cards if question.shows else look.just_seen()
        options.sort(key=lambda each: _place(look, each))
    causes = _causes(look, question)
    scores = [(each, _score(look, question, causes, each)) for each in options]
    return sorted(scores, key=lambda pair: -pair[1])


def _place(look: Outlook, option: Any) -> tuple[str, str, int]:
    """An order that tells nothing: a search does not show where in a pile each card is."""
    if type(option) is not Card:
        return "", "", 0
    if look.sees(option):
        return option.zone.key, option.printed.id, option.number
    return option.zone.key, "", option.zone.cards.index(option)


def _causes(look: Outlook, question: Question) -> Sequence[str]:
    source = question.source
    if not question.text or (source and not look.sees(source)):
        return ()
    texts = look.state.game.rules
    if source:
        texts = look.state.view(source).texts + source.printed.view.texts
    abilities = (text.ability for text in texts if text.ability.printed == question.text)
    return next((each.causes for each in abilities if isinstance(each, Resolving)), ())


def _score(look: Outlook, question: Question, causes: Sequence[str], option: Any) -> float:
    if isinstance(option, bool):
        source = question.source
        theirs = source is not None and source.controller is not look.me
        unwise = "lose" in causes or (theirs and not HARMS.isdisjoint(causes))
        return float(option is not unwise)
    if isinstance(option, int):
        return float(option)
    if not isinstance(option, Thing) or option.side is None:
        return 1.0
    own = 1 if option.side is look.me else -1
    if type(option) is Card and not option.zone.in_play and option.zone.name != PLAYED:
        return own * _score_card(look, question, causes, option)
    worth = look.worth(option) if type(option) is Card else 1.0
    if question.topic == "pay":
        return -worth
    helps = question.topic == "host" or (HARMS.isdisjoint(causes) and not HELPS.isdisjoint(causes))
    return own * worth * (1 if helps else -1)


def _score_card(look: Outlook, question: Question, causes: Sequence[str], card: Card) -> float:
    """One of a hand is given up, and one of any other place is fetched, unless the text says."""
    if question.topic == "pay":
        return -look.use(card)
    if not FIELDS.isdisjoint(causes):
        return look.worth(card)
    held = card.zone.name == look.state.spec.roles.get("hand")
    return -look.use(card) if held or not HARMS.isdisjoint(causes) else look.use(card)
