"""`python -m tests.bench [MEASURE...]`: each figure as a ratio, measured side by side."""

from __future__ import annotations

import argparse
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tests.bench import compiling, growth, playing, rechecking, starting
from tests.bench.measuring import Row, Skipped

MEASURES: dict[str, Callable[[Path], Iterator[Row]]] = {
    "play": playing.random_play,
    "decks": playing.real_decks,
    "compile": compiling.measure,
    "growth": growth.measure,
    "lint": starting.measure,
    "recheck": rechecking.measure,
    "greedy": playing.greedy,
    "lookahead": playing.greedy_speed,
    "jobs": playing.two_jobs,
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m tests.bench", description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--strict", action="store_true", help="exit 1 if a target is missed")
    options = parser.parse_args()
    for name in options.measures:
        if name not in MEASURES:
            parser.error(f"there is no measure {name}; choose from {', '.join(MEASURES)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        _use_own_caches(Path(folder))
        for name in options.measures or MEASURES:
            try:
                for row in MEASURES[name](Path(folder)):
                    missed += not row.met
                    print(_line(row), flush=True)
            except Skipped as reason:
                print(f"{name}: skipped: {reason}", flush=True)
    print(f"\nTargets missed: {missed}.")
    return int(options.strict and missed > 0)


def _use_own_caches(folder: Path) -> None:
    """For the processes that are measured. Both sides get bytecode, as an installed package has."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    os.environ["CARDLANG_CACHE"] = str(folder / "cache")
    os.environ["CARDLANG_LANG"] = "en"


def _line(row: Row) -> str:
    verdict = ("met" if row.met else "MISSED") if row.target else ""
    digits = 0 if row.figure >= 100 or isinstance(row.figure, int) else 3 if row.figure < 1 else 2
    figure = f"{row.figure:.{digits}f}{row.unit}"
    return f"{row.name:<44}{figure:>8}  {row.target:<17}{verdict:<8}{row.detail}"


if __name__ == "__main__":
    sys.exit(main())
