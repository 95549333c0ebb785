"""Random meanings that are well sorted and in normal form, though few make sense as cards."""

from itertools import count
from random import Random

from cardlang.semantics import meaning as m
from cardlang.semantics.labels import settled
from cardlang.semantics.normal_forms import all_of, any_of, call, listing, negated, select
from cardlang.syntax.signatures import SORTS, is_a, is_thing, signatures

NAMES = ["赤", "試作「1」号", "A）B」", "［改］", "a\\b", "”と“", "それ", "3"]


class Stuck(Exception):
    """Nothing of that sort can be made at this depth."""


class Generator:
    def __init__(self, pack, seed):
        self.spec, self.random, self.numbers = pack.spec, Random(seed), count(1)
        self.keywords = list(pack.lexicon.keywords) or ["甲"]
        self.concepts = [each for each in signatures().values() if not each.trait("transparent")]

    def line(self):
        while True:
            self.labels, self.its = [], []
            try:
                return settled(self.random.choice([self.activated, self.triggered, self.static])())
            except Stuck:
                continue

    def some(self, make, least=0, most=2):
        return tuple(make() for _ in range(self.random.randint(least, most)))

    def flag(self):
        return self.random.random() < 0.3

    def activated(self):
        timing = self.term(["Period"], 1) if self.flag() else None
        cost, gate = self.some(lambda: self.step(0), 0, 1), self.tests(1)
        return m.Activated(self.effects(2), timing=timing, cost=cost, gate=gate, kept=self.flag())

    def triggered(self, depth=2):
        events = self.some(lambda: self.event(1), 1)
        return m.Triggered(self.effects(depth), events=events, every=self.flag())

    def static(self):
        ban = m.Forbid(self.event(1))
        return m.Continuous((self.applied("change", 2), ban), protected=self.flag())

    def effects(self, depth):
        return self.some(lambda: self.step(depth), 1)

    def step(self, depth):
        def body():
            return self.effects(depth - 1)

        simple = [lambda: self.applied("action", 2), self.pick]
        compound = [
            lambda: m.If(self.condition(2), self.some(self.pick, 0, 1), body=body()),
            lambda: m.May(body=body()),
            lambda: m.IfDone(body(), body=body()),
            lambda: m.Repeat(self.term(["int"], 2), body=body()),
            lambda: m.As(call("opponent"), self.flag(), body=body()),
            lambda: m.OneOf(self.some(lambda: m.Option(body()), 2)),
            lambda: m.Delay(self.triggered(depth - 1), self.term(["Duration"], 1)),
        ]
        return self.random.choice(simple * 3 + compound * bool(depth))()

    def pick(self):
        among, ends = self.term(["Card"], 2), self.some(lambda: self.term(["int"], 0), 2)
        least, most = (each if self.random.random() < 0.7 else None for each in ends)
        self.labels.append(m.Label(next(self.numbers), sort="Card"))
        return m.Pick(self.labels[-1], among, "choice", least, most, self.flag())

    def event(self, depth):
        done = self.applied("action", depth)
        return m.Event(done.concept, tuple(each for each in done.args if not self.flag()))

    def tests(self, depth):
        return tuple(dict.fromkeys(self.some(lambda: self.applied("predicate", depth))))

    def condition(self, depth):
        def inner():
            return self.condition(depth - 1)

        compound = [
            lambda: negated(inner()),
            lambda: all_of(self.some(inner, 2)),
            lambda: any_of(self.some(inner, 2)),
            lambda: m.Happened(self.event(depth - 1)),
        ]
        simple = [lambda: self.applied("predicate", depth)] * 4
        return self.random.choice(simple + compound * bool(depth))()

    def applied(self, kind, depth, among=None):
        signature = self.random.choice(among or [e for e in self.concepts if e.kind == kind])
        roles = (each for each in signature.roles.values() if not each.optional or self.flag())
        args = {role.name: self.term(role.sorts, depth - 1, role.many) for role in roles}
        return call(signature.name, args)

    def term(self, sorts, depth, many=False):
        sort = self.random.choice(sorts)
        base = getattr(SORTS.get(sort), "__supertype__", SORTS.get(sort))
        closed = {"CardType": self.spec.types, "ZoneName": self.spec.zones}
        if base is str:
            words = closed.get(sort) or (self.spec.fields if sort == "Field" else NAMES)
            return m.Value(self.random.choice(list(words)), sort=sort)
        if base is int and (depth <= 0 or self.random.random() < 0.6):
            return m.Value(self.random.randint(0, 9), sort="int")
        if sort == "Keyword":
            return m.Keyword(self.random.choice(self.keywords), sort=sort)
        if is_thing(sort) and is_a("Card", sort) and (found := self.cards(depth, many)):
            return found
        makers = [e for e in self.concepts if e.kind in ("noun", "value") and is_a(e.sort, sort)]
        if base is bool or depth < -2 or not makers:
            raise Stuck
        bare = [each for each in makers if all(role.optional for role in each.roles.values())]
        return self.applied(None, depth, bare if bare and depth <= 0 else makers)

    def cards(self, depth, many):
        if (known := self.labels + self.its) and self.flag():
            return self.random.choice(known)
        if depth <= 0 or self.flag():
            return None
        if many and self.flag():
            return listing(self.some(lambda: self.term(["Card"], depth - 1), 2), "Card")
        source = self.term(["Card"], depth - 1)
        self.its.append(it := m.It(-next(self.numbers), sort="Card"))
        kind = call("is_type", card=it, kind=self.term(["CardType"], 0))
        side = call("belongs_to", thing=it, player=call("you"))
        tests = [each for each in (kind, side, self.condition(depth - 1)) if not self.flag()]
        self.its.pop()
        return select(source, tests, it)
