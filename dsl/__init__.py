"""A compiler for card-game rules: the printed text is the source code.

These names are imported on first use, so that playing compiled cards does not load the compiler.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import compile_set, lint_set, load_game, load_set
    from .compiler.sets import CardResult, Compilation
    from .diagnostics.diagnostic import Diagnostic, InputError
    from .files.source import CardSet
    from .packs.pack import Pack

__all__ = [
    "CardResult",
    "CardSet",
    "Compilation",
    "Diagnostic",
    "InputError",
    "Pack",
    "compile_set",
    "lint_set",
    "load_game",
    "load_set",
]

_HOMES = dict.fromkeys(["CardResult", "Compilation"], "compiler.sets")
_HOMES |= dict.fromkeys(["Diagnostic", "InputError"], "diagnostics.diagnostic")
_HOMES |= {"CardSet": "files.source", "Pack": "packs.pack"}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for an export.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f".{_HOMES.get(name, 'api')}", __name__), name)


def __dir__() -> list[str]:
    return __all__
