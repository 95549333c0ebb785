"""The environment: a match, whose decisions are taken one option a step."""

from __future__ import annotations

import operator
import random
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from cardlang.diagnostics.messages import tr
from cardlang.runtime import Deck, DeckError, IllegalAnswer, Match, Seat, View
from cardlang.tools.play.board import Board

from .observations import LIMIT, Observer, Vector
from .picking import Picking
from .tables import GameGiven, StrPath, game_and_decks

MAX_DEALS = 100


def env(game: GameGiven, decks: Sequence[Deck | StrPath] | None = None, **options: Any) -> Any:
    """A `CardEnv` that refuses to be used before `reset`."""
    return OrderEnforcingWrapper(CardEnv(game, decks, **options))


class CardEnv(AECEnv):  # type: ignore[misc]
    """Action `n` picks the `n`th option of the page. Then come `stop` and `next_page`."""

    metadata = {"name": "cardlang_v0", "render_modes": ["ansi"], "is_parallelizable": False}
    match: Match
    """It tells everything, so it is not for an agent."""

    def __init__(
        self,
        game: GameGiven,
        decks: Sequence[Deck | StrPath] | None = None,
        *,
        sets: Sequence[StrPath] = (),
        plugins: Sequence[StrPath] = (),
        blank_uncompiled: bool = False,
        position: Mapping[str, Any] | None = None,
        max_options: int = 64,
        max_cards: int = 96,
        max_steps: int = 20_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if min(max_options, max_cards, max_steps) < 1 or render_mode not in (None, "ansi"):
            raise ValueError(tr("each limit is at least 1, and render_mode is ansi or None"))
        self.game, self._decks = game_and_decks(game, decks, sets, plugins, blank_uncompiled)
        if not self._decks and position is None:
            raise DeckError(tr("a match needs two decks"))
        self.render_mode, self._position, self._max_steps = render_mode, position, max_steps
        self.stop, self.next_page = max_options, max_options + 1
        self.possible_agents: list[Seat] = ["p1", "p2"]
        self._observer = Observer(self.game, max_cards, max_options)
        self._seeds = random.Random()
        self._picking: Picking | None = None
        actions = max_options + 2
        self.action_spaces = {each: spaces.Discrete(actions) for each in self.possible_agents}
        self.observation_spaces = {
            each: spaces.Dict(
                observation=spaces.Box(-LIMIT, LIMIT, (self._observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for each in self.possible_agents
        }

    def action_space(self, agent: Seat) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: Seat) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed fixes this match, and those of the resets after it."""
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self.match = self._deal((options or {}).get("position", self._position))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        blanked = {"blanked": list(self.game.blanked)} if self.game.blanked else {}
        self.infos = {each: dict(blanked) for each in self.agents}
        self.agent_selection, self._steps = self.agents[0], 0
        self._go_on()

    def view(self, agent: Seat) -> View:
        """What its observation is made from."""
        return self.match.view(agent)

    def observe(self, agent: Seat) -> dict[str, Any]:
        picking = self._picking if agent == self.agent_selection else None
        picked, page = (picking.picked, self._page) if picking else ((), range(0))
        mask = np.zeros(self.next_page + 1, np.int8)
        mask[self._legal(picking) if picking else []] = 1
        observation = self._observer.observe(self.view(agent), picked, page)
        return {"observation": observation, "action_mask": mask}

    def tables(self, observation: Vector) -> dict[str, Vector]:
        """An observation's parts by name, each with its rows and columns."""
        shapes = self._observer.shapes
        ends = np.cumsum([rows * columns for rows, columns in shapes.values()])
        parts = zip(shapes, np.split(observation, ends[:-1]), strict=True)
        return {name: part.reshape(shapes[name]) for name, part in parts}

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises `IllegalAnswer`, and changes nothing."""
        agent, picking = self.agent_selection, self._picking
        if picking is None:
            self._was_dead_step(action)
            return
        if action not in self._legal(picking):
            raise IllegalAnswer(tr("{key} is not one of the options", key=action))
        if action == self.next_page:
            self._turn_to(picking, self._page.stop)
        elif action != self.stop:
            picking.pick(self._page[int(action)])
            self._turn_to(picking, self._page.start)
        if action == self.stop or not picking.open:
            self.match.answer(agent, picking.keys())
            self._go_on()
        self._steps += 1
        if self._picking and self._steps >= self._max_steps:
            self._picking, self.truncations = None, dict.fromkeys(self.agents, True)

    def render(self) -> str | None:
        """The position as the agent that is to act sees it."""
        if self.render_mode is None:
            return None
        board, view = Board(self.game, self.agent_selection), self.view(self.agent_selection)
        return "\n".join([board.heading(view), *board.position(view)])

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _deal(self, position: Mapping[str, Any] | None) -> Match:
        """An episode needs a first step, so a match that is over as it is dealt is dealt again."""
        for _ in range(MAX_DEALS):
            seed = self._seeds.getrandbits(53)
            if position is None:
                match = Match(self.game, self._decks, seed)
            else:
                match = Match.from_position(self.game, position, seed)
            if match.decision:
                return match
        raise ValueError(tr("every match is over before anyone has a decision"))

    def _legal(self, picking: Picking) -> list[int]:
        here = [each - self._page.start for each in picking.open if each in self._page]
        has_more = any(each not in self._page for each in picking.open)
        return here + [self.stop] * picking.can_stop + [self.next_page] * has_more

    def _turn_to(self, picking: Picking, start: int) -> None:
        """The first page from there on that has something to pick, going round at the end."""
        first = min(picking.open, key=lambda each: (each < start, each), default=0)
        self._page = range(first - first % self.stop, first - first % self.stop + self.stop)

    def _go_on(self) -> None:
        self._picking = None
        if decision := self.match.decision:
            self.agent_selection = decision.player
            self._picking = Picking(decision, self.match.combination_test())
            self._turn_to(self._picking, 0)
            return
        winner = self.match.result and self.match.result.winner
        self.rewards = {
            each: 0 if not winner else 1 if each == winner else -1 for each in self.agents
        }
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()
