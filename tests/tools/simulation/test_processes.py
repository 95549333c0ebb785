from multiprocessing.connection import wait

import pytest

from cardlang.tools.simulation import processes
from cardlang.tools.simulation import run as runs
from cardlang.tools.simulation.run import run


def test_more_workers_than_windows_can_wait_for_play_every_game(versus, monkeypatch):
    sizes = []

    def counting(pipes, timeout):
        sizes.append(len(pipes))
        return wait(pipes, timeout)

    assert processes.MOST_WAITED_FOR <= 63
    monkeypatch.setattr(processes, "MOST_WAITED_FOR", 2)
    monkeypatch.setattr(processes, "wait", counting)
    simulation = versus("even", "even")
    many, one = run(simulation, 40, jobs=5), run(simulation, 40)
    assert max(sizes) == 2
    assert (many.games, many.wins) == (40, one.wins)


@pytest.mark.parametrize(("long", "firsts"), [(0, [2]), (1000, [])])
def test_only_a_long_run_takes_every_core(versus, monkeypatch, long, firsts):
    asked, in_processes = [], processes.in_processes

    def noting(*arguments, first):
        asked.append(first)
        return in_processes(*arguments, first=first)

    monkeypatch.setenv("CARDLANG_JOBS", "2")
    monkeypatch.setattr(processes, "in_processes", noting)
    monkeypatch.setattr(runs, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(runs, "LONG_SECONDS", long)
    simulation = versus("even", "even")
    assert run(simulation, 9, None) == run(simulation, 9)
    assert asked == firsts
