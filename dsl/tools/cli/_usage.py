"""Help and usage errors in the user's language. Typer's own words pass through no catalogue."""

from __future__ import annotations

import io
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup

from cardlang.diagnostics.messages import language, tr

_PYTHON_TYPE = re.compile(r"<(list\[\w+\]|Path|str)>")
_WORDING: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (r"^Usage: (?P<usage>.*)", lambda found: tr("Usage: {usage}", **found.groupdict())),
    (r"^Arguments:$", lambda _: tr("Arguments:")),
    (r"^Options:$", lambda _: tr("Options:")),
    (r"^Commands:$", lambda _: tr("Commands:")),
    (r"Show this message and exit\.", lambda _: tr("Show this message and exit.")),
    (r"\[required\]", lambda _: tr("[required]")),
    (r"\[default:", lambda _: tr("[default:")),
    (
        r"^Try '(?P<command>.*)' for help\.",
        lambda found: tr("Try '{command}' for help.", **found.groupdict()),
    ),
    (
        r"Missing argument (?P<name>'.*?')\.",
        lambda found: tr("Missing argument {name}.", **found.groupdict()),
    ),
    (
        r"Missing option (?P<name>'.*')\.",
        lambda found: tr("Missing option {name}.", **found.groupdict()),
    ),
    (r"Missing command\.", lambda _: tr("Missing command.")),
    (r"Choose from:", lambda _: tr("Choose from:")),
    (
        r"No such command (?P<name>'.*?')\.",
        lambda found: tr("No such command {name}.", **found.groupdict()),
    ),
    (
        r"Did you mean (?P<names>'.*')\?",
        lambda found: tr("Did you mean {names}?", **found.groupdict()),
    ),
    (
        r"No such option:? (?P<name>\S*[^\s.])\.?",
        lambda found: tr("No such option: {name}", **found.groupdict()),
    ),
    (
        r"\((?:Possible options|Did you mean one of): (?P<names>.*?)\??\)",
        lambda found: tr("(Possible options: {names})", **found.groupdict()),
    ),
    (
        r"Option (?P<name>'.*?') requires an argument\.",
        lambda found: tr("Option {name} requires an argument.", **found.groupdict()),
    ),
    (
        r"Option (?P<name>'.*?') does not take a value\.",
        lambda found: tr("Option {name} does not take a value.", **found.groupdict()),
    ),
    (
        r"Got unexpected extra argument(?:\(s\)|s)? \((?P<extra>.*)\)",
        lambda found: tr("Got unexpected extra argument(s) ({extra})", **found.groupdict()),
    ),
    (
        r"(?P<value>'[^']*') is not one of (?P<choices>.*)\.$",
        lambda found: tr("{value} is not one of {choices}.", **found.groupdict()),
    ),
    (
        r"Invalid value for (?P<name>'.*?'): ",
        lambda found: tr("Invalid value for {name}: ", **found.groupdict()),
    ),
    (r"Invalid value: ", lambda _: tr("Invalid value: ")),
    (
        r"(Input should be|'[^']*' is not) a valid integer.*",
        lambda _: tr("Write a whole number."),
    ),
    (
        r"\S+ is not in the range (?P<range>\S+)\.$",
        lambda found: tr("It must be in the range {range}.", **found.groupdict()),
    ),
    (
        r"Input should be greater than or equal to (?P<n>\d+)",
        lambda found: tr("It must be {n} or more.", **found.groupdict()),
    ),
    (
        r"Input should be less than or equal to (?P<n>\d+)",
        lambda found: tr("It must be {n} or less.", **found.groupdict()),
    ),
    (r"^Error: ", lambda _: tr("Error: ")),
]


def translated(text: str) -> str:
    """Wording that is not listed, as that of a later Typer may be, stays in English."""
    text = _PYTHON_TYPE.sub(lambda found: " " * len(found[0]), text.replace("Value error, ", ""))
    for pattern, replacement in _WORDING if language() != "en" else ():
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return translated(super().get_help(ctx))


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return translated(super().get_help(ctx))


def run_translated(application: typer.Typer, arguments: Sequence[str]) -> NoReturn:
    """Run it, and exit with its status."""
    try:
        sys.exit(application(list(arguments), prog_name="cardlang", standalone_mode=False))
    except typer.Abort:
        sys.exit(1)
    except Exception as error:
        # The class of usage errors is Click's or Typer's private copy, by Typer's version.
        usage: Any = error
        if not hasattr(usage, "show") or not hasattr(usage, "exit_code"):
            raise
        usage.show(shown := io.StringIO())
        sys.stderr.write(translated(shown.getvalue()))
        sys.exit(usage.exit_code)
