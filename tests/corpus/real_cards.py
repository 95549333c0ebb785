"""The real cards, compiled. They are read in place and never copied."""

import hashlib
from functools import cache

from cardlang.compiler.cards import Compiler
from cardlang.files.sets import read_set
from cardlang.packs.pack import load_pack

CORPORA = {"gundam-war": "gundam-war.csv", "gundam-war-nexa": "nexa.csv"}


def is_held_out(card):
    """A fifth of each larger sample is never looked at, to tell a language from memorised cards."""
    return hashlib.sha256(card.id.encode()).digest()[0] % 5 == 0


def in_decks(shared):
    """The ids in the real deck lists. Those cards have been read, whatever their hash."""
    lines = (e for path in shared.glob("corpus/decks/*.txt") for e in path.read_text().splitlines())
    return {each.partition(" ")[2] for each in lines}


@cache
def compile_corpus(shared, game, file=None):
    compiler = Compiler(load_pack(game))
    cards = read_set(shared / "corpus" / (file or CORPORA[game]), compiler.pack.headers).cards
    return compiler, [compiler.card(card) for card in cards]


def coverage(name, cards):
    counted = [card for card in cards if "。" in card.source.get("text")]
    done = sum(card.compiled for card in counted)
    print(f"{name}: {done} of {len(counted)} = {done / len(counted):.1%}")
    return done / len(counted)
