"""An author's settings: `cardlang.toml`, in a set's folder or the nearest one above it."""

from __future__ import annotations

import os
import re
import tomllib
from pathlib import Path

import msgspec

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from .documents import read_document

FILE_NAME = "cardlang.toml"


class LintConfig(msgspec.Struct, forbid_unknown_fields=True):
    select: list[str] = []
    ignore: list[str] = []
    strict: bool = False
    words: list[str] = []
    """Spellings that are meant, however much they look like mistakes."""


class FmtConfig(msgspec.Struct, forbid_unknown_fields=True):
    wide: str | None = None
    """The ASCII characters to write full-width, in place of the game's choice."""


class Config(msgspec.Struct, forbid_unknown_fields=True):
    game: str | None = None
    """For sets that do not name theirs."""
    sheet: str | list[str] | None = None
    columns: dict[str, str] = {}
    """From the author's own column names to fields."""
    lint: LintConfig = msgspec.field(default_factory=LintConfig)
    fmt: FmtConfig = msgspec.field(default_factory=FmtConfig)


def find_config(near: Path, given: Path | None = None) -> tuple[Config, Path | None]:
    """The settings for a file, and where they are kept."""
    start = Path(os.path.abspath(near))
    folders = [start, *start.parents, Path()]
    found = (folder / FILE_NAME for folder in folders if os.path.isfile(folder / FILE_NAME))
    path = given or next(found, None)
    return (read_config(path) if path else Config()), path


def read_config(path: Path) -> Config:
    try:
        return msgspec.convert(tomllib.loads(read_document(path).text), Config)
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        place = re.search(r"at line (\d+), column (\d+)", str(error))
        line, column = map(int, place.groups()) if place else (1, 1)
        message = tr("these settings cannot be used: {reason}", reason=error)
        raise InputError(Diagnostic("config", message, Location(str(path), line, column))) from None
