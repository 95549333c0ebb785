import shutil

import pytest

from cardlang.caching import cached
from cardlang.compiler import Compiler
from cardlang.pack import find_game, load_pack


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLANG_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_value_is_made_once_for_each_key(folder):
    assert [cached(b"a", lambda: 1), cached(b"a", lambda: 2), cached(b"b", lambda: 3)] == [1, 1, 3]


@pytest.mark.parametrize("damage", [lambda b: b[:-1], lambda b: b"", lambda b: b[:-2] + b"\x07."])
def test_a_damaged_entry_is_made_again(folder, damage):
    cached(b"a", lambda: 1)
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached(b"a", lambda: 2) == 2


def test_an_unwritable_cache_costs_only_time(folder):
    folder.write_text("a file, where the folder should be", encoding="utf-8")
    assert cached(b"a", lambda: 1) == 1


def test_a_cached_pack_gives_the_same_module_and_an_edit_is_seen(folder, tmp_path):
    pack = shutil.copytree(find_game("abcd"), tmp_path / "pack")
    cold, warm = (Compiler(load_pack(str(pack))).module([]) for _ in range(2))
    assert cold == warm
    (pack / "more.rules").write_text("ルール:ターン終了時に、カード7枚を引く。\n", encoding="utf-8")
    assert "draw(ctx, 7)" in Compiler(load_pack(str(pack))).module([])
