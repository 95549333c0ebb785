"""The cards and decks that a table can use, with the set as the designer has it now."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from cardlang.compiler.cards import Compiler
from cardlang.compiler.decks import Table
from cardlang.compiler.loader import Loader
from cardlang.diagnostics.messages import tr
from cardlang.files.paths import distinct_names
from cardlang.files.source import CardSet, SourceCard
from cardlang.packs.pack import Pack

from ....scenarios.library import Library
from .. import Refusal
from ..workbench import Workbench

MOST_FAULTS = 5


class Stock:
    def __init__(
        self, bench: Workbench, cards: list[SourceCard], id_of: Callable[[str], str] = str
    ) -> None:
        self.bench, self.cards = bench, cards
        self.id_of = id_of
        """A card's id now, by the key that the page knows it by."""

    @cached_property
    def library(self) -> Library:
        return _DraftLibrary(Compiler(self.bench.pack), self.bench.path, self.cards)

    def dealt(self, names: Sequence[str], blank_uncompiled: bool) -> Table:
        """A game with the cards of these decks."""
        bench, decks = self.bench, deck_files(self.bench)
        if not decks.keys() >= set(names):
            raise Refusal(tr("Put a deck list, as a .txt file, beside the set or in decks/."))
        loader, paths = _DraftLoader(bench, self.cards), [decks[name] for name in names]
        table = Table(loader, bench.pack, paths, [bench.path], blank_uncompiled)
        faults = dict.fromkeys(
            f"{Path(each.location.file).name}:{each.location.line}: {each.message}"
            for deck in table.decks
            for each in deck.faults
        )
        if faults:
            raise Refusal("\n".join(list(faults)[:MOST_FAULTS]))
        return table


def deck_files(bench: Workbench) -> dict[str, Path]:
    """The author's deck lists, then the pack's, each by a name that tells it from the others."""
    folder = bench.path.absolute().parent
    found = [*sorted(folder.glob("*.txt")), *sorted(folder.glob("decks/*.txt"))]
    if folder.name == "sets":
        found += sorted(folder.parent.glob("decks/*.txt"))
    paths = list(dict.fromkeys(p.resolve() for p in [*found, *bench.pack.files("decks/*.txt")]))
    return dict(zip(distinct_names(paths), paths, strict=True))


class _DraftLibrary(Library):
    def __init__(self, compiler: Compiler, path: Path, cards: list[SourceCard]) -> None:
        self._drafts = {path: cards}
        super().__init__(compiler, [path])

    def _cards(self, path: Path) -> list[SourceCard]:
        return self._drafts[path] if path in self._drafts else super()._cards(path)


class _DraftLoader(Loader):
    def __init__(self, bench: Workbench, cards: list[SourceCard]) -> None:
        super().__init__(config_file=bench.loader.config_file)
        self._path, self._cards = bench.path, cards

    def read(self, path: Path, pack: Pack, text: str | None = None) -> CardSet:
        if path == self._path:
            return CardSet(str(path), None, self._cards)
        return super().read(path, pack, text)
