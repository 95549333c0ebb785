"""Games between random bots, as `cardlang simulate` plays, counts and times them."""

from __future__ import annotations

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import Any

from tests.bench.measuring import (
    CARDLANG,
    Row,
    Skipped,
    apart,
    environment,
    games,
    in_turn,
    last_release,
    medians,
    real_cards,
)

ROUNDS = 3
SECONDS = 2.0
"""About how long one sample plays."""
JOBS_SECONDS = 10.0
"""About how long one job takes over the games that two then share."""
GREEDY_GAMES = 400
TIMED_GREEDY_GAMES = 12
REAL_GAMES = 30
TOTALS = ("games", "wins", "draws", "unfinished", "decisions", "turns")


def random_play(_: Path) -> Iterator[Row]:
    if find_spec("rlcard") is None:
        raise Skipped("needs RLCard, which is in the extra `bench`")
    for game in games():
        ours = partial(_decisions_a_second, game, _games_in(game, SECONDS))
        rate, reference = medians(in_turn(ROUNDS, ours, partial(apart, gin_rummy)))
        detail = f"{rate:,.0f} decisions/s; gin rummy {reference:,.0f}"
        yield Row(f"Random play, {game}", rate / reference, detail, least=0.3)


def real_decks(_: Path) -> Iterator[Row]:
    if find_spec("rlcard") is None:
        raise Skipped("needs RLCard, which is in the extra `bench`")
    corpus = real_cards().parent
    sets = [part for path in sorted(corpus.glob("hearthstone*-ja.csv")) for part in ("--set", path)]
    given = [*sorted(corpus.glob("decks/hearthstone-*.txt")), *sets, "--blank-uncompiled"]
    run = partial(simulate, "hearthstone", REAL_GAMES, *map(str, given))
    seconds, steps = medians(in_turn(ROUNDS, lambda: run()["seconds"], partial(apart, gin_rummy)))
    detail = f"{REAL_GAMES / seconds:.1f} games/s; gin rummy {steps:,.0f} steps/s"
    played = REAL_GAMES / seconds * 10_000 / steps
    yield Row("Hearthstone games in 10,000 steps", played, detail, least=21, unit="")


def greedy_speed(folder: Path) -> Iterator[Row]:
    release = last_release(folder)
    for game in (each for each in games() if (release / "cardlang/cards" / each).is_dir()):
        run = partial(simulate, game, TIMED_GREEDY_GAMES, "--bot", "greedy", "--swap-seats")
        ours, before = (TIMED_GREEDY_GAMES / run(version=v)["seconds"] for v in (None, release))
        detail = f"{ours:.1f} games/s; the last release {before:.1f}"
        yield Row(f"Greedy games, {game}", ours / before, detail, least=3)


def greedy(_: Path) -> Iterator[Row]:
    """Wins do not depend on time, so the packs share the cores."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        won = pool.map(partial(apart, _greedy_wins), games())
        for game, wins in zip(games(), won, strict=True):
            share, detail = 100 * wins / GREEDY_GAMES, f"{wins} of {GREEDY_GAMES} games"
            yield Row(f"Greedy against random, {game}", share, detail, least=70, unit="%")


def _greedy_wins(game: str) -> int:
    from tests.bench.bots import greedy_wins

    return greedy_wins(game, GREEDY_GAMES)


def two_jobs(_: Path) -> Iterator[Row]:
    if (os.cpu_count() or 1) < 2:
        raise Skipped("needs two cores")
    run = partial(simulate, "gundam-war", _games_in("gundam-war", JOBS_SECONDS))
    alone, shared = in_turn(ROUNDS, partial(run, jobs=1), partial(run, jobs=2))
    one, two = (median(each["seconds"] for each in runs) for runs in (alone, shared))
    detail = f"{alone[0]['games']} games: one job {one:.1f} s; two {two:.1f} s"
    yield Row("--jobs 2, speed", one / two, detail, least=1.7)
    differing = [key for key in TOTALS if any(each[key] != alone[0][key] for each in shared)]
    compared = ", ".join(differing) or "equal: " + ", ".join(TOTALS)
    yield Row("--jobs 2, totals that differ", len(differing), compared, most=0, unit="")


def simulate(
    game: str, count: int, *more: str, jobs: int = 1, version: Path | None = None
) -> dict[str, Any]:
    options = ["--game", game, "--games", str(count), "--seed", "1", "--jobs", str(jobs)]
    command = [sys.executable, *CARDLANG, "simulate", *options, *more, "--format", "json"]
    return json.loads(
        subprocess.run(command, stdout=subprocess.PIPE, check=True, env=environment(version)).stdout
    )


def _games_in(game: str, seconds: float) -> int:
    """From a trial that is long enough for the loading of the cards not to matter."""
    count = 8
    while (taken := simulate(game, count)["seconds"]) < SECONDS / 4:
        count *= 4
    return max(8, round(seconds * count / taken))


def _decisions_a_second(game: str, count: int) -> float:
    """A question with only one answer is not asked, and so is not counted."""
    summary = simulate(game, count)
    return summary["decisions"] / summary["seconds"]


def gin_rummy() -> float:
    """Steps a second, over whole games. Every step counts, even one with a single legal action."""
    import rlcard

    table, chance = rlcard.make("gin-rummy", config={"seed": 1}), random.Random(1)
    steps, start = 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS / 2:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(chance.choice(list(state["legal_actions"])))
            steps += 1
    return steps / (time.perf_counter() - start)
