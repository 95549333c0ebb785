from multiprocessing.connection import wait

from cardlang.tools.simulation import processes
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
