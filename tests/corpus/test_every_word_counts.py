"""Set CARDLANG_EVERY_CARD=1 to go through every compiled card, and not one in ten."""

import os

import pytest

from tests.corpus.mutations import behaviour, nonsense, unnoticed
from tests.corpus.real_cards import CORPORA, compile_corpus


def sample(shared, game):
    compiler, cards = compile_corpus(shared, game)
    sources = [card.source for card in cards if card.compiled and card.source.get("text")]
    return compiler, sources[:: 1 if os.environ.get("CARDLANG_EVERY_CARD") else 10]


@pytest.mark.parametrize("game", CORPORA)
def test_changing_a_word_changes_the_code_or_is_refused(shared, game):
    compiler, sources = sample(shared, game)
    results = {source.id: unnoticed(compiler, source) for source in sources}
    tried = sum(count for count, _ in results.values())
    print(f"{game}: {tried} changes to {len(sources)} cards")
    assert tried > len(sources)
    assert {card: same for card, (_, same) in results.items() if same} == {}


@pytest.mark.parametrize("game", CORPORA)
def test_nonsense_is_refused(shared, game):
    compiler, sources = sample(shared, game)
    texts = [(source, text) for source in sources for text in nonsense(compiler, source)]
    print(f"{game}: {len(texts)} nonsense texts")
    assert texts
    assert [text for source, text in texts if behaviour(compiler, source, text)] == []
