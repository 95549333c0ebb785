"""Plays a position as a scenario would, but asks the designer, and notes the answers as steps."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.glossary import term
from cardlang.diagnostics.messages import tr
from cardlang.files.formats.yaml_files import parse_yaml
from cardlang.files.source import SourceCard
from cardlang.files.trees import plain
from cardlang.runtime.core.questions import Alternative, Question
from cardlang.runtime.core.things import Card, Player
from cardlang.runtime.core.windows import Pass
from cardlang.runtime.mechanics.phases import AFTER

from ...event_log import Narrator
from ...scenarios.answers import Answers
from ...scenarios.board import Board, mapping, set_up
from ...scenarios.checks import check
from ...scenarios.failures import Failed
from ...scenarios.library import Library
from ...scenarios.steps import Step
from ...scenarios.story import Story
from . import Refusal

_RESERVED = ("p1", "p2", "result", "turn", "active")
MOST_COPIES = 60


class Placement(msgspec.Struct):
    player: str
    zone: str
    card: str
    """An id, or a name if the card has no id."""
    count: int = 1
    states: str = ""
    """As in a scenario's entry: `damage: 1`."""


class Move(msgspec.Struct):
    step: dict[str, str]
    answers: list[list[int]] = []
    """For each question that the step raised, the places of the chosen options."""


class Trial(msgspec.Struct):
    placed: list[Placement] = []
    at: str = ""
    numbers: dict[str, dict[str, int]] = {}
    moves: list[Move] = []


class Drafts(Library):
    """The set as the page has it, then the pack's own cards."""

    def __init__(self, compiler: Compiler, path: Path, cards: list[SourceCard]) -> None:
        super().__init__(compiler, [path])
        self._sets[path] = cards


def moments(library: Library) -> list[str]:
    mechanics = library.game.mechanics
    names = (name + end for each in mechanics for name in each.periods() for end in ("", AFTER))
    return [name for name in dict.fromkeys(names) if any(m.has_moment(name) for m in mechanics)]


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _Designer(Answers):
    def __init__(self, runner: Step, move: Move) -> None:
        super().__init__(runner.board, {}, runner.topics)
        self._left = list(move.answers)
        self.step: dict[str, Any] = dict(move.step)

    def to(self, question: Question) -> list[Any]:
        if question.routine:
            return super().to(question)
        answer = question.forced
        if answer is None:
            if not self._left:
                raise _Unanswered(question)
            options = dict(enumerate(question.options))
            answer = [options.get(place) for place in self._left.pop(0)]
            if not question.allows(answer):
                raise Refusal(tr("That choice is not allowed."))
        if question.topic == "may":
            self.step |= {} if answer[0] else {"may": False}
        elif names := [name for each in answer if (name := self._name(each)) is not None]:
            key = question.topic if question.topic in self.topics else "pick"
            self.step.setdefault(key, []).extend(names)
        return answer

    def _name(self, option: Any) -> Any:
        if isinstance(option, Alternative):
            return option.number
        if isinstance(card := getattr(option, "card", option), Card):
            return self.board.label(card)
        name = getattr(option, "key", option)
        return list(name) if isinstance(name, tuple) else name


