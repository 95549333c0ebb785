"""Set CARDLANG_EVERY_CARD=1 to deal every compiled card, and not one in twenty."""

import os
import random

import pytest

from tests.corpus.dealing import Dealer, deal_all
from tests.corpus.real_cards import CORPORA, compile_corpus
from tests.runtime.match.invariants import keep_nothing

COMPARED = int(os.environ.get("CARDLANG_GAMES", "1"))


@pytest.mark.parametrize("game", CORPORA)
def test_real_cards_play_in_random_games_and_alike_with_nothing_kept(shared, game, monkeypatch):
    everything = bool(os.environ.get("CARDLANG_EVERY_CARD"))
    dealer = Dealer(*compile_corpus(shared, game))
    ids = list(dealer.cards)[:: 1 if everything else 20]
    assert deal_all(dealer, list(ids), rounds=6 if everything else 1) == {}
    dealt = [each for each, card in dealer.tally.abilities.items() if card in ids]
    resolved = [each for each in dealt if each in dealer.tally.resolved]
    print(f"{game}: {len(resolved)} of {len(dealt)} abilities resolved, on {len(ids)} cards")
    assert len(resolved) > len(dealt) / 3
    for seed in range(COMPARED):
        group = random.Random(seed).sample(list(dealer.cards), 8)
        kept = dealer.play(group, seed, eager=False)
        with monkeypatch.context() as patch:
            keep_nothing(patch)
            assert dealer.play(group, seed, eager=False) == kept, seed
