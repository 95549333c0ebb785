"""Using a card's activated abilities."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from ..concepts.cards import CardType
from ..concepts.texts import keyword_use, play_text
from ..core.abilities import Activated, Text
from ..core.actions import action
from ..core.concept import note
from ..core.context import Context
from ..core.corrections import Correction
from ..core.declarations import Target, can_declare, declare, target_key
from ..core.flow import submit
from ..core.held_text import HeldText
from ..core.history import is_banned, record
from ..core.mechanic import Mechanic
from ..core.offers import Candidate, is_fixed, open_offers, timing_of
from ..core.questions import Effect
from ..core.resolution import Resolution, can_happen
from ..core.state import State
from ..core.text_index import USES
from ..core.things import Card, Player
from ..core.triggers import player_key, use_key
from ..core.windows import Offer, Window


@action(event_only=True)
def use(ctx: Context, card: Card) -> None:
    """An activated ability of this card is played."""


@note(on=("Activated",))
def counts_as_play_of(kind: CardType) -> dict[str, Any]:
    """Using it takes the turn's play of a card of this type."""
    return {"notes": {"play of": kind}}


@note(on=("Activated",))
def never_targets_twice() -> dict[str, Any]:
    """In one turn."""
    return {"notes": {"new targets": True}}


def _is_due(ctx: Context, ability: Activated) -> bool:
    return not ability.timing or any(map(ctx.state.is_now, ability.timing(ctx)))


def is_timely(ctx: Context, ability: Activated) -> bool:
    return _is_due(ctx, ability) and (ability.requires is None or ability.requires(ctx))


def is_affordable(ctx: Context, ability: Activated) -> bool:
    return _is_payable(ctx, ability) and can_happen(ctx, ability)


def _is_payable(ctx: Context, ability: Activated) -> bool:
    if ability.payable and not ability.payable(ctx):
        return False
    return not ability.extra_payable or ability.extra_payable(ctx)


def _can_be_declared(ctx: Context, ability: Activated) -> bool:
    """A cost that no pick changes is tested once, and first."""
    if ability.pays_for_picks or not ability.declares:
        return can_declare(ctx, ability.declares, lambda ctx: is_affordable(ctx, ability))
    return _is_payable(ctx, ability) and can_declare(
        ctx, ability.declares, lambda ctx: can_happen(ctx, ability)
    )


def pay(ctx: Context, ability: Activated) -> Effect:
    if ability.cost:
        yield from ability.cost(ctx.because(kind="cost")) or ()
    if ability.extra_cost:
        yield from ability.extra_cost(ctx.because(kind="cost")) or ()
        ctx.seal()


def _is_allowed(ctx: Context, card: Card) -> bool:
    return ctx.text is not None and play_text.allowed(ctx, HeldText.of(card, ctx.text))


class TextOffer(Offer):
    """To use one line of a card's text."""

    verb = "use"
    card: Card

    def __init__(self, card: Card, text: Text, name: str) -> None:
        self.card = card
        self.text = text
        self.ability = name


class Use(TextOffer):
    def is_open(self, state: State, player: Player) -> bool:
        ctx = Context(state, player, self.card, self.text)
        return state.game.mechanic(Activation).is_open(ctx, self.card)

    def perform(self, state: State, player: Player) -> Effect:
        ability = self.text.ability
        assert isinstance(ability, Activated)
        ctx = Context(state, player, self.card, self.text)
        yield from declare(ctx, ability.declares, lambda ctx: is_affordable(ctx, ability))
        counted = [key for key, _ in state.game.mechanic(Activation).limits(ctx, ability)]
        for key in counted:
            state.count(key)
        for step in ability.declares if "new targets" in ability.notes else ():
            for thing in getattr(ctx.the, step.name) if isinstance(step, Target) else ():
                state.count(target_key(ctx, thing))
        ctx.seal()
        line = HeldText.of(self.card, self.text)
        yield from pay(ctx, ability)
        if self.text.keyword:
            record(state, keyword_use(ctx))
        yield from use(ctx, self.card)
        yield from play_text(ctx, line)
        pending = Resolution(ctx, ability)
        pending.counted = counted
        yield from pending.resolve() if "at once" in ability.notes else submit(pending)


class RuleUse(Offer):
    """An action that a rule clause gives every player. It is taken by the rule's name."""

    verb = "use"

    def __init__(self, text: Text, name: str) -> None:
        self.text = text
        self.ability = name

    def is_open(self, state: State, player: Player) -> bool:
        ability, ctx = self.text.ability, Context(state, player, None, self.text)
        assert isinstance(ability, Activated)
        limits = state.game.mechanic(Activation).limits(ctx, ability)
        return (
            (not ability.requires or ability.requires(ctx))
            and all(state.counts.get(key, 0) < most for key, most in limits)
            and can_declare(ctx, ability.declares, self._can_be_done)
        )

    def _can_be_done(self, ctx: Context) -> bool:
        ability = self.text.ability
        assert isinstance(ability, Activated)
        return is_affordable(ctx, ability) and (not ability.possible or ability.possible(ctx))

    def perform(self, state: State, player: Player) -> Effect:
        ability, ctx = self.text.ability, Context(state, player, None, self.text)
        assert isinstance(ability, Activated)
        yield from declare(ctx, ability.declares, self._can_be_done)
        for key, _ in state.game.mechanic(Activation).limits(ctx, ability):
            state.count(key)
        yield from pay(ctx.seal(), ability)
        yield from Resolution(ctx, ability).resolve()


