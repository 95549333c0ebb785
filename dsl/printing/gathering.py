"""The cards that sets and decks ask to have printed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from ..decks import MAX_CARDS
from ..diagnostics import Diagnostic, InputError, Location
from ..loading import Loader
from ..messages import tr
from ..pack import Pack
from ..reading import DeckList, is_deck, read_deck
from ..runtime.game import fold
from ..source import SourceCard


def gather(
    loader: Loader, paths: Sequence[Path], sets: Sequence[Path]
) -> tuple[Pack, list[SourceCard], list[Diagnostic]]:
    """A deck's cards come from `sets`, then from the pack's own."""
    decks = [path for path in paths if is_deck(path)]
    named = [path for path in [*paths, *sets] if path not in decks]
    pack = loader.read_all(named)[0] if named else loader.pack_for_folder(paths[0])
    own = [path for folder in pack.folders for path in sorted(folder.glob("sets/*.yaml"))]
    known = [loader.read(path, pack).cards for path in [*named, *own]] if decks else []
    cards: list[SourceCard] = []
    diagnostics: list[Diagnostic] = []
    for path in paths:
        if path in decks:
            cards += _copies(read_deck(path), known, pack, diagnostics)
        else:
            read = loader.read(path, pack)
            cards += read.cards
            diagnostics += read.diagnostics
    return pack, cards, diagnostics


def _copies(
    deck: DeckList, sets: list[list[SourceCard]], pack: Pack, diagnostics: list[Diagnostic]
) -> list[SourceCard]:
    if sum(entry.count for entry in deck.entries) > MAX_CARDS:
        message = tr("a deck can hold at most {most} cards", most=MAX_CARDS)
        raise InputError(Diagnostic("deck-size", message, Location(deck.file)))
    diagnostics += deck.diagnostics
    copies = []
    for entry in deck.entries:
        found = _named(entry.card, sets, pack)
        printings = {tuple(fold(c.get(f)) for f in ("type", "text", *pack.headers)) for c in found}
        if len(printings) == 1:
            copies += found[:1] * entry.count
        elif found:
            message = tr("several different cards are named {name}", name=entry.card)
            hint = tr("write its id: one of {ids}", ids=", ".join(card.id for card in found))
            diagnostics.append(Diagnostic("ambiguous-card", message, entry.location, hint=hint))
        else:
            message = tr("no card has the id or name {card}", card=entry.card)
            hint = tr("name its set with --set")
            diagnostics.append(Diagnostic("unknown-card", message, entry.location, hint=hint))
    return copies


def _named(wanted: str, sets: list[list[SourceCard]], pack: Pack) -> list[SourceCard]:
    """The first card with that id, or else those with that name in the first set that has any."""
    for card in (card for cards in sets for card in cards):
        if fold(card.id) == fold(wanted):
            return [card]
    name = _plain(wanted, pack)
    found = ([card for card in cards if _plain(card.get("name"), pack) == name] for cards in sets)
    return next(filter(None, found), [])


def _plain(name: str, pack: Pack) -> str:
    ignored = pack.spec.ignored_in_names
    return "".join((re.sub(ignored, "", fold(name)) if ignored else fold(name)).split())
