"""Running a generated module, and finding it again in another process."""

from __future__ import annotations

import pickle
from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from importlib.machinery import PathFinder
from typing import Any

from cardlang.diagnostics.messages import tr

_SOURCE = "__source__"


def run_module(source: str, name: str = "cards") -> Any:
    """Its `GAME`, exactly as importing it would give."""
    namespace: dict[str, Any] = {_SOURCE: source}
    exec(compile(source, f"<{name}>", "exec"), namespace)
    return namespace["GAME"]


@lru_cache(maxsize=4)
def shared_game(source: str) -> Any:
    """As `run_module`, for those who add no card to it."""
    return run_module(source)


def imported_game(module: str) -> Any:
    return import_module(module).GAME


def found_again(namespace: Mapping[str, Any]) -> tuple[Any, ...]:
    """A call that gives a module's game: by its name if it can be imported, else by its source."""
    if _SOURCE in namespace:
        return shared_game, (namespace[_SOURCE],)
    spec = namespace.get("__spec__")
    if spec and (top := PathFinder.find_spec(spec.name.partition(".")[0])):
        if spec.parent or top.origin == spec.origin:
            return imported_game, (spec.name,)
    try:
        with open(namespace["__file__"], encoding="utf-8") as stream:
            return shared_game, (stream.read(),)
    except (KeyError, OSError, UnicodeError):
        message = tr("this game's module cannot be found: compile it again, and import it")
        raise pickle.PicklingError(message) from None
