"""A run: its games are played here, in worker processes or on a cluster, and counted."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator
from contextlib import closing, nullcontext

from .games import Played, Simulation
from .signals import Interruption, Stopped
from .tally import Tally


def run(
    simulation: Simulation,
    games: int,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[Tally], None] = lambda tally: None,
    notify: Callable[[str], None] = lambda message: None,
    interruption: Interruption | None = None,
) -> Tally:
    """Fewer games are counted than were asked for, if it was interrupted or `stopped_by` is set."""
    tally, start = Tally(), time.perf_counter()
    with nullcontext(interruption) if interruption else Interruption() as interruption:
        if scheduler is not None:
            from .cluster import on_cluster

            batches = on_cluster(simulation, games, scheduler, interruption, notify)
        elif min(jobs, games) > 1:
            from .processes import in_processes

            batches = in_processes(simulation, games, jobs, interruption)
        else:
            batches = _here(simulation, games, interruption)
        try:
            with closing(batches):
                for batch in batches:
                    for game in batch:
                        tally.add(game, simulation.seating(game.number))
                    progress(tally)
        except KeyboardInterrupt:
            pass
        except Stopped as reason:
            tally.stopped_by = str(reason)
    tally.seconds = round(time.perf_counter() - start, 3)
    return tally


def _here(simulation: Simulation, games: int, stop: Interruption) -> Generator[list[Played]]:
    for number in range(1, games + 1):
        with stop.allowed():
            game = simulation.play(number)
        yield [game]
