"""A scenario's log: each step's events, and where the game then stood."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.events import Event
from cardlang.runtime.core.things import Card, Zone
from cardlang.runtime.core.windows import Offer, Pass
from cardlang.runtime.match.sight import Sight, Viewer

from ..event_log import Narrator
from .board import Board

MAX_LINES = 40
"""Of one step. A longer one loses its middle, unless the whole log is asked for."""


class AllSeeing(Sight):
    """An author sees every card."""

    def _saw(self, viewer: Viewer, card: Card, zone: Zone, life: int, face_down: object) -> bool:
        return True


class _Everything(AllSeeing):
    """A card is known by one key throughout."""

    def key(self, card: Card, life: int | None = None) -> str:
        return str(card.number)


class Story:
    """Notes where each step starts. Nothing is put into words until `lines` is read."""

    def __init__(self) -> None:
        self.board: Board | None = None
        self._steps: list[tuple[int, object]] = []

    def begin(self, step: object) -> None:
        self._steps.append((len(self._journal()), step))

    def _journal(self) -> Sequence[Event]:
        return self.board.events if self.board else []

    def lines(self, refused: bool, whole: bool = False) -> Iterator[str]:
        if self.board is None:
            return
        state = self.board.state
        sight = _Everything(state, 0)
        for event in self._journal():
            sight.append(event)
        events = [each.versions[-1] for each in sight.events]
        narrator = Narrator(
            title=lambda card: self._title(state.cards[int(card["key"])]),
            state_words=state.game.state_words,
        )
        narrator.turn = events[0].turn if events else None
        starts = [start for start, _ in self._steps] + [len(events)]
        yield from narrator.lines(events[: starts[0]])
        for number, (start, step) in enumerate(self._steps, 1):
            yield tr("step {number}: {step}", number=number, step=_as_written(step))
            told = list(narrator.lines(events[start : starts[number]]))
            if (more := len(told) - MAX_LINES) > 1 and not whole:
                told[MAX_LINES // 2 : -MAX_LINES // 2] = [tr("... {count} more lines", count=more)]
            yield from (f"  {line}" for line in told)
        yield from self._standing(self.board, refused)

    def _title(self, card: Card) -> str:
        label, name = self.board and self.board.label(card), card.printed.name
        if label and name and label != name:
            return f"{label} ({name})"
        return label or name or tr("a blank card")

    def _standing(self, board: Board, refused: bool) -> Iterator[str]:
        state, question = board.state, board.engine.question
        if state.result:
            yield tr("The game is over. Its result is {result}.", result=state.result)
            return
        yield tr(
            "The game stands at {moment}, in turn {turn} ({player}).",
            moment=state.moment,
            turn=state.turn,
            player=state.active.key,
        )
        if refused and question:
            options = (each for each in question.options if not isinstance(each, Pass))
            yield tr(
                "{player} can pick: {options}",
                player=question.player.key,
                options=", ".join(dict.fromkeys(map(self._option, options))) or tr("nothing"),
            )
            yield tr(
                "An action is offered only at its timing, and if its cost and targets are there."
            )

    def _option(self, item: object) -> str:
        if isinstance(item, Offer):
            ability = f"({item.ability})" if item.ability not in (None, "1") else ""
            card = self._title(item.card) if item.card else ""
            return " ".join(filter(None, [item.verb, card, ability, item.via]))
        return self._title(item) if isinstance(item, Card) else str(getattr(item, "key", item))


def _as_written(step: Any) -> str:
    if isinstance(step, Mapping):
        return "{" + ", ".join(f"{key}: {_as_written(item)}" for key, item in step.items()) + "}"
    if isinstance(step, list):
        return f"[{', '.join(map(_as_written, step))}]"
    return str(step).lower() if isinstance(step, bool) else str(step)
