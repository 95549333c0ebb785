"""Turns the answers given at the table into a scenario's steps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.questions import Alternative, Question
from cardlang.runtime.core.things import Card
from cardlang.runtime.core.windows import PASS, Offer
from cardlang.runtime.match.session import identities

from ....scenarios.board import Board
from .. import Refusal
from .play import changes_the_board

Step = dict[str, Any]


@dataclass
class Stop:
    """A window, with what was done there and the choices that followed. The last has no offer."""

    player: str = ""
    is_responding: bool = False
    hands_over: bool = False
    moment: str = ""
    """If a scenario can advance to it."""
    visits: int = -1
    turn: int = -1
    offer: Offer | None = None
    is_first: bool = False
    """No earlier offer is of the same kind, so a step need not say which card is meant."""
    choices: list[tuple[Question, list[Any]]] = field(default_factory=list)
    has_changed: bool = False


class Transcript:
    def __init__(self, board: Board, answers: Iterable[list[str]]) -> None:
        """Plays the answers on the board."""
        self.board = board
        self._topics = {topic for each in board.state.game.mechanics for topic in each.topics()}
        self._stops: list[Stop] = []
        for keys in answers:
            question, told = board.engine.question, len(board.events)
            assert question is not None
            options = dict(zip(identities(question.options), question.options, strict=True))
            answer = [options[key] for key in keys]
            if board.engine.window:
                self._stops.append(self._stop(answer[0]))
            elif self._stops:
                self._stops[-1].choices.append((question, answer))
            board.engine.answer(answer)
            if self._stops:
                self._stops[-1].has_changed |= changes_the_board(board.events[told:])
        self._stops.append(self._stop(None))

    def _stop(self, offer: Offer | None) -> Stop:
        state, window = self.board.state, self.board.engine.window
        if window is None:
            return Stop()
        is_named = any(each.has_moment(state.moment) for each in state.game.mechanics)
        responding, hands_over = window.is_responding(state), window.hands_over(state)
        moment = state.moment if is_named else ""
        stop = Stop(window.player.key, responding, hands_over, moment, state.visits, state.turn)
        if offer and (question := self.board.engine.question):
            alike = (each for each in question.options if _kind(each) == _kind(offer))
            stop.offer, stop.is_first = offer, next(alike) is offer
        return stop

    def exact(self) -> list[Step]:
        """One step for every action and every pass."""
        return [self._single(stop) for stop in self._stops[:-1]]

    def short(self) -> list[Step]:
        """As a person would write them, leaving out the passes that the runner supplies."""
        stops, steps, at = self._stops, [], 0
        while at < len(stops) - 1:
            stop, following, end = stops[at], stops[at + 1], at + 1
            if stop.offer is not PASS and (resolved := self._resolved(at)):
                steps.append(self._action(stop) | self._answers(stops[at : (end := resolved)]))
            elif stop.offer is PASS and (arrivals := list(self._arrivals(at))):
                end, goal = arrivals[-1]
                steps.append({"advance": goal} | self._answers(stops[at:end]))
            elif not _is_implied(stop, following):
                steps.append(self._single(stop))
            at = end
        return steps

    def _resolved(self, at: int) -> int | None:
        """The stop at which an action has resolved, if nobody responded to it."""
        for end, stop in enumerate(self._stops[at + 1 :], at + 1):
            if not stop.is_responding:
                return end
            if stop.offer is not PASS:
                break
        return None

    def _arrivals(self, at: int) -> Iterator[tuple[int, str]]:
        """The stops that one `advance` could reach. It never passes over a change."""
        first, seen = self._stops[at], set[str]()
        for end, stop in enumerate(self._stops[at + 1 :], at + 1):
            if stop.player and not stop.is_responding:
                if stop.turn != first.turn:
                    yield end, "next turn"
                    return
                if stop.moment and stop.visits != first.visits and stop.moment not in seen:
                    seen.add(stop.moment)
                    yield end, stop.moment
            if stop.offer is not PASS or self._stops[end - 1].has_changed:
                return

    def _single(self, stop: Stop) -> Step:
        hold = {} if stop.offer is PASS else {"hold": True}
        return self._action(stop) | self._answers([stop]) | hold

    def _action(self, stop: Stop) -> Step:
        offer = stop.offer
        assert offer is not None
        label = offer.card and self.board.label(offer.card)
        if offer.card and not (label or stop.is_first):
            message = tr(
                "A scenario can act only with cards of the set-up, and {card} is not one.",
                card=offer.card.printed.name or tr("a blank card"),
            )
            raise Refusal(message)
        ability = None if offer.ability == "1" else offer.ability
        step = {stop.player: offer.verb, "card": label, "ability": ability, "via": offer.via}
        return {key: item for key, item in step.items() if item}

    def _answers(self, stops: Sequence[Stop]) -> Step:
        choices = [each for stop in stops for each in stop.choices]
        step: Step = {}
        mays = [answer == [True] for question, answer in choices if question.topic == "may"]
        for question, answer in choices:
            topic, names = question.topic, [self._name(each) for each in answer]
            if topic == "may" or (question.routine and None in names):
                continue
            names = [each for each in names if each is not None]
            sources = {other.source for other, _ in choices if other.topic == topic}
            if topic not in self._topics:
                step.setdefault("pick", []).extend(names)
            elif len(sources) > 1 and not question.routine and all(map(self._name, sources)):
                step.setdefault(topic, {})[self._name(question.source)] = names
            else:
                step.setdefault(topic, []).extend(names)
        step = {
            key: item for key, item in step.items() if item or (key != "pick" and "pick" in step)
        }
        return step | ({} if all(mays) else {"may": mays if any(mays) else False})

    def _name(self, option: Any) -> Any:
        if isinstance(option, Alternative):
            return option.number
        if isinstance(card := getattr(option, "card", None) or option, Card):
            return self.board.label(card)
        name = getattr(option, "key", option)
        return list(name) if isinstance(name, tuple) else name


def _kind(offer: Offer) -> tuple[str | None, ...]:
    return offer.verb, offer.ability, offer.via


def _is_implied(stop: Stop, following: Stop) -> bool:
    """A pass that only lets the other player take the action that comes next."""
    is_plain = stop.offer is PASS and stop.hands_over and not stop.choices
    return is_plain and following.player != stop.player and following.offer not in (PASS, None)
