"""Games that raise, workers that die, and Ctrl-C."""

import json
import multiprocessing
import os
import re
import select
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from cardlang.compiler.cards import Compiler
from cardlang.runtime import Match, Replay
from cardlang.tools.simulation import BOTS, tally
from cardlang.tools.simulation.batches import Work, play_batch
from cardlang.tools.simulation.run import run
from tests.commands import read_json, write
from tests.tools.simulation import race

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


@pytest.fixture
def trap(monkeypatch):
    """The compiler has a fault: its code for TRAP raises."""
    module = Compiler.module

    def faulty(*arguments, **named):
        source = module(*arguments, **named)
        return race.sabotaged(source, "1 / 0") if "TRAP" in source else source

    monkeypatch.setattr(Compiler, "module", faulty)
    return lambda: monkeypatch.setattr(Compiler, "module", module)


def trapped_games(versus, games):
    sound = versus("trapped", "even")
    return [n for n in range(1, games + 1) if "TRAP" in sound.play(n).played[0]]


def test_a_game_that_raises_is_counted_and_saved_and_the_run_goes_on(versus, request, simulate):
    expected, faulty = trapped_games(versus, 40), versus("trapped", "even", trap="1 / 0")
    mend = request.getfixturevalue("trap")
    options = ("--games", 40, "--jobs", 2, "--no-swap-seats", "--format", "json")
    result = simulate("trapped", "even", *options)
    found = result.json
    assert (result.status, found["games"], found["failed"]) == (1, 40, len(expected))
    assert [fault["game"] for fault in found["faults"]] == expected
    assert sum(found["wins"]) == found["decks"][0]["won"]["of"] == 40 - len(expected)
    for fault in found["faults"]:
        with pytest.raises(ZeroDivisionError):
            Match.from_replay(faulty.game, Replay.from_json(read_json(fault["replay"])))
    again = simulate("trapped", "even", "--replay", found["faults"][0]["replay"])
    assert again.status == 1
    assert re.search("card_trap.*ZeroDivisionError", again.out, re.S)
    mend()
    assert simulate("trapped", "even", "--replay", found["faults"][0]["replay"]).status == 0


def test_a_fault_in_a_bot_is_reproduced_too(simulate, monkeypatch):
    sound = BOTS["random"]
    monkeypatch.setitem(
        BOTS, "random", lambda s, chance: sound(s, chance) if s.state.turn < 3 else {}["lost"]
    )
    (fault,) = simulate("even", "slow", "--games", 1, "--format", "json").json["faults"]
    assert "KeyError: 'lost'" in simulate("even", "slow", "--replay", fault["replay"]).out


def test_a_game_that_raises_in_its_set_up_has_a_replay(simulate, monkeypatch):
    monkeypatch.setattr("cardlang.runtime.core.flow.Engine.start", lambda *_: 1 / 0)
    (fault,) = simulate("even", "slow", "--games", 1, "--format", "json").json["faults"]
    assert read_json(fault["replay"])["answers"] == []
    assert "ZeroDivisionError" in simulate("even", "slow", "--replay", fault["replay"]).out


def test_replays_that_cannot_be_saved_do_not_lose_the_report(simulate, trap):
    result = simulate("trapped", "even", "--games", 40, "--failures", write("file", ""))
    assert result.err.count("warning[unwritable-file]") == 1
    assert "ZeroDivisionError" in result.out


def test_only_the_first_replays_of_a_common_fault_are_kept(versus, monkeypatch):
    monkeypatch.setattr(tally, "KEPT_FAULTS", 2)
    expected, counted = trapped_games(versus, 60), run(versus("trapped", "even", "1 / 0"), 60, 3)
    assert counted.failed == len(expected) > 2
    assert [sorted(kept) for kept in counted.faults.values()] == [expected[:2]]


@pytest.mark.parametrize("content", ["", "[]", '{"format": 1}', "[" * 5000])
def test_a_file_that_is_no_replay_is_refused(simulate, content):
    result = simulate("even", "slow", "--replay", write("file.json", content))
    assert result.status == 2
    assert "error[replay]" in result.err


