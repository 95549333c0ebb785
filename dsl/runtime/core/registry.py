"""The concepts, mechanics and hand-written abilities of one game, and who provides each."""

from __future__ import annotations

import linecache
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from traceback import walk_tb
from typing import TYPE_CHECKING, Any, NamedTuple

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location, Span
from cardlang.diagnostics.messages import tr

from .concept import Concept, all_concepts
from .events import learn_roles
from .immutable import Constant
from .mechanic import Mechanic, load_mechanic

if TYPE_CHECKING:
    from .hand_written import HandWritten
    from .printed import Line


class PluginError(InputError):
    """A plug-in is missing, has changed, cannot be used, or has raised an exception."""


class Words(NamedTuple):
    """A lexicon, with the sections of a pack's."""

    language: str
    sections: Mapping[str, Any]
    where: Location


def line_of(file: str, line: int) -> Location:
    """A line of Python."""
    excerpt = linecache.getline(file, line).rstrip()
    indent = len(excerpt) - len(excerpt.lstrip())
    return Location(file, line, indent + 1, excerpt, Span(indent, len(excerpt)))


class Provider(Constant):
    """All that one plug-in, or cardlang itself, has to offer. No game has it until it asks."""

    def __init__(self, name: str, games: Iterable[str] = ()) -> None:
        self.name = name
        self.games = tuple(games)
        """Those that it is for. With none, it is for any."""
        self.abilities: list[HandWritten] = []
        self.lexicons: list[Words] = []
        self.places: dict[str, Location] = {}
        """Where each of its concepts and mechanics is added."""
        self.module = ""
        """The module or package that holds its code."""
        self.digest = ""
        self.loaded_by: tuple[Callable[..., Provider], tuple[Any, ...]]
        """The call that gives it again, in a generated module or another process."""
        self._concepts: dict[str, Concept] = {}
        self._mechanics: dict[str, type[Mechanic]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return self.loaded_by

    def add_concept(self, concept: Concept) -> None:
        if self._concepts.setdefault(concept.name, concept) is not concept:
            raise ValueError(tr("the name {name} is taken", name=concept.name))

    def add_mechanic(self, name: str, kind: type[Mechanic]) -> None:
        if self._mechanics.setdefault(name, kind) is not kind:
            raise ValueError(tr("the name {name} is taken", name=name))

    def concepts(self) -> Mapping[str, Concept]:
        return self._concepts

    def mechanic(self, name: str) -> type[Mechanic] | None:
        return self._mechanics.get(name)

    def fault(self, reason: str, where: Location, hint: str | None = None) -> PluginError:
        message = tr(
            "plug-in {name}, at {file}:{line}: {reason}",
            name=self.name,
            file=where.file,
            line=where.line,
            reason=reason,
        )
        return PluginError(Diagnostic("plugin", message, where, hint=hint))

    def blame(self, error: BaseException, otherwise: Location | None = None) -> None:
        """Raise an error that names the last line of its own that an exception came through."""
        if isinstance(error, PluginError):
            return
        where = otherwise
        for frame, line in walk_tb(error.__traceback__):
            if f"{frame.f_globals.get('__name__')}.".startswith(f"{self.module}."):
                where = line_of(frame.f_code.co_filename, line)
        if where:
            raise self.fault(f"{type(error).__name__}: {error}", where) from error


class _BuiltIn(Provider):
    """It adds each part when that is first asked for, so that a start imports little."""

    def concepts(self) -> Mapping[str, Concept]:
        for each in () if self._concepts else all_concepts():
            self.add_concept(each)
        return self._concepts

    def mechanic(self, name: str) -> type[Mechanic] | None:
        with suppress(ImportError, StopIteration, ValueError):
            self.add_mechanic(name, load_mechanic(name))
        return super().mechanic(name)


BUILT_IN: Provider = _BuiltIn("cardlang")


@dataclass(frozen=True)
class Registry(Constant):
    """What is built in, and the plug-ins of one game."""

    plugins: tuple[Provider, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return Registry, (self.plugins,)

    @property
    def digests(self) -> dict[str, str]:
        return {each.name: each.digest for each in self.plugins}

    @cached_property
    def concepts(self) -> dict[str, Concept]:
        providers = (BUILT_IN, *self.plugins)
        found = {name: one for each in providers for name, one in each.concepts().items()}
        learn_roles(found.values())
        return found

    def __getitem__(self, concept: str) -> Any:
        """How generated code names a plug-in's concept."""
        return self.concepts[concept]

    def names(self, kind: str) -> list[str]:
        """Of the concepts of one kind. Those of actions are the kinds of event."""
        return [name for name, each in self.concepts.items() if each.kind == kind]

    def mechanic(self, name: str) -> type[Mechanic] | None:
        found = (each.mechanic(name) for each in (*self.plugins, BUILT_IN))
        return next(filter(None, found), None)

    @cached_property
    def abilities(self) -> list[HandWritten]:
        return [ability for each in self.plugins for ability in each.abilities]

    def ability(self, plugin: str, number: int, **given: Any) -> Line:
        """How generated code declares a hand-written ability."""
        provider = next(each for each in self.plugins if each.name == plugin)
        return provider.abilities[number].declared(self.concepts, **given)

    def blame(self, error: Exception) -> None:
        for each in self.plugins:
            each.blame(error)


PLAIN = Registry()
"""That of every game without plug-ins."""
