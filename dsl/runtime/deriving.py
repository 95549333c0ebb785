"""Current values, derived from printed ones by applying continuous effects in layers."""

from __future__ import annotations

from bisect import insort
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from .abilities import Activated, Body, Check, Continuous, EventTest, Layer, Text, Triggered
from .context import Context
from .periods import Duration
from .things import Card, Player, Thing, View
from .timekeeping import TimeReads

if TYPE_CHECKING:
    from .state import State

MAX_PASSES = 4
"""Effects that feed on their own result stop being reapplied after this many passes."""
MATCH_LAYERS = tuple(layer for layer in Layer if layer is not Layer.DECK)
_DECK_ONLY = [Layer.DECK]


@dataclass
class Lasting:
    """A continuous effect that a resolved ability left behind."""

    apply: Callable[..., Any]
    arguments: dict[str, Any]
    layers: tuple[Layer, ...]
    ctx: Context
    duration: Duration
    began: int
    turn: int


@dataclass(frozen=True, slots=True)
class Watch:
    """A ban on events, or with a body a replacement of them."""

    ctx: Context
    test: EventTest
    body: Body | None = None
    cancels: bool = True
    binds: tuple[tuple[str, str], ...] = ()


class Watches:
    """Bans or replacements by kind of event, oldest first."""

    def __init__(self, derived: Derived) -> None:
        self._derived = derived
        self._kinds: dict[str, list[tuple[int, Watch]]] = {}

    def add(self, kind: str, watch: Watch) -> None:
        insort(self._kinds.setdefault(kind, []), (self._derived.now, watch), key=itemgetter(0))

    def of(self, kind: str) -> list[Watch]:
        self._derived.wake(kind)
        return [watch for _, watch in self._kinds.get(kind, ())]

    def __contains__(self, kind: str) -> bool:
        self._derived.wake(kind)
        return kind in self._kinds


Running = tuple[int, Context, Callable[..., Any], dict[str, Any], tuple[Layer, ...]]


