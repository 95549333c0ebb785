"""What users stored with each release. Add a folder for a release; never rewrite one."""

import io
import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardlang.runtime import Match, Replay, ReplayWarning
from tests.commands import Runner
from tests.runtime.match.invariants import GAMES, table

RELEASES = sorted(path for path in Path(__file__).parent.iterdir() if (path / "saves").is_dir())
PACKS = ["variant", "market", "pack-ja", "pack-zh"]


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def run(request, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(request.param, tmp_path / "stored"))
    return Runner(capsys)


def passes(result):
    assert result.status == 0, result.out + result.err
    return result


@pytest.mark.parametrize(("folder", "cards"), [("set", "cards.yaml"), ("workbook", "cards.xlsx")])
def test_a_set_opens_with_its_deck_and_scenarios(run, monkeypatch, folder, cards):
    monkeypatch.chdir(folder)
    passes(run("compile", cards, "-o", "cards.py"))
    passes(run("lint", cards))
    passes(run("deck", "deck.txt", "--set", cards))
    assert " 0 failed, 0 uncompiled" in passes(run("test", "scenarios.yaml")).out


def test_a_baseline_is_read(run, monkeypatch):
    monkeypatch.chdir("set")
    out = passes(run("compile", "cards.yaml", "-o", "cards.py", "--baseline", "baseline.json")).out
    assert "cannot be compared" in out and "Changed behaviour" not in out


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_opens_and_plays(run, pack):
    assert " 0 failed, 0 uncompiled" in passes(run("test", pack)).out
    played = passes(run("simulate", "--game", pack, "--games", 2, "--format", "json")).json
    assert played["games"] == 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.filterwarnings("error")
def test_a_saved_match_opens_whole_and_goes_on(run, monkeypatch, game):
    path = Path("saves", f"{game}.json")
    if not path.exists():
        pytest.skip("this game came after the release")
    replay = Replay.from_json(json.loads(path.read_bytes())["replay"])
    migrated = Match.from_replay(table(game).game, replay).replay()
    assert (replay.format, migrated.format, len(migrated.answers)) == (1, 2, len(replay.answers))
    assert replace(migrated, format=1, events={}, answers=replay.answers) == replay
    assert Match.from_replay(table(game).game, migrated).replay() == migrated
    monkeypatch.setattr("sys.stdin", io.StringIO("undo\n" + "auto\n" * 5000))
    result = passes(run("play", "--resume", path))
    assert result.out.splitlines()[-1] in ("You win.", "The bot wins.", "The match is a draw.")
    assert "saved-match" not in result.out + result.err


def test_a_match_that_cannot_go_on_as_it_was_opens_in_part_and_says_why(run, monkeypatch):
    path = Path("saves/gundam-war.json")
    saved = json.loads(path.read_bytes())
    saved["replay"]["answers"][20] = ["use c1 9"]
    path.write_text(json.dumps(saved), encoding="utf-8")
    with pytest.warns(ReplayWarning, match="before answer 21 .* is a roll cost"):
        match = Match.from_replay(table("gundam-war").game, Replay.from_json(saved["replay"]))
    assert match.answered == 20
    monkeypatch.setattr("sys.stdin", io.StringIO("undo\nquit\n"))
    result = passes(run("play", "--resume", path))
    assert "is a roll cost" in result.out + result.err
