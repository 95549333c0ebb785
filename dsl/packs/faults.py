"""Finds the line of a pack's YAML that is at fault.

The spec, the mechanics and the lexicon are built from plain data, so their errors carry no place.
The place is found afterwards: it is the first key whose presence brings the same error about.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.trees import Tree, TreeMap, location_of, plain
from cardlang.runtime.core.mechanic import Mechanic
from cardlang.runtime.core.registry import PluginError, Registry
from cardlang.runtime.core.spec import OPTIONS, Spec
from cardlang.syntax.languages import LANGUAGES, language
from cardlang.syntax.lexicon import Lexicon
from cardlang.syntax.lexicon_rows import RowError
from cardlang.syntax.signatures import registry_in_force

from .vocabulary import in_force, keyword_spellings, language_words

T = TypeVar("T")
Keys = tuple[str, ...]

_ZONE_ROLES = ("deck", "hand", "discard", "home", "removed")


class _Inheritance(msgspec.Struct):
    """The keys of `game.yaml` that are not part of the spec."""

    extends: str = ""
    drops: list[str] = []
    keeps: list[str] | None = None
    plugins: list[str] = []
    words: dict[str, Any] | None = None


def check_inheritance(own: dict[str, Any], folder: Path) -> None:
    _built(lambda data: msgspec.convert(data, _Inheritance), own, [folder / "game.yaml"])


def checked_spec(data: dict[str, Any], folders: Sequence[Path]) -> Spec:
    files = _spec_files(folders)
    spec = _built(lambda data: msgspec.convert(data, Spec), data, files)
    for keys, message in _inconsistencies(spec):
        raise _fault(message, files, keys)
    return spec


def checked_mechanics(spec: Spec, folders: Sequence[Path], registry: Registry) -> list[Mechanic]:
    files = _spec_files(folders)

    def build(name: str) -> Mechanic:
        if (kind := registry.mechanic(name)) is None:
            message = tr("there is no mechanic {name}", name=name)
            raise _fault(message, files, ("mechanics", name))
        settings = spec.mechanics[name]
        return _built(lambda given: kind(spec, given), settings, files, ("mechanics", name))

    return [build(name) for name in spec.mechanics]


def blame_words(spec: Spec, folders: Sequence[Path], error: Exception) -> InputError:
    """The error for a lexicon that could not be built."""

    def build(words: Any) -> None:
        keyword_spellings([words])
        sources = in_force([*language_words(spec.language)[:1], words], spec)[-1:]
        Lexicon(sources, language(spec.language).inflect, spec.mechanics, ())

    for plugin in registry_in_force().plugins:
        for each in (each for each in plugin.lexicons if each.language == spec.language):
            if reason := _error_of(build, each.sections):
                return plugin.fault(reason, each.where)
    try:
        for folder in folders:
            words = plain(load_yaml(folder / "game.yaml")).get("words") or {}
            _built(build, words, [folder / "game.yaml"], ("words",))
            for path in sorted(folder.glob("words/*.yaml")):
                _built(build, plain(load_yaml(path)), [path])
    except InputError as located:
        return located
    return _fault(_reason(error, ()), _spec_files(folders), ())


def _spec_files(folders: Sequence[Path]) -> list[Path]:
    return [folder / "game.yaml" for folder in folders]


def _inconsistencies(spec: Spec) -> Iterator[tuple[Keys, str]]:
    if spec.language not in LANGUAGES:
        yield ("language",), tr("language must be one of {codes}", codes=", ".join(LANGUAGES))
    patterns: dict[Keys, str] = {("ignored_in_names",): spec.ignored_in_names}
    for name, field in spec.fields.items():
        patterns["fields", name, "pattern"] = field.pattern
        patterns["fields", name, "ignored"] = field.ignored
    for keys, pattern in patterns.items():
        if error := _error_of(re.compile, pattern):
            yield keys, tr("this is not a valid pattern: {reason}", reason=error)
    zones = [(("roles", role), zone) for role, zone in spec.roles.items() if role in _ZONE_ROLES]
    zones += [(("zone_groups", n), zone) for n, group in spec.zone_groups.items() for zone in group]
    for keys, zone in zones:
        if zone not in spec.zones and zone not in spec.zone_groups:
            yield keys, tr("{name} is not one of the zones", name=zone)
    for name in spec.options:
        if name not in OPTIONS:
            yield ("options", name), tr("there is no option {name}", name=name)
    for name in spec.stats:
        if name not in spec.fields:
            yield ("stats",), tr("{name} is not one of the fields", name=name)


def _built(build: Callable[[Any], T], data: Any, files: Sequence[Path], under: Keys = ()) -> T:
    try:
        return build(data)
    except PluginError:
        raise
    except Exception as error:
        keys = (*under, *_culprit(build, data, str(error)))
        raise _fault(_reason(error, keys), files, keys) from None


def _culprit(build: Callable[[Any], object], data: Any, error: str) -> Keys:
    if not isinstance(data, dict):
        return ()

    def first(count: int) -> dict[str, Any]:
        return dict(islice(data.items(), count))

    count = bisect_left(range(len(data)), True, key=lambda n: _error_of(build, first(n)) == error)
    if count == 0:
        return ()
    key = list(data)[count - 1]
    return key, *_culprit(lambda inner: build(first(count) | {key: inner}), data[key], error)


def _error_of(build: Callable[[Any], object], data: Any) -> str | None:
    try:
        build(data)
    except Exception as error:
        return str(error)
    return None


def _reason(error: Exception, keys: Keys) -> str:
    if isinstance(error, re.error):
        reason = tr("this is not a valid pattern: {reason}", reason=error)
    elif isinstance(error, msgspec.ValidationError | RowError | ValueError | SyntaxError):
        reason = str(error).partition(" - at `$")[0]
    else:
        reason = tr("this entry does not have the form that is expected here")
    return f"{'.'.join(keys)}: {reason}" if keys else reason


def _fault(message: str, files: Sequence[Path], keys: Keys) -> InputError:
    return InputError(Diagnostic("pack", message, _place(files, keys)))


def place_in(folders: Sequence[Path], keys: Keys) -> Location:
    """Where a pack, or one that it extends, gives a key of its spec."""
    return _place(_spec_files(folders), keys)


def _place(files: Sequence[Path], keys: Keys) -> Location:
    """At the key in the first file that has it; failing that, as near as any comes."""
    return max((_deepest(load_yaml(file), keys) for file in files), key=lambda each: each[0])[1]


def _deepest(tree: Tree, keys: Keys) -> tuple[int, Location]:
    depth, location = 0, location_of(tree)
    for key in keys:
        if not isinstance(tree, TreeMap) or key not in tree:
            break
        depth, location, tree = depth + 1, tree.key_cells[key].whole(), tree[key]
    return depth, location
