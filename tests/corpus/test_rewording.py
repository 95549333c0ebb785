"""A card that is reworded by ordinary grammar keeps its meaning."""

import re
from pathlib import Path
from random import Random

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.compiler.passes import understood
from cardlang.diagnostics.diagnostic import Fault
from cardlang.packs.pack import load_pack
from cardlang.syntax.lexer import narrow
from tests.corpus.real_cards import CORPORA, compile_corpus, is_held_out
from tests.docs.test_language_manual import examples

TRIES = 12
LINES = Path(__file__).with_name("rewordings.tsv").read_text(encoding="utf-8").splitlines()
RULES = [line.split("\t") for line in LINES if not line.startswith("#")]


def changed_by(rule, cards):
    """Of the cards that the rule rewords, those that come to mean something else, or nothing."""
    pattern, new = re.compile(rule[1]), rule[2]
    fitting = [each for each in cards if pattern.search(each[2])]
    assert fitting, rule
    found = []
    for compiler, fields, text in Random(14).sample(fitting, min(TRIES, len(fitting))):
        reworded = pattern.sub(new, text)
        meaning = understood(text, compiler.context(text, fields)).meaning
        try:
            if understood(reworded, compiler.context(reworded, fields)).meaning != meaning:
                found.append(reworded)
        except Fault as fault:
            found.append(f"{fault.message}: {reworded}")
    return found


@pytest.fixture(scope="module")
def real_cards(shared):
    return [
        (compiler, card.fields, narrow(card.source.get("text")))
        for compiler, cards in (compile_corpus(shared, game) for game in CORPORA)
        for card in cards
        if card.compiled and not is_held_out(card.source)
    ]


def test_real_japanese_cards(real_cards):
    found = {rule[1]: changed_by(rule, real_cards) for rule in RULES if rule[0] == "ja"}
    assert {rule: texts for rule, texts in found.items() if texts} == {}


def test_the_manuals_chinese_cards():
    compilers = {game: Compiler(load_pack(game)) for game in ("evolution", "armored-infantry")}
    listed = [each.values[0] for each in examples()]
    cards = [(compilers[e["game"]], e, narrow(e["text"])) for e in listed if e["game"] in compilers]
    found = {rule[1]: changed_by(rule, cards) for rule in RULES if rule[0] == "zh"}
    assert {rule: texts for rule, texts in found.items() if texts} == {}
