"""`cardlang lint`."""

from __future__ import annotations

import sys

from ._options import ConfigFile, Format, GameName, OutputFormat, Sets, Sheet
from ._output import FAULTY, FINE, print_json, show


def command(
    sets: Sets,
    game: GameName = None,
    output_format: OutputFormat = Format.text,
    sheet: Sheet = None,
    config: ConfigFile = None,
) -> int:
    """Report the errors in card sets."""
    from ..building import Compilation
    from ..loading import Loader

    compilation = Compilation(*Loader(game, sheet, config).read_all(sets))
    if output_format is Format.json:
        print_json({"diagnostics": [each.to_json() for each in compilation.diagnostics]})
    else:
        show(compilation.diagnostics, sys.stdout)
    return FINE if compilation.ok else FAULTY
