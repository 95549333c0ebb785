"""Answers a step's questions from its `pick`, `may` and named arguments."""

from __future__ import annotations

from itertools import combinations, islice
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.concept import listed
from cardlang.runtime.core.pending import Pending
from cardlang.runtime.core.questions import Alternative, Question
from cardlang.runtime.core.things import Card, Place

from .board import Board
from .failures import Failed, Refused

_FILLS_TRIED = 5000


class Answers:
    def __init__(self, board: Board, step: dict[str, Any], topics: set[str]) -> None:
        self.board = board
        may = step.get("may", True)
        self.may = may if isinstance(may, bool) else True
        self.mays = [] if isinstance(may, bool) else list(may)
        """Answers to the optional effects, in their order."""
        pick = step.get("pick", [])
        by_player = pick if isinstance(pick, dict) else {None: pick}
        self.picks: list[tuple[str | None, Any]] = [
            (who and board.player(who).key, item)
            for who, items in by_player.items()
            for item in listed(items)
        ]
        self.named = {topic: step[topic] for topic in topics if topic in step}
        self.topics = topics
        self.illegal = bool(step.get("illegal"))

    def check_labels(self, words: str) -> None:
        """A misspelt label must fail a step, even an illegal one, and not pass as its refusal."""
        lists = (e.values() if isinstance(e, dict) else [e] for e in self.named.values())
        named = [item for each in lists for items in each for item in listed(items)]
        for item in [*(item for _, item in self.picks), *named]:
            if (
                isinstance(item, str)
                and item.isascii()
                and item[:1].isalpha()
                and item[:2] not in ("p1", "p2")
                and item not in words
            ):
                self.board.card(item)

    def to(self, question: Question) -> list[Any]:
        if question.topic == "may":
            return self._fill(question, [self.mays.pop(0) if self.mays else self.may])
        if question.routine:
            return self._routine(question)
        if question.topic in self.named:
            chosen = self._from_named(question)
        elif question.topic in self.topics and question.strict:
            chosen = []
        else:
            chosen = self._from_picks(question)
        return self._fill(question, chosen)

    def _routine(self, question: Question) -> list[Any]:
        """Exactly the cards named, or else the fewest that will do, unlabelled ones first."""
        named = {self.board.card(each): each for each in listed(self.named.get(question.topic, []))}
        pool = list(named) or sorted(question.options, key=lambda o: bool(self.board.label(o)))
        sizes = range(question.least, question.most + 1)
        for size in reversed(sizes) if named else sizes:
            for answer in map(list, combinations(pool, size)):
                if question.allows(answer):
                    self.named[question.topic] = [v for k, v in named.items() if k not in answer]
                    return answer
        given = list(named.values())
        raise Refused(
            tr("{answer} is not on offer for {topic}", answer=given, topic=question.topic)
        )

    def _from_named(self, question: Question) -> list[Any]:
        given = self.named[question.topic]
        if isinstance(given, dict):
            return self._for_its_card(question, given)
        whole = self._option(question, given, [])
        if whole is not None:
            self.named[question.topic] = []
            return [whole]
        chosen: list[Any] = []
        items = list(listed(given))
        if question.least == 0:  # One list may answer for both players, in either order.
            items.sort(key=lambda item: self._is_the_others(question, item))
        while items and len(chosen) < question.most:
            option = self._option(question, items[0], chosen)
            if option is None:
                break
            chosen.append(option)
            items.pop(0)
        self.named[question.topic] = items
        if items and len(chosen) < question.least:
            raise Refused(
                tr("{answer} is not on offer for {topic}", answer=given, topic=question.topic)
            )
        return chosen

    def _for_its_card(self, question: Question, given: dict[str, Any]) -> list[Any]:
        """`blockers: {a: [x, y]}` answers the question that is about `a`."""
        label = next((each for each in given if self.board.card(each) is question.source), None)
        items = [] if label is None else listed(given[label])
        chosen = [self._option(question, item, []) for item in items]
        if None in chosen:
            raise Refused(
                tr("{answer} is not on offer for {topic}", answer=items, topic=question.topic)
            )
        self.named[question.topic] = {k: each for k, each in given.items() if k != label} or []
        return chosen

    def _is_the_others(self, question: Question, item: Any) -> bool:
        if str(item) not in self.board.labels or self._option(question, item, []) is not None:
            return False
        return self.board.card(item).controller is not question.player

    def _from_picks(self, question: Question) -> list[Any]:
        chosen: list[Any] = []
        taken = []
        for index, (who, item) in enumerate(self.picks):
            if len(chosen) < question.most and who in (None, question.player.key):
                if (option := self._option(question, item, chosen)) is not None:
                    chosen.append(option)
                    taken.append(index)
        effects = question.topic == "order" and isinstance(question.options[0], Pending)
        if effects and len(chosen) < len(question.options):
            return []  # A card's label is more likely meant for a choice that is still to come.
        self.picks = [each for index, each in enumerate(self.picks) if index not in taken]
        return chosen

    def _option(self, question: Question, item: Any, chosen: list[Any]) -> Any:
        ranked = [
            (self._fit(option, item), option) for option in question.options if option not in chosen
        ]
        fit, best = max(ranked, key=lambda pair: pair[0], default=(0, None))
        return best if fit else None

    def _fit(self, option: Any, item: Any) -> int:
        """How well an answer names an option: 2 exactly, 1 in part, 0 not at all."""
        if isinstance(option, Alternative):
            if item == option.number or item in option.words:
                return 2
            return int(isinstance(item, str) and any(item in words for words in option.words))
        card = getattr(option, "card", None) or option
        if isinstance(card, Card) and self.board.labels.get(str(item)) == card.number:
            return 2
        if isinstance(option, Card):
            return 0
        if isinstance(option, Place) and item not in (option.key, option.name):
            return int(any(item == zone.key for zone in option.zones))
        names = [getattr(option, "key", option), *getattr(option, "aliases", ())]
        names += [option.name] if isinstance(option, Place) else []
        return 2 * ((tuple(item) if isinstance(item, list) else item) in names)

    def _fill(self, question: Question, chosen: list[Any]) -> list[Any]:
        rest = [option for option in question.options if option not in chosen]
        if question.topic == "order":
            return chosen + rest
        short = max(question.least - len(chosen), 0)
        spare = [o for o in rest if not (isinstance(o, Card) and self.board.label(o))]
        if len(spare) < short and (
            len(rest) == short or (self.illegal and question.topic in self.topics)
        ):
            spare = rest
        for more in range(short, question.most - len(chosen) + 1):
            for extra in islice(combinations(spare, more), _FILLS_TRIED):
                if question.allows(answer := [*chosen, *extra]):
                    return answer
        options = ", ".join(map(self._show, question.options))
        raise Refused(
            tr("{player} must choose among {options}", player=question.player.key, options=options)
        )

    def _show(self, option: Any) -> str:
        return (isinstance(option, Card) and self.board.label(option)) or str(
            getattr(option, "key", option)
        )

    def check_used(self) -> None:
        left = [item for _, item in self.picks] + [
            i for items in self.named.values() for i in listed(items)
        ]
        if left := left + self.mays:
            raise Refused(
                tr("no choice took the answer {answers}", answers=", ".join(map(str, left)))
            )


def check_may(step: dict[str, Any]) -> None:
    for key in ("may", "hold", "illegal"):
        given = step.get(key, True)
        if not all(isinstance(each, bool) for each in (listed(given) if key == "may" else [given])):
            raise Failed(tr("{key} must be true or false", key=key))
