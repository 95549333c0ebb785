"""Naming a file from a folder."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path


def relative(path: str | os.PathLike[str], start: str | os.PathLike[str] = os.curdir) -> Path:
    """The way from ``start`` to ``path``, or the absolute path where there is none.

    On Windows no relative path leads from one drive to another.
    """
    try:
        return Path(os.path.relpath(path, start))
    except ValueError:
        return Path(os.path.abspath(path))


def distinct_names(paths: Sequence[Path]) -> list[str]:
    """Each file's name, with as many of its folders as tell it from the other files."""
    whole = [Path(os.path.abspath(each)).parts for each in paths]

    def name(parts: tuple[str, ...]) -> str:
        for size in range(1, len(parts)):
            if all(other == parts or other[-size:] != parts[-size:] for other in whole):
                return "/".join(parts[-size:])
        return Path(*parts).as_posix()

    return [name(each) for each in whole]
