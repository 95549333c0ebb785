"""Ending a run early, with what was played still whole."""

from __future__ import annotations

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

POLL = 0.1
"""Seconds for which a runner waits on its workers before it looks for a signal."""
PATIENCE = 3
"""Seconds after the first signal from which another is obeyed at once, wherever it falls."""


class Stopped(Exception):
    """A run cannot go on. The message is for the user."""


class Interruption:
    """While it is entered, Ctrl-C and SIGTERM are put off until a place that can take them."""

    def __init__(self) -> None:
        self._since: float | None = None
        self._allowed = False
        self._previous: dict[int, Any] = {}

    def __enter__(self) -> Interruption:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                if signal.getsignal(number) not in (signal.SIG_IGN, None):
                    self._previous[number] = signal.signal(number, self._note)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._previous.items():
            signal.signal(number, handler)

    def _note(self, *_: object) -> None:
        if self._since is None:
            self._since = time.monotonic()
        if self._allowed or time.monotonic() - self._since > PATIENCE:
            self._allowed = False
            raise KeyboardInterrupt

    def check(self) -> None:
        if self._since is not None:
            raise KeyboardInterrupt

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """For work that may take long, and can be dropped at any point."""
        self._allowed = True
        try:
            self.check()
            yield
        finally:
            self._allowed = False
