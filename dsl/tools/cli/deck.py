"""`cardlang deck`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr

from ._options import (
    BlankUncompiled,
    ConfigFile,
    ExtraSets,
    Format,
    GameName,
    OutputFormat,
    Plugins,
    Sheet,
)
from ._output import FAULTY, FINE, print_json, say, show

SUMMARY = tr("Check a deck against the game's rules.")


def command(
    deck: Annotated[Path, typer.Argument(metavar="DECK", help=tr("A deck list."))],
    game: GameName = None,
    sets: ExtraSets = None,
    output_format: OutputFormat = Format.text,
    blank_uncompiled: BlankUncompiled = False,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
) -> int:
    from cardlang.compiler.decks import Table, game_of
    from cardlang.compiler.loader import Loader

    from ..blanks import blanked_in

    loader = Loader(game, sheet, config, plugins or ())
    pack = game_of(loader, [deck], sets or [])
    table = Table(loader, pack, [deck], sets or [], blank_uncompiled)
    (loaded,) = table.decks
    diagnostics = loaded.faults + table.broken_rules(loaded)
    if output_format is Format.json:
        found = {"legal": not diagnostics, "diagnostics": [d.to_json() for d in diagnostics]}
        print_json(found | ({"blanked": table.game.blanked} if blank_uncompiled else {}))
    else:
        show(diagnostics, sys.stdout)
        if not diagnostics:
            count = sum(map(len, loaded.parts.values()))
            say(tr("{deck} is legal: {count} cards", deck=deck, count=count))
        for line in blanked_in(table.game):
            say(line)
    return FAULTY if diagnostics else FINE
