"""The lines of text that a card has now, as things to pick, negate, copy and forbid."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..abilities import Ability, Activated, Keyword, Layer, Quotation, Text
from ..actions import action, report
from ..changes import change
from ..concepts import noun, predicate, unique
from ..context import Context
from ..declaring import targetable
from ..events import Event
from ..indexing import TRIGGERS, index_of
from ..resolving import Pending
from ..things import Card, Player, Thing
from ..triggers import is_watched
from .modifying import gain_text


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


@noun()
def texts_of(ctx: Context, card: Card) -> list[HeldText]:
    """While effects are being applied it includes what they have negated, so that they hold."""
    view, derived = ctx.state.view(card), ctx.state.derived
    sentences = unique(text.ability for text in view.texts if text.keyword is None)
    named: dict[Ability | Keyword, str | int] = {word: word.name for word in view.keywords}
    named |= {ability: number for number, ability in enumerate(sentences, 1)}
    if derived.layer is not None:
        gone = (line for holder, line in derived.lost if holder is card)
        named |= {line: "" for line in gone if isinstance(line, Ability | Keyword)}
    return [HeldText(card, card.life, line, name) for line, name in named.items()]


@noun(default_scope=True)
def texts_in_play(ctx: Context) -> list[HeldText]:
    return [text for card in ctx.state.in_play() for text in texts_of(ctx, card)]


@predicate(scope=texts_of, identifies=True)
def is_text_of(ctx: Context, text: HeldText, card: Card) -> bool:
    return text.card is card


@predicate()
def is_keyword_text(ctx: Context, text: HeldText, keyword: Keyword | None = None) -> bool:
    line = text.line
    return isinstance(line, Keyword) and (keyword is None or keyword.name == line.name)


@predicate()
def is_usable_text(ctx: Context, text: HeldText) -> bool:
    line = text.line
    clauses = ctx.state.game.keywords[line.name] if isinstance(line, Keyword) else [line]
    return any(isinstance(each, Activated) for each in clauses)


@predicate()
def can_be_negated(ctx: Context, text: HeldText) -> bool:
    card, state = text.card, ctx.state
    fixed = card.printed.token and state.spec.options.get("fixed_tokens")
    reached = state.derived.layer is not None or targetable(ctx, [card])
    return bool(reached and not (fixed or text.line.protected or text.line.kept))


@change(Layer.LOSE)
def negate_held_text(ctx: Context, text: HeldText) -> None:
    if text.life == text.card.life:
        line = Keyword(text.line.name) if isinstance(text.line, Keyword) else text.line
        ctx.state.derived.losing.add((text.card, line))


@change(Layer.GAIN)
def gain_held_text(ctx: Context, card: Card, text: HeldText) -> None:
    if not (text.line.protected or text.line.kept):
        gain_text(ctx, card, Quotation((text.line,)))


@action(event_only=True)
def play_text(ctx: Context, text: HeldText) -> None:
    """A player uses this line."""


@action(event_only=True)
def resolve_text(ctx: Context, text: HeldText, played: bool | None = None) -> None:
    """The effect of a keyword, or of a line that a player used or played, has resolved."""


@action(event_only=True, after_the_fact=True)
def apply_text(ctx: Context, text: HeldText) -> None:
    """Any line's effect has resolved, or has replaced or amended an event."""


def report_applied(ctx: Context, watched: bool) -> None:
    """Its own card may be waiting for this on its way into play, and others were if `watched`."""
    state, card = ctx.state, ctx.source
    assert card is not None and ctx.text is not None
    watched = watched or is_watched(state, apply_text.name)
    if not (watched or card.zone.in_play):
        watched = (TRIGGERS, apply_text.name) in index_of(state.views[card]).home.under
    report(state, Event(apply_text.name, ctx, {"text": HeldText.of(card, ctx.text)}), watched)


@noun(default_scope=True)
def pending_uses(ctx: Context) -> list[Pending]:
    """The lines that players have used, and that have yet to resolve."""
    return [
        pending
        for pending in ctx.state.stack
        if type(pending) is Pending and isinstance(pending.ability, Activated)
        if not pending.negated
    ]


@predicate()
def is_use_of(ctx: Context, pending: Pending, card: Card) -> bool:
    return pending.card is card


@predicate(identifies=True)
def was_used_for(ctx: Context, text: HeldText, pending: Pending) -> bool:
    return text.is_behind(pending.ctx)


@action()
def negate_use(ctx: Context, pending: Pending) -> None:
    """It no longer counts as a use. Costs stay paid."""
    pending.negated = True
    while pending.counted:
        ctx.state.count(pending.counted.pop(), -1)


@action()
def negate_effects_of(ctx: Context, text: HeldText) -> None:
    """Negate the line's effects that have yet to resolve."""
    for pending in (*ctx.state.stack, *ctx.state.triggered):
        if pending.ability and text.is_behind(pending.ctx):
            pending.negated = True


@predicate()
def has_pending_effect(ctx: Context, text: HeldText) -> bool:
    return any(text.is_behind(each.ctx) and not each.negated for each in ctx.state.stack)
