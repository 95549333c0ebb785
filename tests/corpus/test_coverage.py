import pytest

from tests.corpus.real_cards import CORPORA, compile_corpus, coverage, in_decks, is_held_out


@pytest.mark.parametrize("game", CORPORA)
def test_four_in_five_real_cards_compile_and_the_rest_say_where_they_fail(shared, game):
    _, cards = compile_corpus(shared, game)
    assert coverage(game, cards) >= 0.8
    failed = [card for card in cards if not card.compiled]
    assert all(any(each.location.line > 1 for each in card.diagnostics) for card in failed)


@pytest.mark.parametrize(
    ("game", "file"), [("gundam-war", "gundam-war-more.csv"), ("gundam-war-nexa", None)]
)
def test_unread_cards_compile_about_as_often_as_the_rest(shared, game, file):
    _, cards = compile_corpus(shared, game, file) if file else compile_corpus(shared, game)
    unread = {card.source.id for card in cards if is_held_out(card.source)} - in_decks(shared)
    share = coverage("held out", [card for card in cards if card.source.id in unread])
    assert coverage("the rest", [c for c in cards if c.source.id not in unread]) - share <= 0.08


def test_every_card_of_the_real_nexa_decks_compiles(shared):
    game, wanted = "gundam-war-nexa", in_decks(shared)
    cards = [*compile_corpus(shared, game)[1], *compile_corpus(shared, game, "nexa-decks.csv")[1]]
    used = [card for card in cards if card.source.id in wanted]
    assert len(used) > 100
    assert [card.source.id for card in used if not card.compiled] == []
