"""A run: its games are played here, in worker processes or on a cluster, and counted."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator
from contextlib import closing, nullcontext

from cardlang.cores import usable_cores

from .games import Played, Simulation
from .signals import Interruption, Stopped
from .tally import Tally

TRIAL_SECONDS = 0.25
LONG_SECONDS = 2.0
"""With more than this left to play, starting processes is worth its while."""


def run(
    simulation: Simulation,
    games: int,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[Tally], None] = lambda tally: None,
    notify: Callable[[str], None] = lambda message: None,
    interruption: Interruption | None = None,
) -> Tally:
    """Fewer games are counted than were asked for, if it was interrupted or `stopped_by` is set.

    With no number of `jobs`, it takes every core once it proves to be long.
    """
    tally, start = Tally(), time.perf_counter()
    with nullcontext(interruption) if interruption else Interruption() as interruption:
        if scheduler is not None:
            from .cluster import on_cluster

            batches = on_cluster(simulation, games, scheduler, interruption, notify)
        elif jobs is None:
            batches = _as_needed(simulation, games, interruption)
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


def _as_needed(simulation: Simulation, games: int, stop: Interruption) -> Generator[list[Played]]:
    _, cores = simulation.parts, usable_cores()  # Loading the cards is no sign of a long run.
    start = time.perf_counter()
    for done, batch in enumerate(_here(simulation, games, stop), 1):
        yield batch
        taken, left = time.perf_counter() - start, games - done
        if min(cores, left) > 1 and taken >= TRIAL_SECONDS and taken / done * left >= LONG_SECONDS:
            from .processes import in_processes

            yield from in_processes(simulation, games, cores, stop, first=done + 1)
            return


def _here(simulation: Simulation, games: int, stop: Interruption) -> Generator[list[Played]]:
    for number in range(1, games + 1):
        with stop.allowed():
            game = simulation.play(number)
        yield [game]
