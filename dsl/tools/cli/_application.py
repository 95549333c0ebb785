"""The commands as a Typer application."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr

from ._output import say
from ._usage import Command, Group


def application_for(wanted: Sequence[str]) -> typer.Typer:
    application = typer.Typer(
        help=tr("A compiler for card-game rules: the printed text is the source code."),
        epilog=tr("Any command takes --lang en, ja or zh. The default follows the locale."),
        cls=Group,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    application.callback()(_common_options)
    names = [
        each.name
        for each in pkgutil.iter_modules([str(Path(__file__).parent)])
        if each.name[0] != "_"
    ]
    for name in [name for name in names if name in wanted] or names:
        module = importlib.import_module(f".{name}", __package__)
        summary = getattr(module, "SUMMARY", None)
        application.command(name, cls=Command, help=summary)(_exiting(module.command))
    return application


def _exiting(command: Callable[..., int | None]) -> Callable[..., None]:
    @wraps(command)
    def run(**options: object) -> None:
        raise typer.Exit(command(**options) or 0)

    return run


def _show_version(asked: bool) -> None:
    if asked:
        from cardlang.version import version

        say(f"cardlang {version()}")
        raise typer.Exit


def _common_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help=tr("Show the version.")
        ),
    ] = False,
) -> None:
    """Typer reads the options from this signature."""
