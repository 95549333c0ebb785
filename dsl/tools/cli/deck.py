"""`cardlang deck`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr

from ._options import ConfigFile, ExtraSets, Format, GameName, OutputFormat, Sheet
from ._output import FAULTY, FINE, print_json, say, show

SUMMARY = tr("Check a deck against the game's rules.")


def command(
    deck: Annotated[Path, typer.Argument(metavar="DECK", help=tr("A deck list."))],
    game: GameName = None,
    sets: ExtraSets = None,
    output_format: OutputFormat = Format.text,
    sheet: Sheet = None,
    config: ConfigFile = None,
) -> int:
    from cardlang.compiler.decks import Table, game_of
    from cardlang.compiler.loader import Loader

    loader = Loader(game, sheet, config)
    table = Table(loader, game_of(loader, [deck], sets or []), [deck], sets or [])
    (loaded,) = table.decks
    diagnostics = loaded.faults + table.broken_rules(loaded)
    if output_format is Format.json:
        print_json({"legal": not diagnostics, "diagnostics": [d.to_json() for d in diagnostics]})
    elif diagnostics:
        show(diagnostics, sys.stdout)
    else:
        count = sum(map(len, loaded.parts.values()))
        say(tr("{deck} is legal: {count} cards", deck=deck, count=count))
    return FAULTY if diagnostics else FINE
