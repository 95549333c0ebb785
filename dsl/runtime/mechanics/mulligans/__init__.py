"""The opening: who starts, the first hands, and each player's redraws."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import msgspec

from ...concepts.movement import relocate
from ...concepts.piles import reveal
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.questions import Effect, Question
from ...core.references import Count
from ...core.state import State
from ...core.things import Player
from ...core.windows import Offer, Task, Window

KEEP, MULLIGAN, SPECIAL = "keep", "mulligan", "special_mulligan"
SWAP = "swap"


class Special(msgspec.Struct, forbid_unknown_fields=True):
    """A first redraw, for a hand that is shown to hold no card of a type."""

    without: str
    draw: int


def _deal(ctx: Context, count: int) -> None:
    """The game has not begun, so no card's text sees these moves."""
    hand, deck = ctx.role("hand"), ctx.role("deck")
    for card in list(hand.cards):
        relocate(ctx, card, deck)
    ctx.state.random.shuffle(deck.cards)
    for card in deck.cards[:count]:
        relocate(ctx, card, hand)


@dataclass
class Deal(Task):
    picks_first: bool = True

    def run(self, state: State) -> Effect:
        settings = state.game.mechanic(Mulligans).settings
        if self.picks_first:
            state.active = state.random.choice(state.players)
        for player in state.players:
            more = 0 if player is state.active else settings.second_draws
            _deal(Context(state, player), settings.hand + more)
        yield from ()


@dataclass
class StartDeciding(Task):
    def run(self, state: State) -> Effect:
        state.arrive(state.game.mechanic(Mulligans).settings.moment)
        state.schedule(Deciding(state.active), Deciding(state.active.opponent))
        yield from ()


class Deciding(Window):
    """One player redraws until they keep."""

    can_pass = False
    waits = True

    def __init__(self, player: Player) -> None:
        self.player = player
        self.taken: list[str] = []

    def acted(self, state: State, offer: Offer) -> Effect:
        self.taken.append(offer.verb)
        if not isinstance(offer, Keep):
            yield from offer.perform(state, self.player)
        if not isinstance(offer, Redraw):
            state.agenda.remove(self)


class Keep(Offer):
    verb = KEEP


class Redraw(Offer):
    def __init__(self, verb: str, count: int) -> None:
        self.verb = verb
        self.count = count

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player)
        if self.verb == SPECIAL:
            yield from reveal(ctx, list(ctx.role("hand").cards))
        _deal(ctx, self.count)


class Swap(Offer):
    """Replacements are drawn, and then the old cards are shuffled in."""

    verb = MULLIGAN

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player)
        hand, deck = ctx.role("hand"), ctx.role("deck")
        most = min(len(hand.cards), len(deck.cards))
        old = yield Question(player, SWAP, list(hand.cards), 1, most)
        new = deck.cards[: len(old)]
        for card in old:
            relocate(ctx, card, deck)
        for card in new:
            relocate(ctx, card, hand)
        state.random.shuffle(deck.cards)


class Mulligans(Mechanic):
    class Settings(Mechanic.Settings):
        moment: str
        """What scenarios call the time when players decide."""
        hand: Count
        """The size of the first hand."""
        second_draws: Count = 0
        """How many more cards the second player is dealt."""
        swap: bool = False
        """Each player may once swap any cards of their hand."""
        deals_in_scenarios: bool = False
        """A scenario that starts at the moment starts before the deal."""
        redraws: list[Count] = []
        """How many cards each redraw in turn gives."""
        special: Special | None = None
        """A further redraw for some hands."""

    roles = ("deck", "hand")

    def verbs(self) -> Mapping[str, bool]:
        return dict.fromkeys([KEEP, MULLIGAN, *([SPECIAL] if self.settings.special else [])], False)

    def has_moment(self, moment: str) -> bool:
        return bool(moment == self.settings.moment)

    def begin(self, state: State, at: str | None) -> None:
        if at is None:
            state.schedule(Deal(), StartDeciding())
        elif self.has_moment(at):
            deal = [Deal(picks_first=False)] if self.settings.deals_in_scenarios else []
            state.schedule(*deal, StartDeciding())

    def goal(self, state: State, moment: str) -> Callable[[], bool] | None:
        """Before the deal, the next turn is the first."""
        if self.settings.deals_in_scenarios and moment == "next turn":
            if self.has_moment(state.moment):
                return lambda: not self.has_moment(state.moment)
        return None

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        if not isinstance(window, Deciding):
            return
        yield Keep()
        piles = (window.player.zones[state.spec.roles[each]] for each in self.roles)
        if self.settings.swap and not window.taken and all(each.cards for each in piles):
            yield Swap()
        redraws, special = self.settings.redraws, self.settings.special
        if (done := window.taken.count(MULLIGAN)) < len(redraws):
            yield Redraw(MULLIGAN, redraws[done])
        if special and not window.taken:
            hand = window.player.zones[state.spec.roles["hand"]].cards
            if not any(special.without in state.view(card).types for card in hand):
                yield Redraw(SPECIAL, special.draw)
