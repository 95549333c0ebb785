"""One play of a card: the offer, paying for it, and its wait to resolve."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache

from ...concepts.movement import enter, home_of, move, owners, relocate
from ...core.abilities import Activated, Text
from ...core.actions import action
from ...core.cache import PILES, STACK, STATUS
from ...core.context import Context
from ...core.declarations import PickNumber, can_declare, declare
from ...core.flow import submit
from ...core.game import Game
from ...core.pending import Declaration
from ...core.printed import Printed
from ...core.questions import Asking, Effect
from ...core.resolution import Resolution
from ...core.state import PLAYED, State
from ...core.things import Card, Player, Zone
from ...core.windows import Offer
from ..activation import is_affordable, pay
from .concepts import PLAYED_BY, PlayRecord, may_be_played, play, recast, resolve
from .settings import PlaySettings, settings_of
from .terms import (
    DECLARED_COSTS,
    TAKEN,
    TakeTerms,
    Terms,
    asks_for_x,
    can_meet,
    follow,
    is_variable,
    meet,
    standing_cost,
    taken,
    terms_of,
)

PLAYING = "playing"
"""In `state.data`: the play that is being announced, which an immediate trigger can negate."""
FROM_AN_END = "played from an end"
"""In `state.data`: the card that was last played, if it was the first or last of its zone."""


class Playing(Resolution):
    """A played card, until it resolves."""

    def __init__(
        self, ctx: Context, ability: Activated | None, declared: list[Declaration]
    ) -> None:
        super().__init__(ctx, ability)
        self.declared = declared

    def resolve(self) -> Asking[bool]:
        ctx, card = self.ctx, self.ctx.source
        assert card is not None
        self.negated = self.negated or card.zone.name != PLAYED or not resolve.allowed(ctx, card)
        resolved = yield from super().resolve()
        if resolved and self.ability is None and (home := self._home(card)):
            host = ctx.the.host[0] if ctx.the.host else None
            for step in self.declared:
                yield from step.fulfil(ctx)
            resolved = not host or host.zone.in_play
            resolved = resolved and bool((yield from enter(ctx, card, home, True, host=host)))
        origin = ctx.extra.get("played from")
        if card.zone.name == PLAYED:
            card.status["resolved from"] = origin if resolved else None
            ctx.state.touch(STATUS)
            yield from move(ctx.because(kind="rule"), card, owners(ctx, "discard"))
        if resolved:
            yield from resolve(ctx, card, origin)
        return resolved

    def _home(self, card: Card) -> Zone | None:
        is_recast = card.printed.type not in card.base.types
        return self.ctx.role("home") if is_recast else home_of(self.ctx, card)


class Played(Card):
    """The sort of a card's play, as text names it to negate it."""


def _open_play(ctx: Context, card: Card) -> Playing | None:
    waiting = (*ctx.state.stack, ctx.state.data.get(PLAYING))
    plays = (each for each in waiting if isinstance(each, Playing) and each.card is card)
    return next((each for each in plays if not each.negated and card.zone.name == PLAYED), None)


@action(
    can=lambda ctx, card: _open_play(ctx, card) is not None,
    selects_from="being_played",
    reads=PILES | STACK,
)
def negate_play(ctx: Context, card: Played) -> None:
    """It will not resolve, and no longer counts as a play of the turn. Costs stay paid."""
    playing = _open_play(ctx, card)
    assert playing is not None
    playing.negated = True
    for key in playing.counted:
        ctx.state.count(key, -1)


@lru_cache(maxsize=4096)
def has_variable_cost(card: Printed, game: Game) -> bool:
    return any(is_variable(card, name) for name in game.settings[PlaySettings].cost_fields)


