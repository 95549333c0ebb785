import pytest

from cardlang.files.decks import read_deck
from tests.files.samples import faults


@pytest.mark.parametrize(
    ("line", "count", "card"),
    [
        ("3 試作機", 3, "試作機"),
        ("3x 試作機", 3, "試作機"),
        ("3 x 試作機", 3, "試作機"),
        ("3×試作機", 3, "試作機"),
        ("\u3000１２\u3000試作機\u3000", 12, "試作機"),
        ("3枚\t試作機", 3, "試作機"),
        ("2 試作機（改）［∞］", 2, "試作機（改）［∞］"),
        ("2 [試作機]", 2, "[試作機]"),
        ("1 白 A-1  # 切り札", 1, "白 A-1"),
        ("1 Unit #2", 1, "Unit #2"),
        ("1 X 装備", 1, "X 装備"),
        ("1 00 試作機", 1, "00 試作機"),
    ],
)
def test_a_line(save, line, count, card):
    deck = read_deck(save("deck.txt", line))
    assert [(entry.count, entry.card) for entry in deck.entries] == [(count, card)]
    assert line[slice(*deck.entries[0].location.marked)] == card


def test_parts(save):
    deck = read_deck(save("a.txt", "# 赤\r\n3 甲\r\n\r\n［予備］\r\n1 乙\r\n", "utf-16"))
    entries = [(entry.card, entry.part, entry.location.line) for entry in deck.entries]
    assert (entries, deck.diagnostics) == ([("甲", "main", 2), ("乙", "予備", 5)], [])
    assert deck.headings["予備"].line == 4


def test_bad_lines_hide_no_others(save):
    deck = read_deck(save("deck.txt", f"甲\n0 乙\n{'9' * 5000} 丙\n2 丁"))
    assert [(entry.count, entry.card) for entry in deck.entries] == [(1, "甲"), (2, "丁")]
    assert [fault[:2] for fault in faults(deck)] == [("bad-deck-line", 2), ("limit", 3)]
