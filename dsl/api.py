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


def load_game(game: StrPath, *, plugins: Sequence[StrPath] = ()) -> Pack:
    """A built-in game by its name, or a pack by its folder. `plugins` are as for `--plugin`."""
    return load_pack(os.fspath(game), None, [os.fspath(each) for each in plugins])


def load_set(path: StrPath, game: Pack | StrPath | None = None, *, sheet: Sheets = None) -> CardSet:
    """A set's cards as they were saved, with what went wrong in reading them."""
    return _loader(game, sheet).read_all([Path(path)])[1][0]


def compile_set(
    path: StrPath,
    game: Pack | StrPath | None = None,
    *,
    sheet: Sheets = None,
    plugins: Sequence[StrPath] = (),
) -> Compilation:
    """Compile a set. A card that fails has diagnostics, and is left out of the module."""
    return Compilation(*_loader(game, sheet, plugins).read_all([Path(path)]))


def lint_set(
    path: StrPath,
    game: Pack | StrPath | None = None,
    *,
    sheet: Sheets = None,
    plugins: Sequence[StrPath] = (),
) -> list[Diagnostic]:
    """A set's errors and warnings, as `cardlang lint` gives them. No file is changed."""
    linter = Linter(_loader(game, sheet, plugins))
    linter.run([Path(path)])
    for error in linter.unusable:
        raise error
    return [each.diagnostic for each in linter.problems]


def _loader(game: Pack | StrPath | None, sheet: Sheets, plugins: Sequence[StrPath] = ()) -> Loader:
    named = game if game is None or isinstance(game, Pack) else os.fspath(game)
    return Loader(named, sheet, None, [os.fspath(each) for each in plugins])
