"""One attacker against ordered blockers, with a spell for each side and several strike steps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...concepts.damage import Damage, damage_on, deal_damage
from ...core.abilities import Layer
from ...core.actions import action, simultaneously
from ...core.cache import BOARD, RECORDS
from ...core.changes import change
from ...core.concept import noun, predicate
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.periods import TURN, Duration, Moment, Period
from ...core.questions import Alternative, Effect, Question, ask_one
from ...core.references import NumberFieldRef, TypeRef
from ...core.state import State
from ...core.things import Card, Player
from ...core.windows import Offer, Task, Window
from ..casting import CardCast, Casting
from ..casting_clock import timeline
from ..phases import Expire, Reach


@dataclass
class Fight:
    player: Player
    attacker: Card
    resumes: tuple[str, ...]
    blockers: list[Card] = field(default_factory=list)
    lives: dict[Card, int] = field(default_factory=dict)
    spells: list[CardCast] = field(default_factory=list)
    struck: list[Card] = field(default_factory=list)

    def present(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if self.lives[card] == card.life]


def _fight(state: State) -> Fight | None:
    fight: Fight | None = state.data.get("fight")
    return fight


@action(event_only=True)
def open_fight(ctx: Context, card: Card) -> None:
    """A card attacks."""


@action(event_only=True)
def block_fighter(ctx: Context, attacker: Card, blocker: Card) -> None:
    """A card blocks the attacker."""


@action(event_only=True)
def make_strike(ctx: Context, card: Card) -> None:
    """A fighter deals its damage. A ban on this costs it the strike."""


@change(Layer.RULES, topic="strikes")
def strikes_during(ctx: Context, card: Card, step: Period) -> None:
    """Move a card's strike to another step. Different steps cancel out."""
    marks = ctx.state.derived.mark(card)
    marks["strikes during"] = marks.get("strikes during", frozenset()) | {step.name}


@noun(reads=RECORDS)
def lead_fighter(ctx: Context, player: Player) -> list[Card]:
    """The attacker, or the first blocker picked."""
    fight = _fight(ctx.state)
    if fight is None:
        return []
    return fight.present([fight.attacker] if player is fight.player else fight.blockers[:1])


@predicate(reads=RECORDS)
def is_fighter(ctx: Context, card: Card) -> bool:
    fight = _fight(ctx.state)
    return fight is not None and fight.lives.get(card) == card.life


class Attack(Offer):
    verb = "attack"
    card: Card

    def __init__(self, card: Card) -> None:
        self.card = card

    def perform(self, state: State, player: Player) -> Effect:
        settings = state.game.mechanic(BlockingBattle).settings
        card = self.card
        fight = state.data["fight"] = Fight(player, card, state.periods, lives={card: card.life})
        periods = state.periods = (TURN, settings.period)
        state.schedule(
            Block(fight),
            PickSpells(fight),
            Reach("start", periods),
            Expire("start", settings.period),
            ResolveSpell(fight),
            *(
                task
                for step in settings.strike_steps
                for task in (
                    Reach("start", (*periods, step)),
                    Strike(fight, step),
                    Reach("end", (*periods, step)),
                    Expire("end", step),
                )
            ),
            Reach("end", periods),
            Expire("end", settings.period),
            Resume(fight),
        )
        state.tick(BOARD)
        yield from open_fight(Context(state, player), card)


@dataclass
class Block(Task):
    fight: Fight

    def run(self, state: State) -> Effect:
        fight = self.fight
        ctx = Context(state, fight.player.opponent)
        able = [
            card
            for card in state.game.mechanic(BlockingBattle).fighters(state, ctx.you)
            if fight.present([fight.attacker]) and block_fighter.allowed(ctx, fight.attacker, card)
        ]
        if able:
            asked = Question(ctx.you, "blockers", able, 0, len(able), fight.attacker, strict=True)
            fight.blockers = list((yield asked))
            fight.lives |= {card: card.life for card in fight.blockers}
            yield from block_fighter(ctx, fight.attacker, fight.blockers)


@dataclass
class PickSpells(Task):
    """Both players pick before either card is shown."""

    fight: Fight

    def run(self, state: State) -> Effect:
        casting, settings = (
            state.game.mechanic(Casting),
            state.game.mechanic(BlockingBattle).settings,
        )
        picked: list[tuple[Player, Card]] = []
        for player in (self.fight.player, self.fight.player.opponent):
            options = [
                card
                for card in player.zones[state.spec.roles["hand"]].cards
                if card.printed.type == settings.spell_type
                and casting.ways(state, player, card, timed=False)
            ]
            answer = yield Question(player, "spells", options, 0, min(len(options), 1), strict=True)
            picked += [(player, card) for card in answer]
        for player, card in picked:
            ways = casting.ways(state, player, card, timed=False)
            if len(ways) > 1:
                names = [Alternative(n, (w.ability or w.verb,)) for n, w in enumerate(ways, 1)]
                ways = [ways[(yield from ask_one(player, "choose", names, card)).number - 1]]
            for way in ways:
                self.fight.spells.append((yield from way.announce(state, player)))


