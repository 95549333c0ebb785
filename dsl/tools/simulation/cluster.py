"""Playing on a Dask cluster. Only bytes and numbers travel, so the scheduler needs no cardlang."""

from __future__ import annotations

import logging
import platform
import time
import uuid
import warnings
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from distributed import Client, KilledWorker
from distributed.versions import VersionMismatchWarning
from msgspec import json

from cardlang.diagnostics.messages import tr

from . import remote
from .batches import Batch, Work
from .games import Played, Simulation
from .signals import POLL, Interruption, Stopped

BATCH_SECONDS = 1.0
CONNECT_SECONDS = 10.0
FIRST_WORKER_SECONDS = 15.0
NEXT_WORKER_SECONDS = 600.0
"""How long a run that has lost every worker waits for another."""
CENSUS_SECONDS = 1.0


def _errand() -> Callable[..., bytes | str]:
    """A nested function is sent as code, so it runs on a worker that has no cardlang too."""

    def errand(wanted: str, *batch: Any) -> bytes | str:
        """The games of a batch, if any; or else the worker's cardlang, if it is the wrong one."""
        from importlib import import_module, metadata

        try:
            there = import_module("cardlang.tools.simulation.remote")
        except ImportError:
            try:
                return metadata.version("cardlang")
            except metadata.PackageNotFoundError:
                return ""
        if there.build() != wanted:
            return str(there.build())
        return bytes(there.play(*batch)) if batch else b""

    return errand


def _unfit(worker: str, found: str) -> Stopped:
    if not found:
        return Stopped(
            tr(
                "worker {worker} has no cardlang: install {wanted} there, and restart it",
                worker=worker,
                wanted=remote.build(),
            )
        )
    return Stopped(
        tr(
            "worker {worker} has cardlang {found}, and this is {wanted}: "
            "install the same there, and restart it",
            worker=worker,
            found=found,
            wanted=remote.build(),
        )
    )


@contextmanager
def _connected(address: str, interruption: Interruption) -> Iterator[Any]:
    """Dask's own log and warnings are kept off the terminal: what matters is told as `Stopped`."""
    connect: Callable[..., Any] = Client
    disabled = logging.root.manager.disable
    logging.disable()
    try:
        with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
            try:
                with interruption.allowed():
                    client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
            except Exception as error:
                message = tr(
                    "no Dask scheduler answers at {address}: {reason}",
                    address=address,
                    reason=error,
                )
                raise Stopped(message) from error
        try:
            yield client
        finally:
            with suppress(Exception):  # The scheduler drops a client's tasks when it is gone.
                client.close(timeout=2)
    finally:
        logging.disable(disabled)


class _Census:
    """How many threads the cluster has."""

    def __init__(self, client: Any, address: str, notify: Callable[[str], None]) -> None:
        self._client, self._address, self._notify = client, address, notify
        self._threads = 0
        self._due = 0.0
        self._deadline = time.monotonic() + FIRST_WORKER_SECONDS

    def threads(self) -> int:
        now = time.monotonic()
        if now < self._due:
            return self._threads
        self._due, before = now + CENSUS_SECONDS, self._threads
        self._threads = sum(self._ask(self._client.scheduler.ncores).values())
        if self._threads:
            self._deadline = now + NEXT_WORKER_SECONDS
            if not before:
                self._vet()
        elif now > self._deadline:
            message = tr(
                "the cluster has no workers: start some with dask worker {address}",
                address=self._address,
            )
            raise Stopped(message)
        elif before:
            self._notify(tr("The cluster has lost every worker. Waiting for another."))
        return self._threads

    def _ask(self, question: Any) -> Any:
        return self._client.sync(question, callback_timeout=6 * CONNECT_SECONDS)

    def _vet(self) -> None:
        """A worker that dies meanwhile is passed over. A latecomer is vetted by its tasks."""
        ours = platform.python_version()
        for worker, theirs in self._client.run(platform.python_version, on_error="ignore").items():
            if theirs.split(".")[:2] != ours.split(".")[:2]:
                message = tr(
                    "worker {worker} runs Python {found}, and Dask needs {wanted}, as here",
                    worker=worker,
                    found=theirs,
                    wanted=ours,
                )
                raise Stopped(message)
        for worker, found in self._client.run(_errand(), remote.build(), on_error="ignore").items():
            if isinstance(found, str):
                raise _unfit(worker, found)


def on_cluster(
    simulation: Simulation,
    games: int,
    address: str,
    interruption: Interruption,
    notify: Callable[[str], None],
) -> Generator[list[Played]]:
    work, packed, errand = (
        Work(simulation, games, BATCH_SECONDS),
        remote.pack(simulation),
        _errand(),
    )
    under_way: dict[Any, range] = {}
    ended: SimpleQueue[Any] = SimpleQueue()
    with _connected(address, interruption) as client:
        census = _Census(client, address, notify)
        try:
            while work.left:
                arrived: list[Played] = []
                with interruption.allowed():
                    if client.status != "running":
                        raise CancelledError
                    threads = census.threads()
                    while len(under_way) < 2 * threads and (numbers := work.take(threads)):
                        batch = (packed, numbers.start, numbers.stop)
                        key = f"cardlang-{uuid.uuid4().hex}"
                        future = client.submit(errand, remote.build(), *batch, key=key)
                        under_way[future] = numbers
                        future.add_done_callback(ended.put)
                    with suppress(Empty):
                        future = ended.get(timeout=POLL)
                        arrived = _collect(client, future, under_way, work, ended)
                yield arrived
        except Stopped:
            raise
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or client.status != "running":
                message = tr("lost the scheduler at {address}", address=address)
            else:
                message = tr("the cluster failed: {reason}", reason=repr(error))
            raise Stopped(message) from error


def _collect(
    client: Any, future: Any, under_way: dict[Any, range], work: Work, ended: SimpleQueue[Any]
) -> list[Played]:
    try:
        answer = future.result(timeout=CONNECT_SECONDS)
    except TimeoutError:  # Its worker died with the result, and Dask is playing it again.
        future.add_done_callback(ended.put)
        return []
    except KilledWorker:
        return work.lost(under_way.pop(future))
    if isinstance(answer, str):
        raise _unfit(", ".join(client.who_has([future])[future.key]), answer)
    del under_way[future]
    return work.done(json.decode(answer, type=Batch))
