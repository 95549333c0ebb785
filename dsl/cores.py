"""This machine's cores, and the conduct of a worker process on one."""

from __future__ import annotations

import os
import signal
import threading

LIMIT = "CARDLANG_JOBS"
"""The variable that says how many processes to use, where a command is not told."""


def usable_cores() -> int:
    if (given := os.environ.get(LIMIT, "")).isdecimal() and 0 < len(given) < 4:
        return max(1, int(given))
    if affinity := getattr(os, "sched_getaffinity", None):
        return len(affinity(0))
    return os.cpu_count() or 1


def serve_parent() -> None:
    """Leave Ctrl-C, which a terminal sends to workers too, to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
