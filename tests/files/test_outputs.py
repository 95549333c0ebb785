"""An output replaces only what its command could have written."""

import io
import os
from pathlib import Path

import pytest

from tests.commands import ZAP, write, write_set

CALLS = {
    "module": "compile set.yaml -o",
    "report": "compile set.yaml -o other.py --report",
    "cards": "print set.yaml -o",
    "balance": "simulate --game abcd --games 1 --max-decisions 5 --html",
}
MINE = {
    "a.csv": "id,name,type,text\nA,甲,UNIT,\n",
    "a.json": '{"cards": [{"id": "A", "type": "UNIT"}]}',
    "a.py": '"""My bot."""\n',
    "a.html": '<!doctype html>\n<html lang="ja">\n<meta charset="utf-8">\n<style>p {}</style>',
}
UNTIDY = ZAP.replace("2", "２")
REWRITES = [["fmt"], ["lint", "--fix"]]


@pytest.fixture
def run(cardlang):
    write_set(A=ZAP)
    return lambda kind, path: cardlang(*CALLS[kind].split(), path)


@pytest.fixture
def untidy(cardlang):
    return write_set(A=UNTIDY, B=ZAP, C=ZAP.replace("ダメージ", "ダメ－ジ"))


@pytest.fixture
def save(cardlang, monkeypatch):
    def play(name):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"save {name}\n"))
        return cardlang("play", "--game", "abcd", "--seed", 1)

    return play


@pytest.mark.parametrize("kind", CALLS)
def test_an_authors_file_is_left_alone(run, kind):
    for name, text in MINE.items():
        result = run(kind, write(name, text))
        assert (result.status, "file-exists" in result.err) == (2, True)
        assert Path(name).read_text("utf-8") == text
    assert not Path("other.py").exists()


@pytest.mark.parametrize("kind", CALLS)
def test_an_output_replaces_its_own_kind_and_no_other(run, kind):
    assert run(kind, write("out", "")).status == 0
    statuses = {other: run(other, "out").status for other in CALLS}
    assert statuses == dict.fromkeys(CALLS, 2) | {kind: 0}


def test_a_save_replaces_only_a_save(save):
    assert "left alone" in save(write("a.json", MINE["a.json"])).out
    assert Path("a.json").read_text("utf-8") == MINE["a.json"]
    assert ["Saved." in save("match.json").out for _ in range(2)] == [True, True]


def test_a_tilde_is_the_home_folder(save, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    save("~/x.json")
    assert (Path("home/x.json").is_file(), Path("~").exists()) == (True, False)


@pytest.mark.parametrize("call", REWRITES)
def test_a_read_only_set_is_not_rewritten(cardlang, untidy, call):
    before = untidy.read_bytes()
    untidy.chmod(0o444)
    result = cardlang(*call, untidy)
    assert (result.status, untidy.read_bytes()) == (2, before)
    assert "read-only" in result.out + result.err


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize("call", REWRITES)
def test_a_rewritten_set_keeps_its_owner(cardlang, untidy, call):
    before = untidy.read_bytes()
    os.chown(untidy, 1234, 5678)
    cardlang(*call, untidy)
    assert untidy.read_bytes() != before
    assert (untidy.stat().st_uid, untidy.stat().st_gid) == (1234, 5678)


@pytest.mark.parametrize("call", REWRITES)
def test_a_rewritten_set_keeps_its_hard_links(cardlang, untidy, call):
    before = untidy.read_bytes()
    os.link(untidy, "link.yaml")
    cardlang(*call, untidy)
    assert before != untidy.read_bytes() == Path("link.yaml").read_bytes()