class Activation(Mechanic):
    class Settings(Mechanic.Settings):
        uses_a_turn: int | None = None
        """For an ability that is not repeatable. A repeatable one is usable once a stack."""

    actions = {"use": False}

    def limits(self, ctx: Context, ability: Activated) -> list[tuple[Hashable, int]]:
        """Every count of uses that this use adds to, with the most that each allows."""
        assert ctx.text is not None
        # A card's uses stay counted if it changes sides. What both can use is counted for each.
        apart = not ctx.source or ability.users == "anyone"
        apart = apart or Correction.LIMITS_OUTLAST_CONTROL in ctx.state.game.uncorrected
        key = (use_key(ctx.source, ctx.text), ctx.you if apart else None)
        limits: list[tuple[Hashable, int]] = []
        if ability.player_limit is not None:
            marks = ctx.state.marks("limits", ctx.source) if ctx.source else {}
            if ctx.cause.keyword not in marks.get("unlimited", ()):
                limits.append((player_key(ctx, ability), ability.player_limit))
        if ability.limit is not None:
            limits.append(((key, "printed"), ability.limit))
        if ability.repeatable:
            limits.append(((key, "stack", ctx.state.data.get("stacks", 0)), 1))
        elif self.settings.uses_a_turn is not None and ability.limit is None and ctx.source:
            limits.append((key, self.settings.uses_a_turn))
        if kind := ability.notes.get("play of"):
            most = ctx.state.spec.mechanics["card_play"].get("limits", {}).get(kind)
            limits += [(("plays", ctx.you, kind), most)] if most else []
        return limits

    def offers(self, state: State, window: Window) -> list[Offer]:
        if not window.free:
            return []
        player = window.player
        return open_offers(state, player, state.kept((USES, player), self._candidates, player))

    def _candidates(self, state: State, player: Player) -> list[Candidate]:
        found: list[Candidate] = []
        assert state.reads
        for card, text, aspects in state.derived.held(USES):
            ability = text.ability
            assert type(ability) is Activated
            state.reads.aspects |= aspects
            if card and ("action" in ability.notes or not _is_user(player, card, ability)):
                continue
            texts = state.views[card].texts if card else state.game.rules
            key = (card, id(text), player)
            among, candidate = state.candidates.get(key, (None, None))
            if among is not texts:
                candidate = _candidate(Context(state, player, card, text), ability, texts)
                if is_fixed(ability):
                    state.candidates[key] = texts, candidate
            found.append(candidate)
        return found

    def is_usable(self, ctx: Context, card: Card, ability: Activated) -> bool:
        return (
            _is_user(ctx.you, card, ability) and _is_due(ctx, ability) and self.is_open(ctx, card)
        )

    def is_open(self, ctx: Context, card: Card) -> bool:
        """Whether its user can use it, its timing aside."""
        state, text = ctx.state, ctx.text
        assert text is not None and type(text.ability) is Activated
        ability, bans = text.ability, state.derived.bans
        if ability.requires and not ability.requires(ctx):
            return False
        for key, most in self.limits(ctx, ability):
            if state.counts.get(key, 0) >= most:
                return False
        return (
            (not bans("use") or use.allowed(ctx, card))
            and (not bans("play_text") or _is_allowed(ctx, card))
            and not (text.keyword and bans("use_keyword") and is_banned(state, keyword_use(ctx)))
            and _can_be_declared(ctx, ability)
        )


def _candidate(ctx: Context, ability: Activated, among: Iterable[Text]) -> Candidate:
    card, text = ctx.source, ctx.text
    assert text is not None
    name = text.keyword.name if text.keyword else _number(text, among)
    if card is None:
        return Candidate(RuleUse(text, ability.name or name), timing_of(ctx, ability))
    return Candidate(Use(card, text, ability.notes.get("called", name)), timing_of(ctx, ability))


def _is_user(player: Player, card: Card, ability: Activated) -> bool:
    return ability.users in ("controller" if player is card.controller else "opponent", "anyone")


def _number(text: Text, among: Iterable[Text]) -> str:
    """Its place among the sentences that can be used, from 1."""
    number = 0
    for each in among:
        number += type(each.ability) is Activated and not (
            each.keyword or "action" in each.ability.notes
        )
        if each is text:
            break
    return str(number)
