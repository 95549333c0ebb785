"""Cards with a second printed form, which they take while in a certain state."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..core.abilities import Keyword
from ..core.events import Event
from ..core.mechanic import Mechanic
from ..core.periods import REACH
from ..core.printed import Printed
from ..core.spec import Spec
from ..core.state import State
from ..core.things import Card, View


class SecondForm(Mechanic):
    """Stats and text are exchanged. Names, protected text and modifiers stay."""

    class Settings(Mechanic.Settings):
        state: str
        """The state of a card that is in its second form."""
        fields: dict[str, str]
        """For each stat, and for `text`, the field that holds it in the second form."""
        keeps: list[str] = []
        """Keywords that both forms have."""

    def __init__(self, spec: Spec, settings: Mapping[str, Any]) -> None:
        super().__init__(spec, settings)
        self._forms: dict[Printed, View] = {}

    def begin(self, state: State, at: str | None) -> None:
        for card in state.in_play():
            self._follow(state, card)

    def observes(self, kind: str) -> bool:
        return kind != REACH

    def observe(self, state: State, event: Event) -> None:
        if isinstance(event.subject, Card):
            self._follow(state, event.subject)

    def _follow(self, state: State, card: Card) -> None:
        printed = card.printed
        if card.status.get(self.settings.state):
            if card.base is printed.view:
                card.base = self._form(state, printed)
                state.tick()
        elif card.base is self._forms.get(printed):
            card.base = printed.view
            state.tick()

    def _form(self, state: State, printed: Printed) -> View:
        if printed not in self._forms:
            view = self._forms[printed] = printed.view.copy()
            view.keywords, view.texts = (), ()
            for field, second in self.settings.fields.items():
                if second in view.numbers:
                    view.numbers[field] = view.numbers[second]
            kept = [
                line
                for line in printed.lines.get("text", ())
                if line.protected
                or (isinstance(line, Keyword) and line.name in self.settings.keeps)
            ]
            own = printed.lines.get(self.settings.fields.get("text", ""), ())
            state.game.write(view, [*kept, *own])
        return self._forms[printed]
