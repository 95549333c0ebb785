import re
from pathlib import Path

import pytest

import cardlang
from tests.commands import NONSENSE, ZAP, write_set


def test_a_set_is_loaded_linted_and_compiled(tmp_path):
    path = write_set(tmp_path / "set.yaml", a=ZAP, b=NONSENSE)
    game = cardlang.load_game("gundam-war")
    assert [card.id for card in cardlang.load_set(path).cards] == ["a", "b"]
    assert {each.card for each in cardlang.lint_set(str(path), game)} == {"b"}
    compilation = cardlang.compile_set(path, "gundam-war")
    assert (compilation.ok, compilation.coverage) == (False, (1, 2))
    assert list(compilation.load().cards) == ["a"]


def test_what_cannot_be_read_raises(tmp_path):
    with pytest.raises(cardlang.InputError) as raised:
        cardlang.compile_set(tmp_path / "missing.yaml")
    assert raised.value.diagnostic.code == "unreadable-file"


def test_every_export_exists_and_is_in_the_reference():
    reference = (Path(__file__).parents[1] / "docs/reference.md").read_text(encoding="utf-8")
    for name in cardlang.__all__:
        assert getattr(cardlang, name).__name__ == name
        assert re.search(rf"`{name}\b", reference)
