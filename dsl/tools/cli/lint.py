"""`cardlang lint`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr

from ._linting import LintFormat, lint
from ._options import Changed, ConfigFile, ExtraSets, GameName, Plugins, Sheet

SUMMARY = tr("Proofread card sets, decks and packs.")


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help=tr("Sets, decks, packs, or folders of them.")),
    ],
    game: GameName = None,
    output_format: Annotated[
        LintFormat, typer.Option("--format", help=tr("How to print the result."))
    ] = LintFormat.text,
    fix: Annotated[
        bool, typer.Option("--fix", help=tr("Correct the typos that need no guess."))
    ] = False,
    diff: Annotated[
        bool, typer.Option("--diff", help=tr("Show what --fix would change, and write nothing."))
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help=tr("Exit 1 for warnings too."))] = False,
    select: Annotated[
        list[str] | None, typer.Option(metavar="RULES", help=tr("Only these rules or families."))
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="RULES", help=tr("Not these rules or families."))
    ] = None,
    sets: ExtraSets = None,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
    changed: Changed = False,
) -> int:
    if diff and output_format is not LintFormat.text:
        raise typer.BadParameter(tr("a diff has no other format"), param_hint="--diff")
    return lint(
        paths,
        game,
        output_format,
        fix,
        diff,
        strict,
        select,
        ignore,
        sets,
        sheet,
        config,
        changed,
        plugins,
    )