class Play(Offer):
    verb = "play"
    card: Card

    def __init__(
        self, card: Card, text: Text | None, number: int | None = None, way: Terms | None = None
    ) -> None:
        self.card = card
        self.text = text
        self.number = number
        self.ability = str(number) if number else None
        self.way = way
        self.via = way.via if way else None
        self.spell = text.ability if text and type(text.ability) is Activated else None
        self.as_type = way.as_type if way else None

    def is_open(self, state: State, player: Player) -> bool:
        key, most = self._limit(state, player)
        if most is not None and state.counts.get(key, 0) >= most:
            return False
        ctx, spell = Context(state, player, self.card, self.text), self.spell
        if spell and spell.requires and not (self.way and self.way.period):
            if not spell.requires(ctx):
                return False
        card = self.card
        is_plain = not (self.way or has_variable_cost(card.printed, state.game))
        if is_plain := is_plain and not state.marks("terms", card):
            for can_pay in state.game.hooks("can_pay"):  # No choice could make it cheaper.
                if not can_pay(ctx, card):
                    return False
        if not self.as_type and not may_be_played(ctx, card):
            return False
        if is_plain and spell is None and not state.game.hooks("declarations"):
            return True
        is_paid = is_plain and not player.opponent.zones[PLAYED].cards  # Nor dearer.
        test = self._can_be_cast if is_paid else self.is_affordable
        return can_declare(ctx, self.declarations(ctx), test)

    def _can_be_cast(self, ctx: Context) -> bool:
        return self.spell is None or is_affordable(ctx, self.spell)

    def declarations(self, ctx: Context) -> list[Declaration]:
        if self.way and self.as_type:
            return [TakeTerms(TAKEN, self.way, False)]
        card, state = self.card, ctx.state
        steps = list(self.spell.declares) if self.spell else []
        offered = [each for each in terms_of(ctx, card) if each.via is None]
        variable = has_variable_cost(card.printed, state.game)
        if offered or self.way:
            variable = variable or any(map(asks_for_x, [*offered, *filter(None, [self.way])]))
        if variable and all(step.name != "X" for step in steps):
            steps.insert(0, PickNumber("X"))
        extra: list[Declaration] = []
        for declared in state.game.hooks("declarations"):
            extra += declared(ctx, card)
        if self.way:
            extra.append(TakeTerms(TAKEN, self.way, False))
        for number, terms in enumerate(offered):
            extra.append(TakeTerms(f"{TAKEN}{number}", terms, not terms.required))
        return extra + steps

    def is_affordable(self, ctx: Context) -> bool:
        if not self._can_be_cast(ctx):
            return False
        for terms in taken(ctx):
            if not can_meet(ctx, terms):
                return False
        for can_pay in () if self.as_type else ctx.state.game.hooks("can_pay"):
            if not can_pay(ctx, self.card):
                return False
        return True

    def _limit(self, state: State, player: Player) -> tuple[Hashable, int | None]:
        """The count of plays that this one adds to, and the most that it may reach."""
        if self.way and self.way.unlimited_times:
            return ("plays", player, self.via), self.way.unlimited_times
        card = self.card
        name = self.as_type or state.marks("limits", card).get("limit", card.printed.type)
        most = settings_of(state).limits.get(name)
        if "limits" in state.derived.keys:
            most = state.marks("limits", player).get(f"plays {name}", most)
        return ("plays", player, name), most

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player, self.card, self.text)
        steps = self.declarations(ctx)
        counted: list[Hashable] = [("played", player, n) for n in state.views[self.card].names]
        counted.append(self._limit(state, player)[0])
        yield from declare(ctx, steps, self.is_affordable)
        origin = ctx.extra["played from"] = self.card.zone
        fields = settings_of(state).cost_fields
        ctx.extra[DECLARED_COSTS] = {
            field: standing_cost(ctx, self.card, field) for field in fields
        }
        is_outermost = self.card in (origin.cards[0], origin.cards[-1])
        state.data[FROM_AN_END] = self.card if is_outermost else None
        relocate(ctx, self.card, player.zones[PLAYED])
        ctx.seal()
        if self.as_type:
            self._take_second_face(state, self.as_type)
        else:
            for pay_part in state.game.hooks("pay"):
                yield from pay_part(ctx.because(kind="cost"), self.card)
        if self.spell:
            yield from pay(ctx, self.spell)
        for terms in taken(ctx):
            yield from meet(ctx, terms)
        playing = Playing(ctx, self.spell, steps)
        playing.counted = counted
        for key in playing.counted:
            state.count(key)
        ways = tuple(terms.via for terms in taken(ctx) if terms.via)
        is_usual = not any(terms.free or terms.changes for terms in taken(ctx))
        state.data.setdefault(PLAYED_BY, {})[self.card] = PlayRecord(self.card.life, ways, is_usual)
        ctx.state.data[PLAYING] = playing
        yield from play(ctx, self.card, origin)
        del ctx.state.data[PLAYING]
        for terms in taken(ctx):
            yield from follow(ctx, terms)
        if self.as_type or self.card.printed.type in settings_of(state).unanswerable:
            yield from playing.resolve()
        else:
            yield from submit(playing)

    def _take_second_face(self, state: State, kind: str) -> None:
        settings, card = settings_of(state), self.card
        recast(state, card, kind)
        card.base.tags |= {field: frozenset([tag]) for field, tag in settings.second_tags.items()}
        state.game.write(card.base, card.printed.lines.get(settings.second_text, ()))