def test_every_count_is_the_same_however_the_work_is_split(versus):
    simulation = versus("rigged", "slow", swap_seats=True)
    assert run(simulation, 61) == run(simulation, 61, 2) == run(simulation, 61, 5)


def test_killed_workers_lose_no_game(versus):
    simulation, killed = versus("rigged", "slow"), []
    others = multiprocessing.active_children()

    def kill(counted):
        if counted.games >= 10 and not killed:
            killed.extend(set(multiprocessing.active_children()) - set(others))
            for worker in killed:
                worker.kill()

    assert run(simulation, 100, 2, progress=kill) == run(simulation, 100)
    assert len(killed) == 2
    assert multiprocessing.active_children() == others


def test_a_game_that_kills_its_worker_is_counted_as_failed(versus):
    counted = run(versus("trapped", "even", trap="__import__('os')._exit(1)"), 30, 2)
    (kept,) = counted.faults.values()
    assert sorted(kept) == trapped_games(versus, 30) != []
    assert sum(counted.wins) + counted.failed == 30


def test_games_queued_beside_a_deadly_one_are_not_blamed(versus):
    simulation, games = versus("even", "slow"), []
    work = Work(simulation, 12, seconds=1)
    while work.left:
        queued = [numbers for _ in range(2) if (numbers := work.take(1))]
        died = any(5 in numbers for numbers in queued)
        for numbers in queued:
            games += work.lost(numbers) if died else work.done(play_batch(simulation, numbers))
    assert sorted(game.number for game in games) == list(range(1, 13))
    assert [game.number for game in games if game.fault] == [5]


@posix
def test_ctrl_c_gets_out_of_a_game_that_never_ends(versus):
    stuck = "__import__('signal').raise_signal(2); __import__('time').sleep(60)"
    counted = run(versus("trapped", "even", trap=stuck), 40)
    assert counted == run(versus("trapped", "even"), trapped_games(versus, 40)[0] - 1)


@pytest.fixture
def long_run(pack, tmp_path):
    """Starts the command on a terminal, and returns once its progress bar has counted a game."""
    started, (ours, theirs) = [], os.openpty()

    def start(jobs):
        decks = [pack / "even.txt", pack / "slow.txt"]
        command = [sys.executable, "-m", "cardlang", "simulate", *decks, "--game", pack]
        command += ["--games=99999999", f"--jobs={jobs}", "--format=json", "--html=report.html"]
        process = subprocess.Popen(
            command,
            cwd=tmp_path,
            env=os.environ | {"TERM": "xterm", "COLUMNS": "100"},
            stdout=subprocess.PIPE,
            stderr=theirs,
            start_new_session=True,
        )
        started.append(process)
        shown = b""
        while not re.search(rb"[1-9]\d*/99999999", shown):
            assert select.select([ours], [], [], 120)[0], shown
            shown += os.read(ours, 4096)
        return process, psutil.Process(process.pid).children(), ours

    yield start
    for process in started:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()
    os.close(ours)
    os.close(theirs)


@posix
@pytest.mark.parametrize(("jobs", "name"), [(1, "SIGINT"), (2, "SIGINT"), (2, "SIGTERM")])
def test_ctrl_c_reports_what_was_played(long_run, tmp_path, jobs, name):
    process, workers, terminal = long_run(jobs)
    os.killpg(process.pid, signal.Signals[name])
    found = json.loads(process.communicate(timeout=120)[0])
    assert (process.returncode, found["interrupted"], found["requested"]) == (130, True, 99999999)
    assert 0 < found["games"] == sum(found["wins"]) == found["decks"][1]["won"]["of"]
    page = Path(tmp_path / "report.html").read_text("utf-8")
    assert f"Interrupted: {found['games']} of 99999999" in page
    assert not psutil.wait_procs(workers, timeout=60)[1]
    assert b"Traceback" not in os.read(terminal, 1 << 16)


@posix
def test_workers_end_with_a_command_that_is_killed(long_run):
    process, workers, _ = long_run(2)
    process.kill()
    assert len(workers) >= 2
    assert process.communicate(timeout=120)[0] == b""  # The pipe closes with the last of them.
