"""`cardlang print`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr

from ._options import ConfigFile, ExtraSets, GameName, Plugins, Sheet
from ._output import FAULTY, FINE, say, show

SUMMARY = tr("Lay out playtest cards, nine to an A4 page. They need not compile.")


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="SET|DECK...", help=tr("Each card of a set, each copy in a deck.")),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.html", help=tr("The page to write."))
    ] = Path("cards.html"),
    game: GameName = None,
    sets: ExtraSets = None,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
) -> int:
    from cardlang.compiler.loader import Loader
    from cardlang.files.outputs import Kind, check_outputs
    from cardlang.files.writing import write_atomic

    from ..print import page
    from ..print.cards import gather

    if output.suffix.lower() == ".pdf":
        raise typer.BadParameter(tr("name an .html file, and print that to PDF from a browser"))
    check_outputs([(output, Kind.CARDS_PAGE)], [*paths, *(sets or [])])
    pack, cards, diagnostics = gather(Loader(game, sheet, config, plugins or ()), paths, sets or [])
    show(diagnostics)
    if not cards:
        say(tr("There are no cards to print."))
        return FAULTY
    write_atomic(output, page(pack, cards, paths[0].stem))
    say(tr("Wrote {file}. Cards: {count}", file=output, count=len(cards)))
    say(tr("Open it in a browser, and print on A4 at 100% scale."))
    return FAULTY if any(each.severity == "error" for each in diagnostics) else FINE
