import pytest
from wcwidth import wcswidth

from cardlang.diagnostics.diagnostic import Diagnostic, Location, Span
from cardlang.diagnostics.rendering import MAX_WIDTH, render


def marking(excerpt, word, line=7):
    start = excerpt.index(word)
    return Location("cards/example.yaml", line, start + 1, excerpt, Span(start, start + len(word)))


def test_the_whole_frame():
    place = marking("      (戦闘フェイズ):《(1)》敵軍ユニット1個に2ダメージを与える。", "個")
    message = "cards are counted with 枚, not 個"
    warning = Diagnostic("wrong-counter", message, place, "warning", "DEMO-1", fix="枚")
    assert render(warning, label="wrong counter", safety="safe").split("\n") == [
        "warning[wrong-counter]: cards are counted with 枚, not 個",
        " --> cards/example.yaml:7:28 (DEMO-1)",
        "  |",
        "7 |       (戦闘フェイズ):《(1)》敵軍ユニット1個に2ダメージを与える。",
        "  |                                          ^^ wrong counter",
        "  = fix (safe): write 枚",
    ]


def test_a_hint_a_deletion_and_a_wider_gutter():
    error = Diagnostic("x", "doubled", marking("ｶｰﾄﾞをを", "をを", 120), hint="one\ntwo", fix="")
    assert render(error).split("\n")[1:] == [
        "   --> cards/example.yaml:120:5",
        "    |",
        "120 | ｶｰﾄﾞをを",
        "    | " + " " * wcswidth("ｶｰﾄﾞ") + "^^^^",
        "    = hint: one",
        "    = hint: two",
        "    = fix: delete it",
    ]


def test_a_whole_file_has_no_frame():
    assert render(Diagnostic("x", "gone", Location("a.csv"))) == "error[x]: gone\n --> a.csv:1:1"


def test_an_empty_mark_gets_one_caret():
    place = Location("a", 1, 3, "引く", Span(2, 2))
    assert render(Diagnostic("x", "no full stop", place)).endswith("1 | 引く\n  |     ^")


@pytest.mark.parametrize(("before", "after"), [(5000, 5000), (0, 5000), (5000, 0), (49, 49)])
def test_a_long_line_is_cut_round_the_mark(before, after):
    place = marking("あ" * before + "個" + "い" * after, "個")
    quoted, carets = render(Diagnostic("x", "m", place)).split("\n")[3:]
    assert wcswidth(quoted) <= MAX_WIDTH + len("7 | ")
    assert carets.index("^^") == wcswidth(quoted[: quoted.index("個")])
    assert (quoted.startswith("7 | ..."), quoted.endswith("...")) == (before > 0, after > 0)


def test_a_long_mark_is_cut_too():
    place = marking("あ" * 5000, "あ" * 5000)
    quoted, carets = render(Diagnostic("x", "m", place)).split("\n")[3:]
    assert (quoted, carets) == ("7 | " + "あ" * 48 + "...", "  | " + "^" * 96)


def test_control_characters_do_not_reach_the_terminal():
    shown = render(Diagnostic("x", "m\x1b", marking("\t\x1b[2J個", "個"), card="\r"))
    assert "\x1b" not in shown and "\r" not in shown
    assert shown.endswith("7 |     ?[2J個\n  |         ^^")
