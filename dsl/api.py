"""The functions that `cardlang` exports. Each raises `InputError` for what cannot be read."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from .compiler.loader import Loader
from .compiler.sets import Compilation
from .diagnostics.diagnostic import Diagnostic
from .files.source import CardSet
from .packs.pack import Pack, load_pack
from .tools.lint.linter import Linter

StrPath = str | os.PathLike[str]
Sheets = str | Sequence[str] | None


def load_game(game: StrPath) -> Pack:
    """A built-in game by its name, or a pack by its folder."""
    return load_pack(os.fspath(game))


def load_set(path: StrPath, game: Pack | StrPath | None = None, *, sheet: Sheets = None) -> CardSet:
    """A set's cards as they were saved, with what went wrong in reading them."""
    return _loader(game, sheet).read_all([Path(path)])[1][0]


def compile_set(
    path: StrPath, game: Pack | StrPath | None = None, *, sheet: Sheets = None
) -> Compilation:
    """Compile a set. A card that fails has diagnostics, and is left out of the module."""
    return Compilation(*_loader(game, sheet).read_all([Path(path)]))


def lint_set(
    path: StrPath, game: Pack | StrPath | None = None, *, sheet: Sheets = None
) -> list[Diagnostic]:
    """A set's errors and warnings, as `cardlang lint` gives them. No file is changed."""
    linter = Linter(_loader(game, sheet))
    linter.run([Path(path)])
    for error in linter.unusable:
        raise error
    return [each.diagnostic for each in linter.problems]


def _loader(game: Pack | StrPath | None, sheet: Sheets) -> Loader:
    return Loader(game if game is None or isinstance(game, Pack) else os.fspath(game), sheet)
