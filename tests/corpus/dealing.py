"""Deals real cards into random games, and notes which of their abilities ever resolve.

Games start from a full board, with power to spare and companions that share each card's traits:
from an empty one, most cards would never be played.
"""

import json
import random
import re
from dataclasses import dataclass, field
from itertools import zip_longest

from cardlang.compiler import add_cards
from cardlang.reading import parse_yaml
from cardlang.runtime.abilities import Resolving
from cardlang.runtime.flow import Pass
from cardlang.scenarios.board import set_up
from cardlang.scenarios.library import Library

COLOURS = "青緑黒赤茶白紫"
DECISIONS = 400


@dataclass
class Tally:
    abilities: dict = field(default_factory=dict)
    """Each activated or triggered ability, with its card's id."""
    resolved: set = field(default_factory=set)

    def watch(self, card_id, ability):
        body = ability.body

        def counted(ctx):
            self.resolved.add(ability)
            return body(ctx)

        object.__setattr__(ability, "body", counted)
        self.abilities[ability] = card_id

    def idle(self):
        return {card for each, card in self.abilities.items() if each not in self.resolved}


class Dealer:
    def __init__(self, compiler, cards):
        self.library = Library(compiler, [])
        self.cards = {card.source.id: card.source for card in cards if card.compiled}
        add_cards(self.library.game, cards)
        self.printed = self.library.game.cards
        self.library.find = self.printed.__getitem__
        self.variant = "GRAPHIC" in compiler.pack.spec.types
        self.tally = Tally()
        for card_id in self.cards:
            for lines in self.printed[card_id].lines.values():
                for line in lines:
                    if isinstance(line, Resolving):
                        self.tally.watch(card_id, line)
        self.units = [c for c in self.cards if self.printed[c].type == "UNIT"]

    def companions(self, card_id, chance):
        """Cards that have a name or trait which this card's text quotes."""
        source = self.cards[card_id]
        words = re.findall(
            r"[「｢](?:[^「」:：]*[:：])?([^「」｢｣]+)[」｣]", source.get("text") + source.get("特徴")
        )
        found = []
        for word in words:
            fits = [i for i, c in self.cards.items() if word in c.get("name") + c.get("特徴")]
            found += chance.sample(fits, min(len(fits), 1))
        return found

    def side(self, ids, chance):
        friends = [friend for card in ids for friend in self.companions(card, chance)]
        others = chance.sample(list(self.cards), 12)
        pool = ids * 2 + friends + others
        kind = {"type": "GRAPHIC", "g": True} if self.variant else {"type": "GENERATION"}
        colours = {c for card in ids + friends for c in self.cards[card].get("色") if c in COLOURS}
        home = [kind | {"色": c, "count": 6 if c in colours else 1} for c in COLOURS]
        if self.variant:
            home += [{"card": card, "g": True} for card in ids + friends]
        units = [c for c in ids + friends if c in self.units] + chance.sample(self.units, 2)

        def some(count):
            return [{"card": card} for card in chance.choices(pool, k=count)]

        return {
            "配備エリア": home + self.crews(ids + friends, units, chance),
            "手札": [{"card": card} for card in ids + friends[:4]] + some(2),
            "本国": some(40),
            "捨て山": some(4),
            "ジャンクヤード": some(5),
            "ハンガー": some(1),
        }

    def crews(self, ids, units, chance):
        """Units, most with a character on them, and every character of `ids` on some unit."""
        pilots = [c for c in dict.fromkeys(ids) if self.printed[c].type == "CHARACTER"]
        units = [*dict.fromkeys(units)]
        units += chance.sample(self.units, max(len(pilots) - len(units), 0))
        spare = {"type": "CHARACTER", "特徴": "男性 女性 子供 大人 NT", "防御力": 1}
        entries = []
        for unit, pilot in zip_longest(units, pilots):
            label = f"u{chance.getrandbits(48)}"
            entries.append({"card": unit, "as": label, "rolled": chance.random() < 0.2})
            if pilot or chance.random() < 0.5:
                entries.append(
                    ({"card": pilot} if pilot else spare | {"name": label}) | {"host": label}
                )
        return entries

    def play(self, ids, seed):
        chance = random.Random(seed)
        half = (len(ids) + 1) // 2
        sides = {"p1": self.side(ids[:half], chance), "p2": self.side(ids[half:], chance)}
        engine = set_up(parse_yaml(json.dumps(sides | {"seed": seed})), self.library).engine
        for _ in range(DECISIONS):
            if engine.question is None:
                return
            engine.answer(answer(engine.question, chance))


def answer(question, chance):
    options = list(question.options)
    if question.topic == "act" and len(options) > 1 and chance.random() < 0.5:
        return [chance.choice([each for each in options if not isinstance(each, Pass)])]
    if question.topic == "act" and isinstance(options[0], Pass):
        return options[:1] if all(each.verb != "sortie" for each in options) else options[-1:]
    for _ in range(20000):
        most = min(question.most, len(options))
        least = max(question.least, most > 0 and chance.random() < 0.8)
        picked = chance.sample(options, chance.randint(least, most))
        if question.allows(picked):
            return picked
    raise AssertionError(f"no answer fits {question}")


def deal_all(dealer, ids, rounds, together=8):
    """Deal every card once, then again those with an ability that has not resolved yet."""
    failures = {}
    for round_ in range(rounds):
        random.Random(round_).shuffle(ids)
        for start in range(0, len(ids), together):
            group, seed = ids[start : start + together], round_ * 10_000 + start
            try:
                dealer.play(group, seed)
            except Exception as error:
                failures[seed, *group] = error
        ids = sorted(dealer.tally.idle() & set(ids))
    return failures
