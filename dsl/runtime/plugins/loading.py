"""Runs a plug-in: an installed package with an entry point, or a file that the user names.

Nothing else is ever run. A pack gives only names, and a name is never taken for a path.
"""

from __future__ import annotations

import linecache
import os
import sys
import tokenize
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from importlib import import_module, metadata
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from cardlang.diagnostics.diagnostic import Diagnostic, Location
from cardlang.diagnostics.messages import tr

from ..core.registry import PluginError, Provider, line_of
from .plugin import Plugin, provider_of

T = TypeVar("T")
GROUP = "cardlang.plugins"

_files: dict[tuple[str, str], Provider] = {}
"""By name and digest, so that each runs once."""


def named_by_user(given: str) -> Provider:
    """What `--plugin` names."""
    is_path = given.endswith(".py") or os.path.basename(given) != given
    return _from_file(given) if is_path else installed_plugin(given)


def installed_plugin(name: str, digest: str | None = None) -> Provider:
    """With `digest`, it must be the one that cards were compiled with."""
    provider = _installed(name)
    if digest not in (None, provider.digest):
        message = tr("the plug-in {name} has changed: compile the cards again", name=name)
        raise _refusal(message, name)
    return provider


def embedded_plugin(file: str, lines: Sequence[str]) -> Provider:
    """From the source of a file, which a generated module holds so as to need nothing else."""
    source, name = "".join(lines), os.path.basename(file)
    digest = _digest([source.encode()])
    if (name, digest) not in _files:
        module = ModuleType(f"cardlang_plugin_{digest}")
        module.__file__, sys.modules[module.__name__] = file, module
        linecache.cache[file] = (len(source), None, list(lines), file)

        def run() -> None:
            exec(compile(source, file, "exec", dont_inherit=True), vars(module))

        _running(Path(file).stem, module.__name__, file, run)
        provider = _held_by(module, file)
        provider.module, provider.digest = module.__name__, digest
        provider.loaded_by = embedded_plugin, (name, tuple(lines))
        _files[name, digest] = provider
    return _files[name, digest]


def _from_file(file: str) -> Provider:
    try:
        with tokenize.open(file) as stream:
            lines = stream.readlines()
    except (OSError, SyntaxError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        message = tr("the plug-in {name} cannot be read: {reason}", name=file, reason=reason)
        raise _refusal(message, file) from None
    return embedded_plugin(file, lines)


@cache
def _installed(name: str) -> Provider:
    found = metadata.distributions(path=[each for each in sys.path if each])  # "" is this folder.
    points = (point for each in found for point in each.entry_points.select(group=GROUP, name=name))
    if (point := next(points, None)) is None:
        hint = tr("install its package, or name its file with --plugin")
        raise _refusal(tr("the plug-in {name} is not installed", name=name), name, hint)
    provider = _held_by(_running(name, point.module.partition(".")[0], name, point.load), name)
    if provider.name != name:
        message = tr(
            "the entry point {name} holds the plug-in {other}", name=name, other=provider.name
        )
        raise _refusal(message, name)
    module = import_module(point.module)
    home = import_module(module.__package__) if module.__package__ else module
    folders = getattr(home, "__path__", ())
    paths = [
        path for each in folders for path in sorted(Path(each).rglob("*.py"), key=Path.as_posix)
    ]
    sources = [path.read_bytes() for path in paths or [Path(str(module.__file__))]]
    provider.module, provider.digest = home.__name__, _digest(sources)
    provider.loaded_by = installed_plugin, (name, provider.digest)
    return provider


def _digest(sources: Sequence[bytes]) -> str:
    return sha256(b"\0".join(sources).replace(b"\r\n", b"\n")).hexdigest()[:16]


def _running(name: str, module: str, file: str, run: Callable[[], T]) -> T:
    """Until it has run, a plug-in goes by the name of its file or its entry point."""
    try:
        return run()
    except (Exception, SystemExit) as error:
        unfinished = Provider(name)
        unfinished.module = module
        if isinstance(error, SyntaxError):
            where = line_of(error.filename or file, error.lineno or 1)
            raise unfinished.fault(f"SyntaxError: {error.msg}", where) from error
        unfinished.blame(error, Location(file))
        raise


def _held_by(loaded: object, origin: str) -> Provider:
    held = vars(loaded).values() if isinstance(loaded, ModuleType) else [loaded]
    plugins = {each for each in held if isinstance(each, Plugin)}
    if len(plugins) != 1:
        message = tr("{name} must hold exactly one cardlang.extension.Plugin", name=origin)
        raise _refusal(message, origin)
    return provider_of(plugins.pop())


def _refusal(message: str, origin: str, hint: str | None = None) -> PluginError:
    return PluginError(Diagnostic("plugin", message, Location(origin), hint=hint))
