"""A damaged, stale or unwritable cache costs time and nothing else."""

import hashlib
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import lark
import pytest

import cardlang
from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Fault, InputError
from cardlang.files import cache as caching
from cardlang.files.cache import cached
from cardlang.packs import pack as packs
from cardlang.packs.pack import find_game, load_pack

GAME = "armored-infantry"
CARDS = f"""game: {GAME}
cards:
  - {{id: good, name: 甲, type: 机体, text: 『横置』→你抽2张牌。}}
  - {{id: bad, name: 乙, type: 机体, text: 『横置』→你吃2张牌。}}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLANG_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def entry(folder):
    cached(b"a", lambda: 1)
    (path,) = folder.iterdir()
    return path


def sealed(path, content):
    return hashlib.sha256(path.name.encode() + content).digest() + content


def test_a_value_is_made_once_for_each_key(folder):
    assert [cached(b"a", lambda: 1), cached(b"a", lambda: 2), cached(b"b", lambda: 3)] == [1, 1, 3]


@pytest.mark.parametrize("damage", [lambda b: b[:-1], lambda b: b"", lambda b: b[:-2] + b"\x07."])
def test_a_damaged_entry_is_made_again_and_mended(entry, damage):
    entry.write_bytes(damage(entry.read_bytes()))
    assert [cached(b"a", lambda: 2), cached(b"a", lambda: 3)] == [2, 2]


@pytest.mark.parametrize(
    "content", [b"", b"no pickle", b"cno_such_module\nThing\n.", b"ccardlang.nodes\nGone\n."]
)
def test_a_whole_entry_that_no_longer_loads_is_made_again(entry, content):
    entry.write_bytes(sealed(entry, pickle.dumps(7)))
    assert cached(b"a", lambda: 2) == 7
    entry.write_bytes(sealed(entry, content))
    assert [cached(b"a", lambda: 2), cached(b"a", lambda: 3)] == [2, 2]


def test_one_entry_does_not_pass_for_another(folder, entry):
    cached(b"b", lambda: 2)
    (other,) = set(folder.iterdir()) - {entry}
    shutil.copy(other, entry)
    assert cached(b"a", lambda: 1) == 1


@pytest.mark.parametrize("put", ["mkdir", "mkfifo"])
def test_something_else_in_an_entrys_place(folder, entry, put):
    if not hasattr(os, put):
        pytest.skip(f"this system has no {put}")
    entry.unlink()
    getattr(os, put)(entry)
    assert cached(b"a", lambda: 2) == 2
    assert list(folder.iterdir()) == [entry]


def test_a_link_in_an_entrys_place_is_not_written_through(entry, tmp_path):
    (own := tmp_path / "notes.txt").write_bytes(b"mine")
    entry.unlink()
    entry.symlink_to(own)
    assert (cached(b"a", lambda: 2), own.read_bytes()) == (2, b"mine")


def test_a_file_in_the_folders_place(folder):
    folder.write_text("a file", encoding="utf-8")
    assert [cached(b"a", lambda: 1), cached(b"a", lambda: 2)] == [1, 2]


def test_a_full_disk_leaves_nothing_behind(folder, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as stream:
            stream.write(data[:20])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert (cached(b"a", lambda: 1), list(folder.iterdir())) == (1, [])


def test_what_cannot_be_pickled_or_is_not_sound_is_not_kept(folder):
    assert cached(b"a", lambda: lambda: 1)() == 1
    assert cached(b"a", lambda: 2, lambda _: False) == 2
    assert cached(b"a", lambda: 3) == 3


def test_only_our_own_unused_files_are_pruned(folder, entry, monkeypatch):
    monkeypatch.setattr(caching, "KEPT", 2)
    cached(b"b", lambda: 2)
    own, abandoned = folder / "model.pickle", entry.with_suffix(f".{'0' * 16}.tmp")
    for path in (own, abandoned):
        path.touch()
    for path in folder.iterdir():
        os.utime(path, (1, 1))
    assert [cached(b"a", lambda: 0), cached(b"c", lambda: 3)] == [1, 3]
    assert own.exists() and not abandoned.exists()
    assert [cached(b"a", lambda: 0), cached(b"b", lambda: 0)] == [1, 0]


@pytest.fixture
def restart(monkeypatch):
    """Forget what this process found out about its own source."""
    yield caching._compiler_digest.cache_clear
    caching._compiler_digest.cache_clear()


@pytest.mark.parametrize(("module", "name"), [(lark, "__version__"), (sys, "version")])
def test_another_version_has_its_own_entries(entry, restart, monkeypatch, module, name):
    monkeypatch.setattr(module, name, "0.0.1")
    restart()
    assert cached(b"a", lambda: 2) == 2


@pytest.mark.parametrize(
    ("package", "file"),
    [
        ("cardlang.codegen", "templates/macros.jinja"),
        ("cardlang.codegen", "layout.py"),
        ("cardlang.grammar", "common.lark"),
        ("cardlang.grammar", "zh/cards.yaml"),
        ("cardlang", "diagnostics/locales/ja.json"),
        ("cardlang", "runtime/concepts/cards.py"),
    ],
)
def test_an_edit_to_cardlang_itself_is_seen(folder, restart, tmp_path, monkeypatch, package, file):
    """Even one that keeps the file's size and date."""
    copy = tmp_path / "source" / file
    copy.parent.mkdir(parents=True)
    shutil.copy(Path(sys.modules[package].__path__[0]) / file, copy)
    monkeypatch.setattr(sys.modules[package], "__path__", [str(tmp_path / "source")])
    restart()
    assert [cached(b"a", lambda: 1), cached(b"a", lambda: 2)] == [1, 1]
    before = copy.stat()
    copy.write_bytes(copy.read_bytes()[:-1] + b" ")
    os.utime(copy, ns=(before.st_atime_ns, before.st_mtime_ns))
    restart()
    assert cached(b"a", lambda: 3) == 3


