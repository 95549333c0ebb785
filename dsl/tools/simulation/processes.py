"""Playing on this machine's cores.

Each worker has a pipe of its own. The standard pools share one queue among their workers, so one
that is killed can take the others' work with it, or leave the queue locked.
"""

from __future__ import annotations

import multiprocessing
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from cardlang.cores import serve_parent
from cardlang.diagnostics.messages import tr

from .batches import Batch, Work, play_batch
from .games import Played, Simulation
from .signals import POLL, Interruption, Stopped

BATCH_SECONDS = 0.25
MOST_WAITED_FOR = 60
"""Windows waits for at most 63 handles at once."""
GLANCE = 0.005
"""Seconds to wait for some of the workers, while others may be ready."""


def _serve(simulation: Simulation, pipe: Connection) -> None:
    serve_parent()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(play_batch(simulation, pipe.recv()))


class _Worker:
    def __init__(self, simulation: Simulation) -> None:
        self.numbers = range(0)
        self.pipe, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.Process(
            target=_serve, args=(simulation, theirs), daemon=True
        )
        with theirs:
            self._process.start()

    def give(self, numbers: range) -> None:
        self.numbers = numbers
        if numbers:
            with suppress(OSError):  # It has died, which `receive` will tell.
                self.pipe.send(numbers)

    def receive(self) -> Batch | None:
        try:
            batch: Batch = self.pipe.recv()
        except (EOFError, OSError):
            return None
        return batch

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


def _ready(workers: list[_Worker]) -> list[_Worker]:
    """Those that have answered or died, after a short wait for one."""
    found: list[_Worker] = []
    timeout = POLL if len(workers) <= MOST_WAITED_FOR else GLANCE
    for first in range(0, len(workers), MOST_WAITED_FOR):
        group = workers[first : first + MOST_WAITED_FOR]
        pipes = wait([worker.pipe for worker in group], 0 if found else timeout)
        found += [worker for worker in group if worker.pipe in pipes]
    return found


def in_processes(
    simulation: Simulation, games: int, jobs: int, interruption: Interruption, first: int = 1
) -> Generator[list[Played]]:
    work, workers = Work(simulation, games, BATCH_SECONDS, first), list[_Worker]()
    _ = simulation.parts  # A forked worker then starts with the cards loaded.
    arrived: list[Played] = []
    try:
        while work.left:
            for worker in workers:
                if not worker.numbers:
                    worker.give(work.take(jobs))
            yield arrived  # Only now, so that no worker waits while they are counted.
            arrived = []
            interruption.check()
            while len(workers) < min(jobs, work.left):
                try:
                    workers.append(_Worker(simulation))
                except OSError as error:
                    if not (jobs := len(workers)):
                        message = tr("cannot start a worker: {reason}", reason=error)
                        raise Stopped(message) from error
                else:
                    workers[-1].give(work.take(jobs))
            for worker in _ready([worker for worker in workers if worker.numbers]):
                if batch := worker.receive():
                    arrived += work.done(batch)
                    worker.give(range(0))
                else:
                    arrived += work.lost(worker.numbers)
                    workers.remove(worker)
                    worker.end()
        yield arrived
    finally:
        for worker in workers:
            worker.end()
