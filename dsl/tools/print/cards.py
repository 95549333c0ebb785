"""The cards that sets and decks ask to have printed."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from cardlang.compiler.catalogue import Catalogue
from cardlang.compiler.loader import Loader
from cardlang.diagnostics.diagnostic import Diagnostic, Location
from cardlang.diagnostics.messages import tr
from cardlang.files import limits
from cardlang.files.sets import is_deck
from cardlang.files.source import SourceCard
from cardlang.packs.pack import Pack

from .quantities import quantity


def gather(
    loader: Loader, paths: Sequence[Path], sets: Sequence[Path]
) -> tuple[Pack, list[SourceCard], list[Diagnostic]]:
    """Every copy. A deck's cards come from `sets`, then from the pack's own."""
    decks = [path for path in paths if is_deck(path, loader.config(path).columns)]
    named = [path for path in [*paths, *sets] if path not in decks]
    pack = loader.read_all(named)[0] if named else loader.pack_for_folder(paths[0])
    catalogue = Catalogue(loader, pack, named) if decks else None
    wanted: list[tuple[SourceCard, int]] = []
    diagnostics: list[Diagnostic] = []
    for path in paths:
        if catalogue and path in decks:
            deck = catalogue.read(path)
            diagnostics += deck.diagnostics
            found = ((catalogue.find(entry, diagnostics), entry.count) for entry in deck.entries)
            wanted += [(card, count) for card, count in found if card]
        else:
            read = loader.read(path, pack)
            diagnostics += read.diagnostics
            wanted += [(card, quantity(card, pack, diagnostics)) for card in read.cards]
    if sum(count for _, count in wanted) > limits.MAX_ROWS:
        message = tr("at most {limit:,} cards are printed at once", limit=limits.MAX_ROWS)
        raise limits.exceeded(message, Location(str(paths[0])))
    doubted = {card.location.file: card for card, _ in wanted if card.location.doubtful_encoding}
    message = tr("check that this text is as you wrote it")
    for card in doubted.values():
        cell = card.cells.get("text") or card.cells.get("name")
        location = cell.whole() if cell else card.location
        diagnostics.append(Diagnostic("doubtful-encoding", message, location, "warning"))
    return pack, [card for card, count in wanted for _ in range(count)], diagnostics
