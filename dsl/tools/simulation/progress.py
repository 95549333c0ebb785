"""A progress bar on standard error, if that is a terminal and the run is long."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

from cardlang.diagnostics.messages import tr

from .tally import Tally

if TYPE_CHECKING:
    from rich.progress import Progress

QUIET_SECONDS = 1.0
REFRESH_SECONDS = 0.2


class Bar:
    """It has no thread of its own, because workers are forked while it shows."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._due = time.monotonic() + QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._shown: Progress | None = None

    def update(self, tally: Tally) -> None:
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + REFRESH_SECONDS
        shown = self._shown = self._shown or self._start(tally)
        told = tr("wins {first}:{second}", first=tally.wins[0], second=tally.wins[1])
        if tally.failed:
            told += " " + tr("failed {count}", count=tally.failed)
        shown.update(shown.task_ids[0], completed=tally.games, description=told, refresh=True)

    def _start(self, tally: Tally) -> Progress:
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
        shown.add_task("", total=self._games, completed=tally.games)
        shown.start()
        return shown

    def close(self) -> None:
        if self._shown:
            self._shown.stop()
