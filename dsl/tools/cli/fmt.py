"""`cardlang fmt`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from ._options import Changed, ConfigFile, GameName, Plugins, Sets, Sheet
from ._output import FAULTY, FINE, UNUSABLE, print_diff, say, show

if TYPE_CHECKING:
    from cardlang.compiler.loader import Loader


SUMMARY = tr("Write card text in the game's house spelling. No meaning changes.")


def command(
    sets: Sets,
    game: GameName = None,
    check: Annotated[
        bool, typer.Option("--check", help=tr("Write nothing, and exit 1 if a file would change."))
    ] = False,
    diff: Annotated[
        bool, typer.Option("--diff", help=tr("As --check, and show the changes."))
    ] = False,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
    changed: Changed = False,
) -> int:
    from cardlang.compiler.loader import Loader, distinct

    from ..lint.projects import is_set

    loader, status = Loader(game, sheet, config, plugins or ()), FINE
    for path in distinct(sets):
        try:
            if changed and path.is_file() and not is_set(path, loader):
                continue
            status = max(status, format_file(path, loader, check, diff))
        except InputError as error:
            show([error.diagnostic])
            status = UNUSABLE
    return status


def format_file(path: Path, loader: Loader, check: bool = False, diff: bool = False) -> int:
    from ..lint.file_edits import SetFile
    from ..lint.language import Knowledge
    from ..lint.spelling import respellings
    from ..lint.subjects import Cards

    pack = loader.pack(path)
    known, file = Knowledge(pack), SetFile(path, partial(loader.read, path, pack))
    wide = loader.config(path).fmt.wide
    edits = [
        (text.card.cells[text.field], edit)
        for text in Cards(known, file.cards.cards).texts("rules")
        for edit in respellings(text, known.wide if wide is None else wide)
    ]
    errors = [each for each in file.cards.diagnostics if each.severity == "error"]
    show(errors)
    if edits and not file.is_editable:
        message = tr("this workbook is not in house spelling, and workbooks are never rewritten")
        hint = tr("save it as CSV, and format that")
        show([Diagnostic("workbook", message, Location(str(path)), hint=hint)])
        return FAULTY
    count = file.apply(edits)
    if diff:
        print_diff(file.diff())
    elif not count:
        say(tr("{file} is left as it is.", file=path))
    elif check:
        say(tr("{file} would change. Characters to respell: {count}.", file=path, count=count))
    else:
        file.save()
        say(tr("{file} is rewritten. Characters respelt: {count}.", file=path, count=count))
    return FAULTY if errors or (count and (check or diff)) else FINE
