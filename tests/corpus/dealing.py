"""Deals real cards into random games, and notes which of their abilities ever resolve.

Games start from a full board, with power to spare and companions that share each card's traits:
from an empty one, most cards would never be played.
"""

import json
import random
import re
from dataclasses import dataclass, field

from cardlang.compiler.cards import add_cards
from cardlang.files.formats.yaml_files import parse_yaml
from cardlang.runtime.core.abilities import Resolving
from cardlang.runtime.core.windows import Pass
from cardlang.runtime.match.session import names
from cardlang.tools.scenarios.board import set_up
from cardlang.tools.scenarios.library import Library

COLOURS = "青緑黒赤茶白紫"
DECISIONS = 400
AREAS = ("宇宙エリア", "地球エリア")
IN_BATTLE = ("防御ステップ AF", "ダメージ判定ステップ")
STARTS = ("配備フェイズ", "配備フェイズ", "攻撃ステップ", *IN_BATTLE)
QUOTED = re.compile(r"[「｢\[［](?:[^「」:：]*[:：])?([^「」｢｣\[\]［］]+)[」｣\]］]")


@dataclass
class Tally:
    abilities: dict = field(default_factory=dict)
    """Each activated or triggered ability, with its card's id."""
    resolved: set = field(default_factory=set)
    waiting: set = field(default_factory=set)

    def watch(self, card_id, ability):
        body = ability.body

        def counted(ctx):
            self.resolved.add(ability)
            self.waiting.discard(counted)
            return body(ctx)

        object.__setattr__(ability, "body", counted)
        self.abilities[ability] = card_id
        self.waiting.add(counted)

    def waits(self, ability):
        """By its body, which the copy on a G shares."""
        return getattr(ability, "body", None) in self.waiting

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
            for line in lines_of(self.printed[card_id]):
                if isinstance(line, Resolving):
                    self.tally.watch(card_id, line)
        self.units = [c for c in self.cards if self.printed[c].type == "UNIT"]
        self.found = {}
        self.built_for = {}
        for unit in self.units:
            for listed in re.findall("専用「(.+?)」", self.cards[unit].get("特徴")):
                for name in map(self.library.game.plain_name, re.split("[/／]", listed)):
                    self.built_for.setdefault(name, []).append(unit)

    def companions(self, card_id, chance):
        """Cards with a name, trait or keyword that this one quotes, and some of its own 属性."""
        source = self.cards[card_id]
        text = source.get("text") + source.get("特徴")
        found = []
        for word in (word for quoted in QUOTED.findall(text) for word in quoted.split("/")):
            fits = self.having(word, "name", "特徴") or self.having(word, "text")
            found += chance.sample(fits, min(len(fits), 2))
        if "属性" in text:
            fits = self.having(source.get("属性"), "属性")
            found += chance.sample(fits, min(len(fits), 3))
        return found + self.partners(card_id, chance)

    def having(self, word, *fields):
        if (word, fields) not in self.found:
            self.found[word, fields] = [
                i for i, card in self.cards.items() if any(word in card.get(f) for f in fields)
            ]
        return self.found[word, fields]

    def partners(self, card_id, chance):
        """A unit that is built for this character, if there is one."""
        if self.printed[card_id].type != "CHARACTER":
            return []
        called = self.printed[card_id].view.names
        fits = [unit for name in called for unit in self.built_for.get(name, ())]
        return chance.sample(fits, min(len(fits), 1))

    def side(self, ids, chance, at):
        friends = [friend for card in ids for friend in self.companions(card, chance)]
        friends = chance.sample(friends, min(len(friends), 8))
        others = chance.sample(list(self.cards), 12)
        pool = ids * 2 + friends + others
        kind = {"type": "GRAPHIC", "g": True} if self.variant else {"type": "GENERATION"}
        colours = {
            colour
            for card in (self.cards[each] for each in ids + friends)
            for colour in card.get("色") + card.get("ロールコスト") + card.get("text")
        }
        home = [kind | {"色": c, "count": 6 if c in colours else 1} for c in COLOURS]
        if self.variant:
            home += [{"card": card, "g": True} for card in ids + friends]
        # A card that starts in play bars its namesakes, so each is sometimes left out.
        present = [card for card in ids + friends if chance.random() < 0.7]
        zones = {"配備エリア": home, "宇宙エリア": [], "地球エリア": []}
        for crew in self.crews(present + chance.sample(others, 3), chance):
            away = at in IN_BATTLE and chance.random() < 0.7
            zones[chance.choice(AREAS) if away else "配備エリア"] += crew
        home += [{"card": card} for card in present if self.stands_alone(card)]

        def some(count):
            return [{"card": card} for card in chance.choices(pool, k=count)]

        return zones | {
            "手札": [{"card": card} for card in ids + friends[:4] + others[:3]] + some(2),
            "本国": some(60),
            "捨て山": some(4),
            "ジャンクヤード": some(8),
            "ハンガー": some(1),
        }

    def stands_alone(self, card_id):
        text = self.cards[card_id].get("text")
        return self.printed[card_id].type in ("OPERATION", "ACE") and "セット" not in text

    def crews(self, ids, chance):
        """Units, most with a character on them, and every character of `ids` on some unit."""
        ids = [*dict.fromkeys(ids)]
        units = [c for c in ids if self.printed[c].type == "UNIT"] + chance.sample(self.units, 2)
        chance.shuffle(units)
        seated = []
        for pilot in (c for c in ids if self.printed[c].type == "CHARACTER"):
            called = self.printed[pilot].view.names
            own = [unit for unit in units if any(unit in self.built_for.get(n, ()) for n in called)]
            unit = (own if own and chance.random() < 0.7 else units or [chance.choice(self.units)])[
                0
            ]
            units = [each for each in units if each != unit]
            seated.append((unit, {"card": pilot}))
        spare = {"type": "CHARACTER", "特徴": "男性 女性 子供 大人 NT", "防御力": 1}
        for number, unit in enumerate(units):
            pilot = spare | {"name": f"{chance.randrange(4)}-{number}"}
            seated.append((unit, pilot if chance.random() < 0.4 else None))
        chance.shuffle(seated)
        for unit, pilot in seated:
            label = f"u{chance.getrandbits(48)}"
            crew = [{"card": unit, "as": label, "rolled": chance.random() < 0.2}]
            yield crew + ([pilot | {"host": label}] if pilot else [])

    def play(self, ids, seed, eager=True):
        """Returns what was asked and what happened. Unless `eager`, only the seed decides that."""
        chance = random.Random(seed)
        half, at = (len(ids) + 1) // 2, chance.choice(STARTS)
        given = {
            "p1": self.side(ids[:half], chance, at),
            "p2": self.side(ids[half:], chance, at),
            "active": chance.choice(["p1", "p2"]),
            "at": at,
            "seed": seed,
        }
        engine, left = set_up(parse_yaml(json.dumps(given)), self.library).engine, DECISIONS + 1
        engine.state.journal = transcript = []
        while (question := engine.question) and (left := left - 1):
            transcript.append(names(question.options))
            engine.answer((eager and self.untried(question, chance)) or answer(question, chance))
        return [
            each if type(each) is list else (each.kind, getattr(each.subject, "number", None))
            for each in transcript
        ]

    def untried(self, question, chance):
        """Most times, an action that may resolve an ability for the first time."""
        if question.topic != "act" or chance.random() < 0.3:
            return []
        offers = [each for each in question.options if self.is_untried(each)]
        return chance.sample(offers, min(len(offers), 1))

    def is_untried(self, offer):
        if offer.verb == "use":
            return self.tally.waits(offer.text.ability)
        lines = lines_of(offer.card.printed) if offer.verb == "play" else ()
        return any(self.tally.waits(line) and line.kept == (offer.via == "G") for line in lines)


def lines_of(printed):
    return [line for lines in printed.lines.values() for line in lines]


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
