"""Arguments and options that several commands take."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr


class Format(StrEnum):
    text = "text"
    json = "json"


Sets = Annotated[
    list[Path],
    typer.Argument(metavar="SET...", help=tr("Card sets: YAML, JSON, CSV, TSV or XLSX.")),
]
ExtraSets = Annotated[
    list[Path] | None,
    typer.Option("--set", metavar="SET", help=tr("A set to take cards from. May be repeated.")),
]
GameName = Annotated[
    str | None,
    typer.Option(
        "--game", "-g", metavar="GAME", help=tr("A built-in game's name, or a pack's folder.")
    ),
]
Sheet = Annotated[
    list[str] | None,
    typer.Option("--sheet", metavar="NAME", help=tr("A worksheet to read. May be repeated.")),
]
ConfigFile = Annotated[
    Path | None,
    typer.Option(
        "--config", metavar="FILE", help=tr("Settings, in place of the nearest cardlang.toml.")
    ),
]
OutputFormat = Annotated[Format, typer.Option("--format", help=tr("How to print the result."))]
Changed = Annotated[
    bool,
    typer.Option("--changed", help=tr("For a commit's files: skip those that are not cardlang's.")),
]
BlankUncompiled = Annotated[
    bool,
    typer.Option("--blank-uncompiled", help=tr("Play cards that do not compile with no text.")),
]
Plugins = Annotated[
    list[str] | None,
    typer.Option(
        "--plugin",
        metavar="FILE",
        help=tr("Run this plug-in: a Python file, or an installed one's name. May be repeated."),
    ),
]
