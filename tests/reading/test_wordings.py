"""The table of wordings is whole, and no two rows read alike."""

import re
from collections import Counter

import pytest

from cardlang.packs.pack import built_in_games, load_pack
from cardlang.reading.wordings import Slot, Text, wordings
from cardlang.syntax.signatures import signatures

GAMES = [(game, language) for game in built_in_games() for language in ("ja", "zh")]
NODES = ("Keyword", "Quotation")
"""A meaning holds these as nodes of their own, which `structure.yaml` words."""


def skeletons(pieces):
    """Each way in which its optional pieces can be said or not."""
    if not pieces:
        return [""]
    first, rests = pieces[0], skeletons(pieces[1:])
    if isinstance(first, list):
        return rests + [one + rest for one in skeletons(first) for rest in rests]
    return [(first.typed if isinstance(first, Text) else "_") + rest for rest in rests]


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_every_concept_has_a_wording_that_says_all_its_roles(language):
    rows = wordings(load_pack("abcd"), language).by_head
    lacking = [
        name
        for name, signature in signatures().items()
        if not signature.trait("transparent") and name not in NODES
        if not any(
            not row.pattern.fixed and row.slots.keys() == signature.roles.keys()
            for row in rows.get(name, ())
        )
    ]
    assert lacking == []


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_no_two_concepts_read_alike(game, language):
    rows = wordings(load_pack(game), language).rows
    own = (each for each in rows if each.pattern.head in signatures())
    said = {(e.category, text, e.pattern.head) for e in own for text in skeletons(e.pieces)}
    counts = Counter(each[:2] for each in said if each[1].strip("_"))
    assert sorted(each for each in said if counts[each[:2]] > 1) == []


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_no_wording_holds_english_or_a_mark_that_the_structure_uses(game, language):
    rows = wordings(load_pack(game), language).rows
    texts = {
        each.source: skeletons(each.pieces)[-1]
        for each in rows
        if each.pattern.head in signatures()
        and each.pattern.head not in NODES
        and any(isinstance(e, Slot | Text) for e in each.pieces)
    }
    assert [name for name, text in texts.items() if re.search(r"[a-z]|[\[\]{}。]", text)] == []
