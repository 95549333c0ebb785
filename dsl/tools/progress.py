"""A progress bar on standard error, if that is a terminal and the run is long."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

QUIET_SECONDS = 1.0
REFRESH_SECONDS = 0.2


class Bar:
    """It has no thread of its own, because workers are forked while it shows."""

    def __init__(self) -> None:
        self._due = time.monotonic() + QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._shown: Progress | None = None

    def update(self, done: int, total: int, told: str = "") -> None:
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + REFRESH_SECONDS
        shown = self._shown = self._shown or self._start(done, total)
        shown.update(shown.task_ids[0], completed=done, total=total, description=told, refresh=True)

    def _start(self, done: int, total: int) -> Progress:
        from rich import progress
        from rich.console import Console

        shown = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            progress.TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
        )
        shown.add_task("", total=total, completed=done)
        shown.start()
        return shown

    def close(self) -> None:
        if self._shown:
            self._shown.stop()
