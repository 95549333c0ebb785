"""People are shown a pack's own words, and none of the identifiers that they stand for."""

import re
from functools import cache
from random import Random

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.packs.pack import built_in_games
from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.match.views import Showing
from cardlang.tools.editor.studio.form import form
from cardlang.tools.editor.studio.table.furniture import furniture
from cardlang.tools.editor.studio.table.play import Play
from cardlang.tools.editor.studio.table.starts import WholeGame
from cardlang.tools.editor.studio.table.stock import Stock, deck_files
from cardlang.tools.editor.studio.table.view import TableView
from cardlang.tools.editor.studio.workbench import Workbench
from cardlang.tools.play.board import Board
from cardlang.tools.print import keywords_used
from cardlang.tools.print.faces import faces
from tests.tools.editor.browsing import loader_for

WORD = re.compile(r"[A-Za-z][A-Za-z_-]*[A-Za-z]_?")
SHOWN = {"heading", "facts", "log", "title", "word", "type", "marks", "states", "fields", "squad"}
SHOWN |= {"text", "prompt", "source", "targets", "player", "result"}
"""The keys under which the studio's page finds text to show."""
PRINTED = {"HP", "MP", "Atk", "ACE"}
"""Names that these games' own cards print in Latin letters."""


@cache
def bench_of(game):
    path = built_in_games()[game] / "sets" / "house.yaml"
    return Workbench(path, loader_for(game), path)


def identifiers(texts, bench):
    """Words in Latin letters, other than ids, initials, and those in a card's or a rule's text."""
    cards = [*bench.saved.cards, *bench.checker.known.own_cards]
    cells = " ".join(card.get(name) for card in cards for name in card.cells if name != "type")
    tags = (tag for field in bench.pack.spec.fields.values() for tag in field.values)
    cells = " ".join([cells, *tags])
    spelt_out = (e for e in WORD.findall(cells) if not (e.isalpha() and len(e) > 3))
    allowed = PRINTED | set(spelt_out) - bench.pack.titles().keys()
    clauses = (each.cell.value for each in bench.pack.clauses)
    written = "\n".join([*clauses, *(card.get("text") for card in cards)])
    found = (each for text in texts for each in WORD.finditer(text) if each[0] not in allowed)
    return {
        each[0]: each.string
        for each in found
        if not each.start() or each.string[each.start() - 1 : each.end() + 1] not in written
    }


def labels(item, is_shown=False):
    if isinstance(item, dict):
        for key, each in item.items():
            yield from labels(each, key in SHOWN)
    elif isinstance(item, list):
        for each in item:
            yield from labels(each, is_shown)
    elif is_shown and isinstance(item, str):
        yield item


def shown_in_a_game(bench, seed, decisions):
    stock, chance = Stock(bench, bench.saved.cards), Random(seed)
    play = Play(WholeGame(tuple(deck_files(bench))[:2]), stock, seed)
    session, board = play.session, Board(play.session.state.game, "p1")
    yield from labels(furniture(session.state.game))
    for number in range(decisions):
        if session.question is None:
            break
        if number % 20 == 0:
            yield from labels(TableView(play).whole())
            for player in session.state.players:
                view = Showing(play.sight, player).player(player)
                cards = (card for zone in view.zones.values() for card in zone.cards if card.id)
                yield from (line for card in cards for line in board.details(card))
        session.answer(random_answer(session.question, chance))
    yield from board.narrator.lines(each.versions[-1] for each in session.sight.events)


@pytest.mark.parametrize("game", built_in_games())
def test_no_identifier_is_shown(game, monkeypatch):
    bench = bench_of(game)
    pack, cards = bench.pack, [*bench.saved.cards, *bench.pack.library]
    monkeypatch.setenv("CARDLANG_LANG", pack.spec.language)
    compiler, fields = Compiler(pack), form(bench)
    texts = [line for card in cards for line in compiler.reading(compiler.card(card))]
    texts += (e.text for card in cards for face in faces(card, pack) for e in face.paragraphs)
    texts += (e for head, clauses in keywords_used(pack, cards).items() for e in (head, *clauses))
    texts += (each["title"] for each in (*fields["fields"], *fields["types"].values()))
    texts += (e["words"].get(value, value) for e in fields["fields"] for value in e["values"])
    texts += shown_in_a_game(bench, seed=1, decisions=150)
    assert identifiers(texts, bench) == {}
    if pack.spec.language == "zh":
        assert [each for each in texts if re.search("[ぁ-ゖァ-ヺ]", each)] == []


def test_an_identifier_would_be_noticed():
    found = identifiers(["「taunt」 MINION 獣 COMMON BEAST HS-01"], bench_of("hearthstone"))
    assert list(found) == ["taunt", "MINION", "COMMON", "BEAST"]


@pytest.mark.parametrize(
    ("game", "head"), [("hearthstone", "「挑発」"), ("hearthstone-zh", "嘲讽")]
)
def test_a_keyword_is_found_by_the_word_that_cards_print(game, head):
    bench = bench_of(game)
    taunting = [card for card in bench.saved.cards if card.id == "HS-21"]
    assert head in keywords_used(bench.pack, taunting)
    assert head not in keywords_used(bench.pack, bench.saved.cards[:1])


def test_a_keyword_does_not_take_the_word_for_a_state_of_its_name():
    bench = bench_of("gundam-war")
    compiler, (card,) = Compiler(bench.pack), (e for e in bench.saved.cards if e.id == "HW-007")
    assert compiler.reading(compiler.card(card))[:2] == ["▶［キーワード］「変形」", "変形:"]
