"""Plays random games, and checks after every decision what must hold in any game."""

import copy
import random
import re
from collections import Counter
from functools import cache

import msgspec

from cardlang.compiler.decks import Table, pack_decks
from cardlang.compiler.loader import Loader
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.runtime import Match
from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.core.abilities import Activated, Triggered
from cardlang.runtime.core.cache import ANYTHING
from cardlang.runtime.core.state import State
from cardlang.runtime.core.things import FACE_DOWN
from cardlang.runtime.core.windows import Offer, Pass
from cardlang.runtime.match.views import Showing
from cardlang.tools.simulation import MAX_DECISIONS

GAMES = list(built_in_games())
_KEY = re.compile(rb"#[0-9a-f]{10}")
_ID = re.compile(rb'"id":"([^"]*)"')
_INSIDE_KEY = re.compile(rb'"key":"[^"]*(?<!#)\bc\d+\b')


@cache
def table(game):
    pack = load_pack(game)
    return Table(Loader(pack), pack, pack_decks(pack), [])


def start(game, seed):
    return Match(table(game).game, [deck.parts for deck in table(game).decks], seed)


def keep_nothing(monkeypatch):
    """From now on, any change or passing of time has everything worked out afresh."""
    touch = State.touch

    def touch_all(state, aspects):
        state.working.clear()
        touch(state, ANYTHING)

    monkeypatch.setattr(State, "touch", touch_all)
    monkeypatch.setattr(State, "pass_time", State.tick)
    monkeypatch.setattr("cardlang.runtime.mechanics.activation.is_fixed", lambda _: False)
    for kind, hint, general in ((Triggered, "own", False), (Activated, "pays_for_picks", True)):
        ignored = property(lambda _, general=general: general, lambda *_: None)
        monkeypatch.setattr(kind, hint, ignored, raising=False)


def is_open_to(player, zone):
    return zone.seen_by == "all" or (zone.seen_by == "owner" and zone.owner is player)


def sees(player, card):
    return is_open_to(player, card.zone) and not card.status.get(FACE_DOWN)


class Witness:
    """Stands before the match's journal, and works out for itself who was shown what."""

    def __init__(self, state):
        self.state, self.journal = state, state.journal
        self.shown = {player: set() for player in state.players}
        """By an effect that is under way."""
        self.passed = {player: set() for player in state.players}
        """In sight at some time since the last decision."""
        self.named = {player: set() for player in state.players}
        """The ids that those had, since a card can become another."""
        state.journal = self

    def append(self, event):
        for player in self.state.players:
            if event.kind == "reveal" or (event.kind == "look_at" and event.actor is player):
                self.shown[player].add(event.subject)
            if event.where and sees(player, event.subject):
                self.passed[player].add(event.subject)
                self.named[player] |= ids([event.subject])
        self.journal.append(event)


class Referee:
    def __init__(self, match, chance, tried=None):
        """With `tried`, an action is tried out only if one like it is not in there yet."""
        self.match, self.chance, self.tried = match, chance, tried
        self.session = match._session
        self.state = self.session.state
        self.events_seen = len(match.events(None))  # From here on, changes are told too.
        self.witness = Witness(self.state)
        self.trials = 0
        self.asked = Counter()

    def play(self):
        session = self.session
        while True:
            self.check_places()
            self.check_views()
            if session.question is None or len(session.answers) >= MAX_DECISIONS:
                return
            check_question(session.question)
            self.check_decision()
            if session.engine.window:
                self.try_offers()
            session.answer(random_answer(session.question, self.chance))

    def check_places(self):
        zones = [zone for player in self.state.players for zone in player.zones.values()]
        placed = [card for zone in zones for card in zone.cards if card.zone is zone]
        assert len(placed) == sum(len(zone.cards) for zone in zones), "a card is misplaced"
        assert len(placed) == len(set(placed)) == len(self.state.cards), "a card is lost or doubled"
        for card in placed:
            assert card.host is None or card.host.zone is card.zone or not card.zone.in_play, card

    def check_views(self):
        question, witness, key = self.session.question, self.witness, self.session.sight.key
        new = self.session.sight.events[self.events_seen :]
        self.events_seen += len(new)
        for player in self.state.players:
            visible = {card for card in self.state.cards if sees(player, card)}
            told = visible | witness.passed[player] | witness.shown[player]
            events = msgspec.json.encode([each.versions[player.seat] for each in new])
            known = ids(told) | witness.named[player]
            assert set(_ID.findall(events)) <= known, "an event names a hidden card"
            witness.passed[player], witness.named[player] = set(visible), ids(visible)
            if self.session.engine.window:
                witness.shown[player].clear()
            visible |= witness.shown[player]
            if question and question.player is player:
                visible |= {o.card for o in question.options if isinstance(o, Offer) and o.card}
                visible |= set(question.options) if question.shows else set()
            view = msgspec.json.encode(self.match.view(player.key))
            assert set(_ID.findall(view)) <= ids(visible), "a view names a hidden card"
            keys = {key(card).encode() for card in visible}
            assert set(_KEY.findall(view)) <= keys, "a view has a hidden card's key"
            assert not _INSIDE_KEY.search(view), "a view gives away a card's place in its deck list"

    def check_decision(self):
        """It is the same in whatever order a hidden hand was filled, and counts no other's."""
        question, decision = self.session.question, self.match.decision
        assert decision.number == self.asked[question.player], "a number counts the opponent's"
        self.asked[question.player] += 1
        hand = question.player.opponent.zones.get(self.state.spec.roles.get("hand"))
        if hand and any(option in hand.cards for option in question.options) and not question.shows:
            showing = Showing(self.session.sight, question.player)
            before = list(showing.keyed(question).items())
            hand.cards.reverse()
            turned = copy.copy(question)
            turned.options = [*reversed(question.options)]
            after = list(showing.keyed(turned).items())
            hand.cards.reverse()
            assert dict(before) == dict(after), "a place in a hand tells when its card came"
            hidden = [[k for k, _ in each if "[" in k] for each in (before, after)]
            assert hidden[0] == hidden[1], "the order of options tells when their cards came"

    def try_offers(self):
        for number, offer in enumerate(self.session.question.options):
            kind = (offer.verb, offer.card and offer.card.printed.id, offer.ability, offer.via)
            if isinstance(offer, Pass) or (self.tried is not None and kind in self.tried):
                continue
            if self.tried is not None:
                self.tried.add(kind)
            self.try_offer(number)

    def try_offer(self, number):
        """In a copy, it can be declared and paid for, up to where a player may next act."""
        self.trials += 1
        onlooker, self.state.onlooker, self.state.journal = self.state.onlooker, None, None
        engine = self.session.engine.copy()
        self.state.onlooker, self.state.journal = onlooker, self.witness
        chance = random.Random(self.trials)
        engine.answer([engine.question.options[number]])
        while engine.question and not engine.window:
            check_question(engine.question)
            engine.answer(random_answer(engine.question, chance))


def ids(cards):
    return {card.printed.id.encode() for card in cards}


def check_question(question):
    assert question.least <= min(question.most, len(question.options)), f"no answer to {question}"


def play_checked(game, seed, tried=None):
    referee = Referee(start(game, seed), random.Random(f"bots {seed}"), tried)
    referee.play()
    return referee
