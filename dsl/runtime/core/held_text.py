"""One line of text that a card has now, and the event of its being applied."""

from __future__ import annotations

from dataclasses import dataclass, field

from .abilities import Ability, Keyword, Text
from .context import Context
from .events import Event
from .history import is_watched, report
from .text_index import TRIGGERS, index_of
from .things import Card, Player, Thing


@dataclass(frozen=True, repr=False)
class HeldText(Thing):
    """One keyword or sentence ability of one card."""

    card: Card
    life: int
    line: Ability | Keyword
    name: str | int = field(default="", compare=False)
    """Its keyword, or its number among the card's sentence abilities."""

    @classmethod
    def of(cls, card: Card, text: Text) -> HeldText:
        return cls(card, card.life, text.keyword or text.ability, _name(text))

    @property
    def side(self) -> Player:
        return self.card.controller

    @property
    def key(self) -> str:
        return f"{self.card.key} text {self.name}".strip()

    @property
    def aliases(self) -> tuple[str | int, ...]:
        return (self.name,)

    def covers(self, other: object) -> bool:
        return other == self

    def is_behind(self, ctx: Context) -> bool:
        """Whether an effect comes from this line."""
        text = ctx.text
        return (
            ctx.source is self.card
            and text is not None
            and self.line in (text.keyword, text.ability)
        )


def _name(text: Text) -> str:
    return text.keyword.name if text.keyword else ""


def report_applied(ctx: Context, watched: bool) -> None:
    """Its own card may be waiting for this on its way into play, and others were if `watched`."""
    state, card = ctx.state, ctx.source
    assert card is not None and ctx.text is not None
    watched = watched or is_watched(state, "apply_text")
    if not (watched or card.zone.in_play):
        watched = (TRIGGERS, "apply_text") in index_of(state.views[card]).home.under
    report(state, Event("apply_text", ctx, {"text": HeldText.of(card, ctx.text)}), watched)
