import pytest

from cardlang.files import cache, shelves
from cardlang.files.shelves import Shelf


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLANG_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def saved(key=b"pack", **entries):
    shelf = Shelf(key)
    for name, value in entries.items():
        shelf.put(name, value)
    shelf.save()
    return shelf


def test_an_entry_is_found_again_under_its_own_shelf_only():
    saved(a=1)
    assert (Shelf(b"pack").get("a"), Shelf(b"pack").get("b")) == (1, None)
    assert Shelf(b"other").get("a") is None


def test_saving_keeps_what_another_saved_meanwhile(monkeypatch):
    monkeypatch.setattr(shelves, "PARTS", 1)
    slow = Shelf(b"pack")
    slow.put("a", 1)
    saved(b=2)
    slow.save()
    assert [Shelf(b"pack").get(each) for each in "ab"] == [1, 2]


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:-9] + b"x" * 9])
def test_a_damaged_part_is_empty_and_is_written_again(folder, damage):
    saved(a=1)
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert Shelf(b"pack").get("a") is None
    saved(a=2)
    assert Shelf(b"pack").get("a") == 2


def test_a_folder_that_cannot_be_made_is_done_without(folder):
    folder.write_text("a file")
    assert saved(a=1).get("a") == 1
    assert Shelf(b"pack").get("a") is None


def test_a_full_part_loses_its_oldest_entries(monkeypatch):
    monkeypatch.setattr(shelves, "PARTS", 1)
    monkeypatch.setattr(shelves, "PART_BYTES", 250)
    saved(a="a" * 100, b="b" * 100, c="c" * 100)
    assert [each in Shelf(b"pack") for each in "abc"] == [False, True, True]


def test_parts_are_pruned_apart_from_packs(folder, monkeypatch):
    monkeypatch.setattr(cache, "KEPT_PARTS", 2)
    cache.cached(b"whole", lambda: 1)
    for key in (b"1", b"2", b"3"):
        saved(key, a=1)
    assert sorted(path.suffix for path in folder.iterdir()) == [".part", ".part", ".pickle"]
