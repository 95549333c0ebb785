"""A hint says what a verb takes in the game's language, never by a name from the code."""

import re

import pytest

from cardlang.packs.pack import built_in_games, load_pack
from cardlang.syntax.refusals import frame_of, sort_name
from cardlang.syntax.signatures import SORTS


@pytest.mark.parametrize("game", built_in_games())
def test_no_frame_shows_the_name_of_a_sort(game: str) -> None:
    lexicon = load_pack(game).lexicon
    words = [word for each in lexicon.words.entries for word in lexicon.words[each].values()]
    words += [word for _, word in lexicon.patterns]
    rows = {row for word in words if word.kind == "VERB" for row, _ in word.readings}
    frames = {frame_of(lexicon, row, "") for row in rows}
    assert len(frames) > 20
    assert {name for each in frames for name in re.findall("[A-Za-z]+", each)} & {*SORTS} == set()


def test_a_sort_with_no_name_goes_by_the_nearest_that_has_one() -> None:
    lexicon = load_pack("evolution").lexicon
    assert sort_name(lexicon, "Atop") == sort_name(lexicon, "Card")
    assert [each for each in SORTS if re.search("[A-Za-z]{2}", sort_name(lexicon, each))] == []