@dataclass
class ResolveSpell(Task):
    """The attacker's first. What a spell changes lasts for the battle, unless its text says."""

    fight: Fight

    def run(self, state: State) -> Effect:
        if not self.fight.spells:
            return
        state.schedule(self)
        spell, began = self.fight.spells.pop(0), state.clock
        spell.negated = spell.negated or not self.fight.present([self.fight.attacker])
        yield from spell.resolve()
        end = Moment("end", Period(state.game.mechanic(BlockingBattle).settings.period))
        for lasting in state.lasting:
            own = lasting.began > began and lasting.ctx.source is spell.card
            if own and lasting.duration == Duration(turns=None):
                lasting.duration = Duration(end)


@dataclass
class Strike(Task):
    fight: Fight
    step: str

    def run(self, state: State) -> Effect:
        fight, battle = self.fight, state.game.mechanic(BlockingBattle)
        if not fight.present([fight.attacker]):
            return
        ctx = Context(state, fight.player)
        strikers = [
            card
            for card in fight.present([fight.attacker, *fight.blockers])
            if card not in fight.struck
            and battle.step_of(state, card) == self.step
            and make_strike.allowed(ctx, card)
        ]
        fight.struck += strikers
        blows = [(card, *blow) for card in strikers for blow in battle.blows(ctx, fight, card)]
        with simultaneously(state):
            for card, target, amount in blows:
                cause = Context(state, card.controller, card).because(kind="battle")
                yield from deal_damage(cause, target, Damage(amount, "battle"), source=card)
            yield from make_strike(ctx, strikers)


@dataclass
class Resume(Task):
    fight: Fight

    def run(self, state: State) -> Effect:
        del state.data["fight"]
        state.periods = self.fight.resumes
        state.tick(BOARD)
        yield from ()


class BlockingBattle(Mechanic):
    needs = ("casting", "casting_clock")
    roles = ("hand", "home")

    class Settings(Mechanic.Settings):
        period: str
        """The period of a battle."""
        opens_at: int
        """The first frame of a turn at which a card may attack."""
        fighter_type: TypeRef
        """The type that attacks and blocks."""
        spell_type: TypeRef
        """The type that each side may use once in a battle."""
        power: NumberFieldRef
        """The damage that a fighter deals."""
        toughness: NumberFieldRef
        """The damage that destroys it."""
        strike_steps: list[str]
        """The steps in which damage is dealt, in order."""
        usual_step: str
        """The one in which a fighter strikes unless text says otherwise."""

    actions = {"attack": False}

    def periods(self) -> Iterable[str]:
        return [self.settings.period, *self.settings.strike_steps]

    def topics(self) -> Iterable[str]:
        return ["blockers", "spells"]

    def prepare(self, state: State) -> None:
        timeline(state).stops.append(self.settings.opens_at)

    def fighters(self, state: State, player: Player) -> list[Card]:
        """Those on a player's field, whoever controls them."""
        cards = player.zones[self.spec.roles["home"]].cards
        return [card for card in cards if self.settings.fighter_type in state.view(card).types]

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        if window.free and timeline(state).frame >= self.settings.opens_at:
            ctx = Context(state, window.player)
            for card in self.fighters(state, window.player):
                if card.controller is window.player and open_fight.allowed(ctx, card):
                    yield Attack(card)

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        fight = _fight(state)
        if thing or fight is None:
            return {}
        attackers, blockers = fight.present([fight.attacker]), fight.present(fight.blockers)
        return {"attacking": attackers, "blocking": blockers}

    def step_of(self, state: State, card: Card) -> str:
        steps = state.marks("strikes", card).get("strikes during", ())
        return str(next(iter(steps)) if len(steps) == 1 else self.settings.usual_step)

    def blows(self, ctx: Context, fight: Fight, card: Card) -> Iterator[tuple[Card | Player, int]]:
        """Whom a strike hits, and how hard. Each blocker soaks up what it has left."""
        power = ctx.number(card, self.settings.power) or 0
        if card is not fight.attacker:
            yield fight.attacker, power
        elif not fight.blockers:
            yield fight.player.opponent, power
        else:
            for blocker in fight.present(fight.blockers):
                left = (ctx.number(blocker, self.settings.toughness) or 0) - damage_on(ctx, blocker)
                dealt = max(min(power, left), 0)
                power -= dealt
                yield blocker, dealt
