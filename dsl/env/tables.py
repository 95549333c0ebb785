"""The game and the decks that an environment is asked for."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType

from cardlang.compiler.decks import Table, pack_decks
from cardlang.compiler.loader import Loader
from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr
from cardlang.packs.pack import Pack
from cardlang.runtime import Deck, DeckError, Game

StrPath = str | os.PathLike[str]
GameGiven = Pack | Game | ModuleType | StrPath


def game_and_decks(
    game: GameGiven,
    decks: Sequence[Deck | StrPath] | None,
    sets: Sequence[StrPath],
    plugins: Sequence[StrPath],
    blank_uncompiled: bool,
) -> tuple[Game, list[Deck]]:
    """Compiled cards take decks as `Match` does. A pack takes deck files, or has its own."""
    listed = [each for each in decks or () if isinstance(each, Mapping)]
    files = [Path(each) for each in decks or () if not isinstance(each, Mapping)]
    if decks is not None and len(decks) != 2:
        raise DeckError(tr("a match needs two decks"))
    if isinstance(game, Game | ModuleType):
        if files or sets or plugins or blank_uncompiled:
            raise ValueError(tr("compiled cards take decks as mappings, and no other files"))
        return game if isinstance(game, Game) else game.GAME, listed
    if listed:
        raise ValueError(tr("a pack takes decks as files"))
    named = game if isinstance(game, Pack) else os.fspath(game)
    loader = Loader(named, plugins=[os.fspath(each) for each in plugins])
    pack = loader.pack_for_folder(Path())
    table = Table(loader, pack, files or pack_decks(pack), [*map(Path, sets)], blank_uncompiled)
    for fault in (fault for deck in table.decks for fault in deck.faults):
        raise InputError(fault)
    return table.game, [deck.parts for deck in table.decks]