@pytest.fixture
def variant(folder, tmp_path):
    """A pack, in the folder `base` beside it, and this variant of it."""
    shutil.copytree(find_game(GAME), tmp_path / "base")
    (path := tmp_path / "variant").mkdir()
    (path / "game.yaml").write_text("format: 1\nname: variant\nextends: ../base\n", "utf-8")
    return path


def module_of(path):
    return Compiler(load_pack(str(path))).module([])


def test_a_cached_pack_is_not_loaded_or_compiled_again(variant, monkeypatch):
    cold = module_of(variant)
    monkeypatch.delattr(packs, "_load")
    monkeypatch.delattr(Compiler, "_compile_pack")
    assert module_of(variant) == cold


@pytest.mark.parametrize("edited", ["variant", "base"])
def test_a_new_clause_is_seen_and_so_is_its_removal(variant, edited):
    before, added = module_of(variant), variant.with_name(edited) / "more.rules"
    added.write_text("规则：回合结束时，你抽7张牌。\n", encoding="utf-8")
    assert "draw(ctx, 7)" in module_of(variant)
    added.unlink()
    assert module_of(variant) == before and "draw(ctx, 7)" not in before


def test_a_new_word_in_the_pack_that_is_extended_is_seen(variant):
    with pytest.raises(Fault):
        load_pack(str(variant)).parser.parse("你薅2张牌。")
    base = variant.with_name("base") / "game.yaml"
    base.write_text(base.read_text("utf-8").replace("synonyms: {", "synonyms: {薅: 抽, "), "utf-8")
    parser = load_pack(str(variant)).parser
    assert parser.parse("你薅2张牌。") == parser.parse("你抽2张牌。")


def test_a_pack_saved_while_it_loads_is_not_kept_for_its_old_text(variant, monkeypatch):
    added, gather = variant / "more.rules", packs._gather

    def save_first(*arguments):
        added.write_text("规则：回合结束时，你抽7张牌。\n", encoding="utf-8")
        return gather(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(packs, "_gather", save_first)
        assert "draw(ctx, 7)" in module_of(variant)
    added.unlink()
    assert "draw(ctx, 7)" not in module_of(variant)


def test_a_fault_is_told_in_each_language_and_at_each_copys_own_place(variant, monkeypatch):
    (variant / "more.rules").write_text("〖新词〗：你吃7张牌。\n", encoding="utf-8")
    copy, told = shutil.copytree(variant, variant.with_name("copy")), set()
    for path, language in [(variant, "en"), (copy, "en"), (copy, "ja")]:
        monkeypatch.setenv("CARDLANG_LANG", language)
        (fault,) = Compiler(load_pack(str(path))).diagnostics
        assert Path(fault.location.file) == path / "more.rules"
        told.add(fault.message)
    assert len(told) == 2


def test_a_pack_that_was_good_and_is_now_bad_is_refused(variant):
    load_pack(str(variant))
    (variant.with_name("base") / "game.yaml").unlink()
    with pytest.raises(InputError, match="no game"):
        load_pack(str(variant))


def test_processes_at_once_agree_on_a_cold_a_damaged_and_a_warm_cache(folder, tmp_path):
    (cards := tmp_path / "set.yaml").write_text(CARDS, encoding="utf-8")

    def compiled(count):
        command = [sys.executable, "-m", "cardlang", "compile", cards, "--keep-going"]
        outputs = [tmp_path / f"{number}.py" for number in range(count)]
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        running = [subprocess.Popen([*command, "-o", each], **pipes) for each in outputs]
        errors = [each.communicate()[1].decode() for each in running]
        return {(told, each.read_text("utf-8")) for told, each in zip(errors, outputs, strict=True)}

    ((told, module),) = cold = compiled(2)
    assert "error[unknown-word]" in told and module == cardlang.compile_set(cards).source
    whole = sorted(folder.iterdir())
    for path in whole:
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert compiled(2) == cold == compiled(1)
    assert sorted(folder.iterdir()) == whole