class Sandbox:
    """A trial, played from its start."""

    def __init__(self, library: Library, trial: Trial) -> None:
        self.library, self.story = library, Story()
        self.given = _given(trial, library)
        tree = parse_yaml(json.dumps(self.given, ensure_ascii=False))
        self.board = self.story.board = set_up(mapping(tree, "given"), library)
        self.steps: list[dict[str, Any]] = []
        self.question: Question | None = None
        Step(self.board, {}).answer_questions()
        self._before = self._facts()
        for move in trial.moves:
            runner = Step(self.board, dict(move.step))
            runner.answers = designer = _Designer(runner, move)
            self.steps.append(designer.step)
            self.story.begin(designer.step)
            try:
                runner.run()
            except _Unanswered as waiting:
                self.question = waiting.question
                break

    def scenario(self, name: str) -> dict[str, Any]:
        """It expects whatever has changed since the set-up."""
        if self.question:
            raise Refusal(tr("Answer the question first."))
        then: dict[str, Any] = {}
        for who, facts in self._facts().items():
            for key, value in facts.items():
                if not self.steps or value != self._before[who].get(key):
                    with suppress(Failed):  # Not everything that is shown can be checked.
                        check(self.board, {who: {key: value}})
                        then.setdefault(who, {})[key] = value
        state = self.board.state
        then |= {"result": state.result or "none"} if state.result or not then else {}
        return {"name": name, "given": self.given, "when": self.steps, "then": then}

    def _facts(self) -> dict[str, dict[str, Any]]:
        cards = {label: self.board.card(label) for label in self.board.labels}
        facts = {name: {"zone": card.zone.key} | self._values(card) for name, card in cards.items()}
        for player in self.board.state.players:
            counts = {name: len(player.zones[name].cards) for name in self.board.state.spec.zones}
            facts[player.key] = counts | self._values(player)
        return facts

    def _values(self, thing: Card | Player) -> dict[str, Any]:
        state = self.board.state
        values: dict[str, Any] = dict(state.view(thing).numbers)
        if isinstance(thing, Card):
            values |= {k: thing.status.get(k, s.default) for k, s in state.spec.states.items()}
            values["has"] = [each.name for each in state.view(thing).keywords]
        for mechanic in state.game.mechanics:
            for key, item in mechanic.shown(state, thing).items():
                if isinstance(item, str | int | tuple):
                    values[key] = list(item) if isinstance(item, tuple) else item
        return values | {"coins": dict(thing.coins)}

    def view(self) -> dict[str, Any]:
        state = self.board.state
        return {
            "sides": [self._side(player) for player in state.players],
            "log": list(self.story.lines(refused=False)),
            "question": self.question and self._asked(self.question),
            "actions": [] if self.question or state.result else list(self._actions()),
            "over": bool(state.result),
        }

    def _side(self, player: Player) -> dict[str, Any]:
        zones = [
            {
                "name": name,
                "count": len(zone.cards),
                "cards": [
                    {"title": self._title(card), "facts": self._summary(card)}
                    for card in zone.cards
                    if card.printed.name
                ],
            }
            for name, zone in player.zones.items()
            if zone.cards
        ]
        return {"player": player.key, "facts": self._summary(player), "zones": zones}

    def _summary(self, thing: Card | Player) -> str:
        spec, values, narrator = self.board.state.spec, self._values(thing), Narrator()
        stats = "/".join(narrator.words(values[name]) for name in spec.stats if name in values)
        shown = {k: v for k, v in values.items() if v and k not in (*spec.fields, "has")}
        shown = {k: v for k, v in shown.items() if k not in spec.numbers or v != spec.numbers[k]}
        changed = (
            k for k, v in shown.items() if k not in spec.states or v != spec.states[k].default
        )
        return " ".join([stats, *(narrator.state(key, shown[key]) for key in changed)]).strip()

    def _title(self, card: Card) -> str:
        return self.board.label(card) or card.printed.name or tr("a blank card")

    def _asked(self, question: Question) -> dict[str, Any]:
        prompts = {
            "target": tr("Choose the target."),
            "choose": tr("Choose."),
            "number": tr("How many?"),
            "may": tr("Do you want to?"),
            "order": tr("In which order?"),
        }
        prompt = prompts.get(question.topic) or tr("Choose for {topic}.", topic=question.topic)
        source = f" ({self._title(question.source)})" if question.source else ""
        return {
            "prompt": f"{question.player.key}{source}: {prompt}",
            "least": question.least,
            "most": question.most,
            "options": [self._option(each) for each in question.options],
        }

    def _option(self, option: Any) -> str:
        if isinstance(option, Alternative):
            return " ".join(option.words) or str(option.number)
        if isinstance(card := getattr(option, "card", option), Card):
            return f"{self._title(card)} ({card.zone.key})"
        return Narrator().words(getattr(option, "key", option))

    def _actions(self) -> Iterator[dict[str, Any]]:
        """Those of either player, and those that the game would run on to."""
        steps = list(_steps(self.board))
        other = self.board.copy()
        window, question = other.engine.window, other.engine.question
        if window and question and window.hands_over(other.state):
            other.engine.answer([window.idle(question.options, None)])
            steps += _steps(other) if other.engine.window else ()
        state = self.board.state
        verbs = (verb for m in state.game.mechanics for verb, ahead in m.verbs().items() if ahead)
        steps += [{state.active.key: verb} for verb in verbs]
        for step in {tuple(each.items()): each for each in steps}.values():
            (player, verb), *rest = step.items()
            title = " ".join([f"{player}:", term(verb), *(item for _, item in rest)])
            yield {"title": title, "step": step}


def _steps(board: Board) -> Iterator[dict[str, str]]:
    question = board.engine.question
    assert question is not None
    for offer in question.options:
        label = offer.card and board.label(offer.card)
        if not isinstance(offer, Pass) and (label or not offer.card):
            ability = None if offer.ability == "1" else offer.ability
            step = {question.player.key: offer.verb, "card": label, "ability": ability}
            yield {key: item for key, item in (step | {"via": offer.via}).items() if item}


def _given(trial: Trial, library: Library) -> dict[str, Any]:
    """Each card is labelled with its name. A pile keeps its blanks, under what is placed."""
    given: dict[str, Any] = {"at": trial.at} if trial.at else {}
    given |= {player: dict(numbers) for player, numbers in trial.numbers.items() if numbers}
    labels = set(_RESERVED)
    for each in trial.placed:
        name = library.find(each.card).name or each.card
        states = mapping(plain(parse_yaml(f"{{{each.states}}}")), each.states)
        for _ in range(min(each.count, MOST_COPIES)):
            names = (f"{name} {n}" if n > 1 else name for n in range(1, len(labels) + 2))
            labels.add(label := next(free for free in names if free not in labels))
            zone = given.setdefault(each.player, {}).setdefault(each.zone, [])
            zone.append({"card": each.card, "as": label} | states)
    for player in ("p1", "p2"):
        for name, spec in library.game.spec.zones.items():
            if spec.blanks and name in given.get(player, {}):
                given[player][name].append({"count": spec.blanks})
    return given
