"""What every measure shares: taking turns, fresh processes, and a row of the table."""

from __future__ import annotations

import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

T = TypeVar("T")
CARDLANG = ("-m", "cardlang")
NEXA = "gundam-war-nexa"
RELEASE = "9aa901a"
ROOT = Path(__file__).resolve().parents[2]


class Skipped(Exception):
    """This machine lacks something that the measure needs."""


@dataclass(frozen=True)
class Row:
    name: str
    figure: float
    detail: str
    """The medians that the figure comes from."""
    least: float | None = None
    most: float | None = None
    unit: str = "×"

    @property
    def met(self) -> bool:
        too_low = self.least is not None and self.figure < self.least
        return not (too_low or (self.most is not None and self.figure > self.most))

    @property
    def target(self) -> str:
        if self.least is not None:
            return f"at least {self.least:g}{self.unit}"
        return "" if self.most is None else f"at most {self.most:g}{self.unit}"


def in_turn(rounds: int, *samplers: Callable[[], T]) -> list[list[T]]:
    """Each one's samples. They take turns, so that a slow spell of the machine slows them all."""
    taken = [[sample() for sample in samplers] for _ in range(rounds)]
    return [list(samples) for samples in zip(*taken, strict=True)]


def medians(samples: Sequence[Sequence[float]]) -> list[float]:
    return [median(each) for each in samples]


def apart(function: Callable[..., T], *arguments: object) -> T:
    """Call it in a new process, where nothing is remembered from an earlier sample."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


class Cost(NamedTuple):
    seconds: float
    processor: float
    """Seconds on all cores together."""
    megabytes: float
    """The most that one of its processes ever held."""


def environment(version: Path | None) -> dict[str, str]:
    """For a process that is to run another version of cardlang, if one is given."""
    return dict(os.environ) | ({"PYTHONPATH": str(version)} if version else {})


def cost_of(arguments: Sequence[str], version: Path | None = None) -> Cost:
    """Of a whole command, which may find faults in its cards."""
    command, start = [sys.executable, *CARDLANG, *arguments], time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, env=environment(version)) as process:
        _, status, used = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise RuntimeError(f"{' '.join(command)} failed")
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, used.ru_utime + used.ru_stime, megabytes)


def forget_cards() -> None:
    """Leave only packs and parsers in the run's own cache."""
    for path in Path(os.environ["CARDLANG_CACHE"]).glob("*.part"):
        path.unlink()


def last_release(folder: Path) -> Path:
    """A folder from which it can be imported."""
    home = folder / "release"
    if not home.exists():
        for part in ("dsl", "codegen", "grammar", "cards"):
            archive = ["git", "-C", str(ROOT), "archive", f"{RELEASE}:{part}"]
            if (files := subprocess.run(archive, capture_output=True)).returncode:
                raise Skipped(f"needs the commit {RELEASE} in the repository's history")
            (into := home / "cardlang" / ("" if part == "dsl" else part)).mkdir(parents=True)
            subprocess.run(["tar", "-xC", str(into)], input=files.stdout, check=True)
    return home


def real_cards() -> Path:
    """The real NEX-A cards, which may not be kept in this repository."""
    beside = Path(__file__).resolve().parents[3] / "shared"
    path = Path(os.environ.get("CARDLANG_SHARED") or beside) / "corpus" / "nexa.csv"
    if not path.is_file():
        raise Skipped(f"needs the real cards in {path}; set CARDLANG_SHARED if they are elsewhere")
    return path


def games() -> list[str]:
    return sorted(path.parent.name for path in ROOT.glob("cards/*/game.yaml"))