class Derived:
    """An effect may depend on what a later layer does: on text that is negated, or a number.

    Each pass therefore starts from what the last one learnt, until nothing new is learnt.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.reads = TimeReads()
        self.idle: dict[tuple[Card | None, int], TimeReads] = {}
        """The checks that found nothing to do in this position."""
        self._found: list[tuple[Card | None, Text]] = []
        self._found_with: object = None
        self.muted: dict[Thing, int] = {}
        self.lost: set[tuple[Thing, Hashable]] = set()
        self._guesses: dict[tuple[Thing, str], dict[str, int | None]] = {}
        self._reset()

    def _reset(self) -> None:
        self.views: dict[Thing, View] = {}
        self.layer: Layer | None = None
        self.now = 0
        """When the effect being applied began."""
        self.effects_made = 0
        """Tells text that did something from text whose condition failed."""
        self.bans = Watches(self)
        self.replacements = Watches(self)
        self._dormant: dict[str, list[tuple[Card | None, Text]]] = {}
        self.triggers: dict[str, list[tuple[Card | None, Text]]] = {}
        self.checks: list[tuple[Card | None, Text]] = []
        self.usable: dict[Card, None] = {}
        """The cards that have activated text where it works."""
        self.muting: dict[Thing, int] = {}
        self.losing: set[tuple[Thing, Hashable]] = set()
        self.repealed: set[str] = set()
        """The names of the rules that cards have switched off."""
        self.once: set[Hashable] = set()
        """What has been gained, so that going over the layer again adds nothing twice."""
        self._contexts: dict[tuple[Card | None, int], Context] = {}
        self._running: tuple[object, list[Running]] = (None, [])
        self._guessed: set[tuple[Thing, str]] = set()

    def view(self, thing: Thing) -> View:
        return self.views.get(thing) or (self.edit(thing) if type(thing) is Player else thing.base)

    def edit(self, thing: Thing) -> View:
        view = self.views.get(thing)
        if view is None:
            view = self.views[thing] = thing.base.copy()
            if isinstance(thing, Player):
                view.numbers.update(thing.numbers)
        return view

    def rewrite(self, card: Card, text: Text, into: Text) -> None:
        """Let continuous text that is already running read its keyword's new arguments."""
        if into.keyword and (ctx := self._contexts.get((card, id(text)))):
            vars(ctx.the).update(into.keyword.arguments)

    def numbers(self, thing: Thing, field: str) -> dict[str, int | None]:
        """The numbers to read `field` from: final ones, unless the reader changes them itself."""
        if self.layer is None or self.layer is Layer.RULES:
            return self.view(thing).numbers
        if self.layer >= Layer.SET and field in self.state.spec.stats:
            return self.view(thing).numbers
        self._guessed.add((thing, field))
        return self._guesses.setdefault((thing, field), dict(self.view(thing).numbers))

    def compute(self) -> None:
        for remaining in reversed(range(MAX_PASSES)):
            self._apply_layers()
            wrong = [
                (thing, field)
                for thing, field in self._guessed
                if self._guesses[thing, field].get(field) != self.view(thing).numbers.get(field)
            ]
            if not remaining or (not wrong and (self.muting, self.losing) == self._carried()):
                break
            self._guesses.update({key: self.view(key[0]).numbers for key in wrong})
            self.muted, self.lost = self.muting, self.losing
            self._reset()
        self.layer = None
        for held in self._texts():
            ability = held[1].ability
            if type(ability) is Triggered:
                for kind in ability.on:
                    self.triggers.setdefault(kind, []).append(held)
            elif type(ability) is Check:
                self.checks.append(held)
            elif type(ability) is Activated and held[0]:
                self.usable[held[0]] = None
            elif type(ability) is Continuous:
                for kind in ability.watches:
                    self._dormant.setdefault(kind, []).append(held)

    def wake(self, kind: str) -> None:
        """Run the text that watches for this kind of event, now that one is proposed."""
        if self.layer is not None or kind not in self._dormant:
            return
        due = self._dormant.pop(kind)
        for other, waiting in self._dormant.items():
            self._dormant[other] = [each for each in waiting if each not in due]
        state, outer = self.state, self.state.reads
        self.layer, state.reads = Layer.RULES, self.reads
        try:
            self._run([self._running_of(source, text) for source, text in due])
        finally:
            self.layer, state.reads = None, outer

    def _carried(self) -> tuple[dict[Thing, int], set[tuple[Thing, Hashable]]]:
        return self.muted, self.lost

    def _apply_layers(self) -> None:
        effects = self._effects()
        for layer in MATCH_LAYERS:
            self.layer = layer
            for mechanic in self.state.game.mechanics:
                mechanic.derive(self.state, layer)
            if layer is Layer.GAIN:
                self._strip()
                effects = self._gain()
            else:
                self._run(effects)

    def _strip(self) -> None:
        for thing in self.muted:
            view = self.edit(thing)
            view.texts = tuple(text for text in view.texts if text.protected)
            view.keywords = tuple(word for word in view.keywords if word.protected)
        for thing, quality in self.lost:
            quality.take_from(self.edit(thing))  # type: ignore[attr-defined]

    def _gain(self) -> list[Running]:
        """Gained text may grant more, so go over the layer until it adds nothing."""
        for _ in range(MAX_PASSES):
            effects, gained = self._effects(), len(self.once)
            self._run(effects)
            if len(self.once) == gained:
                return effects
        return self._effects()

    def _run(self, effects: list[Running]) -> None:
        applied: set[Hashable] = set()
        layer = self.layer
        for self.now, ctx, apply, arguments, _ in [each for each in effects if layer in each[4]]:
            if isinstance(apply, Continuous):
                if apply.requires and not apply.requires(ctx):
                    continue
                if not apply.stacks:
                    if (key := overlap_key(ctx)) not in applied:
                        before = self.effects_made
                        apply(ctx)
                        applied |= {key} if self.effects_made > before else set()
                    continue
            apply(ctx, **arguments)

    def _texts(self) -> list[tuple[Card | None, Text]]:
        """The text that is working. It is the same list until some card's text is changed."""
        views, repealed = self.views, self.repealed
        changes = [(t, view.texts) for t, view in views.items() if view.texts is not t.base.texts]
        if self._found_with == (changes, repealed):
            return self._found
        found: list[tuple[Card | None, Text]] = [
            (None, rule) for rule in self.state.game.rules if rule.ability.name not in repealed
        ]
        for card in self.state.cards:
            for text in (views.get(card) or card.base).texts:
                if text.ability.anywhere or card.zone.in_play:
                    found.append((card, text))
        self._found, self._found_with = found, (changes, set(repealed))
        return found

    def _running_of(self, source: Card | None, text: Text) -> Running:
        state, ability = self.state, text.ability
        assert isinstance(ability, Continuous)
        ctx = self._contexts.get((source, id(text)))
        if ctx is None:
            you = source.controller if source else state.active
            ctx = self._contexts[source, id(text)] = Context(state, you, source, text)
            ctx.since = state.clock + 1
        return source.arrived if source else 0, ctx, ability, {}, tuple(ability.layers)

    def _effects(self) -> list[Running]:
        state, texts = self.state, self._texts()
        if self._running[0] is texts:
            return self._running[1]
        effects: list[Running] = [
            (each.began, each.ctx, each.apply, each.arguments, each.layers)
            for each in state.lasting
            if each.duration.applies(state, each.turn)
        ]
        for source, text in texts:
            if isinstance(ability := text.ability, Continuous) and ability.layers != _DECK_ONLY:
                effects += [] if ability.watches else [self._running_of(source, text)]
        effects.sort(key=lambda effect: effect[0])
        self._running = texts, effects
        return effects


def overlap_key(ctx: Context) -> Hashable:
    """Equal for effects that do not stack: one text, on same-named cards of one player."""
    assert ctx.text is not None
    name = ctx.source.base.names if ctx.source and not ctx.text.keyword else None
    return ("overlap", ctx.you, name, ctx.text.ability.printed)
