"""Current values, derived all at once from printed ones by applying effects in layers."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from .abilities import Continuous, Layer, Text, Triggered
from .cache import NUMBERS, PILES, Kept
from .context import Context
from .corrections import Correction
from .periods import Duration
from .text_index import index_of, plan_of
from .things import Card, Player, Thing, View
from .working_text import WorkingText

if TYPE_CHECKING:
    from .state import State


MAX_PASSES = 4
"""Effects that feed on their own result stop being reapplied after this many passes."""
MAX_WORKING = 32
"""Positions whose working text is remembered."""
MATCH_LAYERS = tuple(layer for layer in Layer if layer is not Layer.DECK)
_GAIN, _SET, _ADD, _RULES = Layer.GAIN, Layer.SET, Layer.ADD, Layer.RULES
_SEES_LATER = Correction.CONDITIONS_SEE_LATER_NUMBERS
_first = itemgetter(0)


@dataclass
class Lasting:
    """A continuous effect that a resolved ability left behind."""

    apply: Callable[..., Any]
    arguments: dict[str, Any]
    ctx: Context
    duration: Duration
    began: int
    turn: int
    afterwards: Callable[[Context], Any] | None = None
    """An effect to carry out once it has ended."""


Running = tuple[int, Context, Callable[..., Any], dict[str, Any] | None, int]
"""When it began, its context, its function and arguments, and the aspects that it reads."""


class Layering:
    """An effect may depend on what a later layer does: on text that is negated, or a number.

    Each pass therefore starts from what the last one learnt, until nothing new is learnt.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.reads = Kept()
        """What the views were read from. All else that is kept goes when they do."""
        self.kept: dict[Hashable, Kept] = {}
        self._typed: dict[tuple[str, ...], list[Card]] = {}
        self.is_done = False
        self.muted: dict[Thing, int] = {}
        self.lost: set[tuple[Thing, Hashable]] = set()
        self._guesses: dict[tuple[Thing, str], dict[str, int | None]] = {}
        self._reset()

    def _reset(self) -> None:
        self.edited: dict[Thing, View] = {}
        self.layer: Layer | None = None
        self.stage: Hashable = None
        """The layer, topic or kind of watch that is being worked out."""
        self.made: Any = None
        """The marks or watches of that stage, so far."""
        self.now = 0
        """When the effect being applied began."""
        self.is_left_behind = False
        """It is a change that a resolved effect left on particular things."""
        self.effects_made = 0
        """Tells text that did something from text whose condition failed."""
        self.muting: dict[Thing, int] = {}
        self.losing: set[tuple[Thing, Hashable]] = set()
        self.repealed: set[str] = set()
        """The names of the rules that cards have switched off."""
        self.once: set[Hashable] = set()
        """What has been gained, so that going over the layer again adds nothing twice."""
        self._contexts: dict[tuple[Card | None, int], Context] = {}
        self._is_rewritten = False
        self._guessed: set[tuple[Thing, str]] = set()

    def edit(self, thing: Thing) -> View:
        view = self.edited.get(thing)
        if view is None:
            view = self.edited[thing] = self.state.views[thing] = thing.base.copy()
            if type(thing) is Player:
                view.numbers.update(thing.numbers)
                self.reads.aspects |= NUMBERS
        return view

    def rewrite(self, card: Card, text: Text, into: Text) -> None:
        """Let continuous text that is already running read its keyword's new arguments."""
        if into.keyword and (ctx := self._contexts.get((card, id(text)))):
            vars(ctx.the).update(into.keyword.arguments)
        self._is_rewritten = True

    def note_new_text(self) -> None:
        self._is_rewritten = True

    def numbers(self, thing: Thing, field: str) -> dict[str, int | None]:
        """The numbers to read `field` from: final ones, unless the reader changes them itself."""
        layer, numbers = self.layer, self.state.views[thing].numbers
        if layer is None or layer is _RULES or (layer >= _SET and field in self.state.spec.stats):
            return numbers
        self._guessed.add((thing, field))
        return self._guesses.setdefault((thing, field), dict(numbers))

    def compute(self) -> None:
        state, views = self.state, self.state.views
        self._in_play = state.in_play()
        self._lasting = [
            (each, plan_of(each.apply))
            for each in state.lasting
            if each.duration.applies(state, each.turn)
        ]
        for remaining in reversed(range(MAX_PASSES)):
            self._apply_layers()
            wrong = [
                (thing, field)
                for thing, field in self._guessed
                if self._guesses[thing, field].get(field) != views[thing].numbers.get(field)
            ]
            if not remaining or not (
                wrong or self.muting != self.muted or self.losing != self.lost
            ):
                break
            self._guesses.update({key: views[key[0]].numbers for key in wrong})
            self.muted, self.lost = self.muting, self.losing
            views.clear()
            self._reset()
        self.layer = self.stage = None
        self.is_done = True

    def _apply_layers(self) -> None:
        state = self.state
        state.views.update({card: card.base for card in self._in_play})
        self._changes: object = None
        self._gather()
        for layer, hooks in state.game.derivers:
            self.layer = self.stage = layer
            for derive in hooks:
                derive(state, layer)
            if layer is _GAIN:
                self._strip()
                self._gain()
            elif layer in self.keys:
                self._run(self._effects(layer), self.reads)
                if self._is_rewritten:
                    self._gather()

    def _strip(self) -> None:
        for thing in self.muted:
            view = self.edit(thing)
            view.texts = tuple(text for text in view.texts if text.protected)
            view.keywords = tuple(word for word in view.keywords if word.protected)
        for thing, quality in self.lost:
            quality.take_from(self.edit(thing))  # type: ignore[attr-defined]

    def _gain(self) -> None:
        """Gained text may grant more, so go over the layer until it adds nothing."""
        for _ in range(MAX_PASSES):
            self._gather()
            if _GAIN not in self.keys:
                return
            gained = len(self.once)
            self._run(self._effects(_GAIN), self.reads)
            if len(self.once) == gained:
                return
        self._gather()

    def _gather(self) -> None:
        """Find the text that is working, if some card's has changed."""
        state = self.state
        changes = [(t, v.texts) for t, v in self.edited.items() if v.texts is not t.base.texts]
        if self._changes == (changes, self.repealed):
            return
        self._changes = (changes, set(self.repealed))
        rosters = {c: index_of(c.base).home for c in self._in_play if c.base.texts}
        rosters = state.roaming() | rosters
        for card, _ in changes:
            if isinstance(card, Card):
                index = index_of(self.edited[card])
                rosters[card] = index.home if card.zone.in_play else index.away
                self.reads.aspects |= 0 if card.zone.in_play else PILES
        rules = state.game.roster(self.repealed)
        plans = [plan for _, plan in self._lasting]
        working = state.working.get(key := (rules, *rosters, *rosters.values(), *plans))
        if working is None:
            if len(state.working) >= MAX_WORKING:
                state.working.clear()
            others = [*(plan.keys for plan in plans), state.game.standing_bans]
            working = state.working[key] = WorkingText(rules, rosters, others)
        self.working, self.keys, self.held = working, working.keys, working.held

    def _running(self, source: Card | None, text: Text, aspects: int) -> Running:
        state, ctx = self.state, self._contexts.get((source, id(text)))
        if ctx is None:
            ctx = Context(state, source.controller if source else state.active, source, text)
            ctx.since = state.clock + 1
            if not self.is_done:
                self._contexts[source, id(text)] = ctx
        return source.arrived if source else 0, ctx, text.ability, None, aspects

    def _effects(self, key: Hashable) -> list[Running]:
        effects: list[Running] = []
        for each, plan in self._lasting:
            if key in plan.keys:
                each.ctx.let_go(each.arguments)
                aspects = plan.aspects | _away(each.ctx)
                effects.append((each.began, each.ctx, each.apply, each.arguments, aspects))
        for source, text, aspects in self.held(key):
            effects.append(self._running(source, text, aspects))
        if len(effects) < 2:
            return effects
        effects.sort(key=_first)
        if key is _ADD and _SEES_LATER not in self.state.game.uncorrected:
            effects.sort(key=lambda each: getattr(each[2], "reads_stats", False))
        return effects

    def _run(self, effects: list[Running], reads: Kept) -> None:
        applied: set[Hashable] = set()
        census = self.state.census
        for self.now, ctx, apply, arguments, aspects in effects:
            reads.aspects |= aspects
            self.is_left_behind = bool(arguments)
            if arguments is not None:
                apply(ctx, **arguments)
                continue
            assert type(apply) is Continuous
            if apply.requires and not apply.requires(ctx):
                continue
            if not apply.stacks and overlap_key(ctx) in applied:
                continue
            before = self.effects_made
            apply.body(ctx)
            if self.effects_made > before:
                if not apply.stacks:
                    applied.add(overlap_key(ctx))
                if (
                    census and type(self.stage) is not tuple
                ):  # A ban counts when it stops something.
                    census.applied(ctx)

    def of_types(self, kinds: tuple[str, ...]) -> list[Card]:
        """The cards in play that have one of these types."""
        found = self._typed.get(kinds)
        if found is None:
            views = self.state.views
            found = [card for card in self._in_play if not views[card].types.isdisjoint(kinds)]
            if self.is_done:
                self._typed[kinds] = found
        return found


def _away(ctx: Context) -> int:
    """Whether an effect has hold of a card outside play, which may yet move."""
    for card, life in ctx.known.items():
        if card.life == life and not card.zone.in_play:
            return PILES
    return 0


def overlap_key(ctx: Context) -> Hashable:
    """Equal for effects that do not stack: one text, on same-named cards of one player."""
    assert ctx.text is not None
    name = ctx.source.base.names if ctx.source and not ctx.text.keyword else None
    return ("overlap", ctx.you, name, ctx.text.ability.printed)


@dataclass
class Delayed:
    ability: Triggered
    ctx: Context
    duration: Duration
    turn: int
