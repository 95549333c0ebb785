"""A card is compiled again only when something that it depends on has changed."""

import os
from functools import partial

import pytest

import cardlang
from cardlang.compiler import workers
from cardlang.compiler.cards import Compiler
from cardlang.compiler.outcomes import Detail, known_outcome, outcome
from cardlang.compiler.workers import Workers
from tests.commands import DRAW, NONSENSE, ZAP, write, write_set

TWO_PARTS = f"{DRAW}\n{ZAP}"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def compiled(name="set.yaml", **texts):
    return cardlang.compile_set(write_set(name, **texts))


def among(compilations, *ids):
    """Those of these cards that have been compiled since it was last asked."""
    found = [each for each in compilations if each in ids]
    compilations.clear()
    return found


def test_only_the_card_that_changed_is_compiled_again(compilations):
    first = compiled(a=ZAP, b=NONSENSE, c=DRAW)
    assert among(compilations, "a", "b", "c") == ["a", "b", "c"]
    again = compiled(a=ZAP, b=NONSENSE, c=DRAW)
    assert (again.source, again.cards) == (first.source, first.cards)
    assert among(compilations, "a", "b", "c") == []
    assert "draw(ctx, 2)" in compiled(a=ZAP, b=NONSENSE, c=DRAW.replace("1枚", "2枚")).source
    assert among(compilations, "a", "b", "c") == ["c"]


def test_lint_uses_what_compile_has_done(compilations):
    compiled(a=ZAP, b=NONSENSE)
    compilations.clear()
    assert [each.card for each in cardlang.lint_set("set.yaml")] == ["b"]
    assert among(compilations, "a", "b") == []


def test_a_fault_follows_its_card_to_another_line_and_file(compilations):
    (before,) = compiled(b=NONSENSE).diagnostics
    (after,) = compiled("moved.yaml", a=ZAP, b=NONSENSE).diagnostics
    assert among(compilations, "b") == ["b"]
    was, now = before.location, after.location
    assert (now.file, now.line, now.column) == ("moved.yaml", was.line + 3, was.column)


def test_a_fault_is_told_in_the_language_of_each_run(monkeypatch):
    english = compiled(b=NONSENSE).diagnostics[0].message
    monkeypatch.setenv("CARDLANG_LANG", "ja")
    assert compiled(b=NONSENSE).diagnostics[0].message != english


def test_a_card_depends_on_the_cards_that_it_names_bare():
    maker = "- {id: m, name: 呼び声, type: 呪文, text: ゾルバルグを1体召喚する。}\n"
    made = "- {id: z, name: ゾルバルグ, type: ミニオン}\n"
    for cards, is_fine in [(maker + made, True), (maker, False), (maker + made, True)]:
        path = write("set.yaml", f"game: hearthstone\ncards:\n{cards}")
        assert cardlang.compile_set(path).cards[0].compiled is is_fine


@pytest.mark.parametrize("ids", [("A-1", "a_1"), ("A-1", "A-1-2"), ("甲", "乙")])
def test_functions_have_names_of_their_own_in_any_order(ids):
    def functions(texts):
        lines = compiled(**texts).source.splitlines()
        return sorted(line for line in lines if line.startswith("def card"))

    texts = dict.fromkeys(ids, TWO_PARTS)
    names = functions(texts)
    assert len(set(names)) == len(names) >= 4
    assert names == functions(dict(reversed(texts.items())))


def test_a_crash_is_not_remembered(compilations, monkeypatch):
    card = Compiler.card
    with monkeypatch.context() as patch:
        patch.setattr(Compiler, "card", lambda own, c, *a: 1 / 0 if c.id == "a" else card(own, c))
        assert [each.code for each in compiled(a=ZAP).diagnostics] == ["internal"]
    assert compiled(a=ZAP).ok


def _dying(compiler, card, parent):
    if os.getpid() != parent and card.id == "c3":
        os._exit(1)
    outcome(compiler, card, Detail.CODE)


@pytest.mark.parametrize("is_fatal", [False, True])
def test_workers_fill_the_cache_and_are_not_missed_if_they_die(compilations, monkeypatch, is_fatal):
    monkeypatch.setattr(workers, "CARDS_EACH", 1)
    monkeypatch.setattr(workers, "BATCH", 2)
    cards = cardlang.load_set(write_set(**{f"c{n}": DRAW for n in range(5)})).cards
    compiler, steps = Compiler(cardlang.load_game("gundam-war")), []
    chore = (
        partial(_dying, parent=os.getpid()) if is_fatal else partial(outcome, detail=Detail.CODE)
    )
    Workers(2, lambda *step: steps.append(step)).prepare(compiler, cards, chore)
    assert all(known_outcome(compiler, card, Detail.CODE).compiled for card in cards)
    assert steps[-1] == (5, 5)
    assert among(compilations, "c3") == (["c3"] if is_fatal else [])
