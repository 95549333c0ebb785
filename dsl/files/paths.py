"""Naming a file from a folder."""

from __future__ import annotations

import os
from pathlib import Path


def relative(path: str | os.PathLike[str], start: str | os.PathLike[str] = os.curdir) -> Path:
    """The way from ``start`` to ``path``, or the absolute path where there is none.

    On Windows no relative path leads from one drive to another.
    """
    try:
        return Path(os.path.relpath(path, start))
    except ValueError:
        return Path(os.path.abspath(path))
