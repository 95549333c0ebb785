"""Work on many cards, shared among processes.

Workers only fill the cache. Whatever they leave undone is done when it is asked for, so one that
dies or cannot be started costs only time.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cardlang.cores import serve_parent
from cardlang.files.shelves import Entries
from cardlang.files.source import SourceCard
from cardlang.packs.pack import Pack

from .cards import Compiler
from .gc_tuning import YOUNGEST
from .outcomes import placeless

CARDS_EACH = 75
"""The fewest that are worth starting a process for."""
MOST_WORKERS = 60
"""Windows waits for at most 63 handles at once."""
BATCH = 20

Chore = Callable[[Compiler, SourceCard], object]
"""It leaves its results on the compiler's shelf. It is pickled where processes are not forked."""


@dataclass(frozen=True)
class Workers:
    jobs: int = 1
    progress: Callable[[int, int], None] = lambda done, total: None

    def prepare(self, compiler: Compiler, cards: Sequence[SourceCard], chore: Chore) -> None:
        """What has been done is saved even if the rest is interrupted."""
        done, jobs = 0, min(self.jobs, len(cards) // CARDS_EACH, MOST_WORKERS)
        try:
            with suppress(Exception):  # A fault of the chore's own is met again below.
                for entries in _in_pool(compiler.pack, cards, chore, jobs) if jobs > 1 else ():
                    compiler.shelf.add(entries)
                    done = min(done + BATCH, len(cards))
                    self.progress(done, len(cards))
            for number, card in enumerate(cards[done:], done + 1):
                chore(compiler, card)
                self.progress(number, len(cards))
        finally:
            compiler.shelf.save()


ALONE = Workers()

_job: tuple[Compiler, Chore]
"""In a worker."""


def _in_pool(pack: Pack, cards: Sequence[SourceCard], chore: Chore, jobs: int) -> Iterator[Entries]:
    """What each batch put on the shelf, in order."""
    from concurrent.futures import ProcessPoolExecutor

    starts = range(0, len(cards), BATCH)
    batches = ([placeless(card) for card in cards[at : at + BATCH]] for at in starts)
    pool = ProcessPoolExecutor(jobs, initializer=_begin, initargs=(pack, chore))
    try:
        yield from pool.map(_work, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(pack: Pack, chore: Chore) -> None:
    global _job
    serve_parent()
    _job = Compiler(pack), chore
    gc.freeze()  # Or the collector would write to, and so copy, all that the parent holds.
    gc.set_threshold(YOUNGEST)


def _work(cards: list[SourceCard]) -> Entries:
    compiler, chore = _job
    for card in cards:
        chore(compiler, card)
    return compiler.shelf.take_unsaved()
