"""`when`: plays a scenario's steps."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.things import Player
from cardlang.runtime.core.windows import PASS, Offer, Pass, Window

from .answers import Answers, check_may
from .board import Board, known_keys, mapping
from .checks import check
from .failures import Failed, Refused

MAX_PASSES = 2000
_OPTIONS = ("pick", "may", "hold", "illegal")


def run_step(board: Board, step: dict[str, Any]) -> None:
    check_may(step)
    if "expect" in step:
        known_keys(step, ["expect"], "expect")
        check(board, mapping(step["expect"], "expect"))
    elif step.get("illegal"):
        try:
            Step(board.copy(), step | {"hold": False}).run()
        except Refused:
            return
        raise Failed(tr("the action is marked illegal, but it can be taken"))
    else:
        Step(board, step).run()


class Step:
    def __init__(self, board: Board, step: dict[str, Any]) -> None:
        self.board = board
        self.engine = board.engine
        self.state = board.state
        self.step = step
        self.mechanics = self.state.game.mechanics
        self.topics = {topic for each in self.mechanics for topic in each.topics()}
        self.answers = Answers(board, step, self.topics)

    def run(self) -> None:
        step = self.step
        self.answers.check_labels(" ".join(self._printed_words()))
        self.answer_questions()
        if "advance" in step:
            known_keys(step, ["advance", "pick", "may", *self.topics], "advance")
            self._advance(str(step["advance"]))
        elif "resolve" in step:
            known_keys(step, ["resolve", "pick", "may", *self.topics], "resolve")
            if step["resolve"] != "once":
                raise Failed(tr("write resolve: once"))
            self._resolve_once()
        else:
            self._act()
        self.answers.check_used()

    def _printed_words(self) -> list[str]:
        views = (card.printed.view for card in self.state.cards)
        return [
            *self.state.spec.fields,
            *(text.ability.printed for view in views for text in view.texts),
        ]

    def answer_questions(self) -> None:
        """Until a player may act, or the game is over."""
        while (question := self.engine.question) and not self.engine.window:
            self.engine.answer(self.answers.to(question))

    def _take(self, offer: Offer) -> None:
        self.engine.answer([offer])
        self.answer_questions()

    def _pass(self) -> None:
        assert self.engine.question and self.engine.window
        self._take(self.engine.window.idle(self.engine.question.options, self.step.get("advance")))

    def _pass_until(self, done: Callable[[Window], bool]) -> None:
        for _ in range(MAX_PASSES):
            if self.engine.window is None or done(self.engine.window):
                return
            self._pass()
        raise Failed(tr("the game never gets there"))

    def _advance(self, moment: str) -> None:
        state, turn, visits = self.state, self.state.turn, self.state.visits
        own = next(filter(None, (each.goal(state, moment) for each in self.mechanics)), None)
        if not (own or moment == "next turn" or any(m.has_moment(moment) for m in self.mechanics)):
            raise Failed(tr("this game has no moment {moment}", moment=moment))

        def reached() -> bool:
            if moment == "next turn":
                return state.turn != turn
            return state.moment == moment and state.visits != visits

        self._pass_until(lambda window: (own or reached)() and not window.is_responding(state))

    def _resolve_once(self) -> None:
        window = self.engine.window
        if window and not window.waits:
            clock = self.state.clock
            self._pass_until(lambda now: now is not window or self.state.clock != clock)

    def _act(self) -> None:
        step = self.step
        actors = [key for key in step if key in ("p1", "p2")]
        if len(actors) != 1:
            raise Failed(tr("a step is one player's action, advance, resolve or expect"))
        known_keys(step, [*actors, "card", "ability", "via", *_OPTIONS, *self.topics], "step")
        player, verb = self.board.player(actors[0]), str(step[actors[0]])
        if verb == Pass.verb:
            self._pass_once(player)
            return
        actions = {name: ahead for each in self.mechanics for name, ahead in each.verbs().items()}
        if verb not in actions:
            raise Failed(tr("this game has no action {action}", action=verb))
        card = self.board.card(step["card"]) if "card" in step else None
        if actions[verb]:
            self._pass_until(lambda window: window.player is player and window.awaits == verb)
        else:
            self._pass_until(
                lambda window: window.player is player or not window.hands_over(self.state)
            )
        offers = [
            o for o in self._offers(player) if o.verb == verb and (card is None or o.card is card)
        ]
        offer = next((each for each in offers if self._is_meant(each)), None)
        if offer is None:
            raise Refused(
                tr("{player} is not offered this {action}", player=player.key, action=verb)
            )
        self._take(offer)
        if not step.get("hold"):
            self._pass_until(lambda window: not window.is_responding(self.state))

    def _pass_once(self, player: Player) -> None:
        known_keys(self.step, [player.key, "pick", "may", "illegal", "hold", *self.topics], "step")
        window = self.engine.window
        if not (window and window.player is player and window.can_pass):
            raise Refused(
                tr("{player} is not offered this {action}", player=player.key, action=Pass.verb)
            )
        self._take(PASS)

    def _offers(self, player: Player) -> list[Offer]:
        question = self.engine.question
        offered = question.options if question and question.player is player else []
        return [offer for offer in offered if not isinstance(offer, Pass)]

    def _is_meant(self, offer: Offer) -> bool:
        ability, via = self.step.get("ability"), self.step.get("via")
        numbered = ability is None and offer.ability in (None, "1")
        return (numbered or offer.ability == str(ability)) and offer.via == (via and str(via))
