"""Which plug-ins a game has, and whether they fit it and each other."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardlang.diagnostics.diagnostic import Diagnostic, Location
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.abilities import Triggered
from cardlang.runtime.core.events import OWN_ATTRIBUTES
from cardlang.runtime.core.registry import BUILT_IN, PLAIN, PluginError, Provider, Registry
from cardlang.syntax.row_names import FORMS, NODE_TYPES
from cardlang.syntax.signatures import EVENT_ROLES, SORTS

from .faults import place_in

Needs = Sequence[tuple[str, Path]]
"""Each name under `plugins`, with the folder of the pack that gives it."""


def given_plugins(given: Sequence[str]) -> tuple[Provider, ...]:
    """Those that the user names: files, or installed ones."""
    if not given:
        return ()
    from cardlang.runtime.plugins.loading import named_by_user

    found: dict[str, Provider] = {}
    for each in given:
        plugin = named_by_user(each)
        if found.setdefault(plugin.name, plugin) is not plugin:
            message = tr("two plug-ins are called {name}", name=plugin.name)
            raise PluginError(Diagnostic("plugin", message, Location(each)))
    return tuple(found.values())


def registry_for(games: Sequence[str], needs: Needs, given: Sequence[Provider]) -> Registry:
    """`games` are the names of a pack and of those that it extends."""

    def fits(plugin: Provider) -> bool:
        return not plugin.games or not set(games).isdisjoint(plugin.games)

    found = {each.name: each for each in given}
    for name, folder in needs:
        where = place_in([folder], ("plugins",))
        if name not in found:
            found[name] = _installed(name, where)
        if not fits(found[name]):
            message = tr(
                "the plug-in {name} is for {games}", name=name, games=", ".join(found[name].games)
            )
            raise PluginError(Diagnostic("plugin", message, where))
    plugins = tuple(found[name] for name in sorted(found) if fits(found[name]))
    registry = Registry(plugins) if plugins else PLAIN
    for number, plugin in enumerate(plugins):
        for reason, where in _misfits(plugin, (BUILT_IN, *plugins[:number])):
            raise plugin.fault(reason, where)
    for plugin in plugins:
        for reason, where in _unknown_concepts(plugin, registry):
            raise plugin.fault(reason, where)
    return registry


def check_keywords(registry: Registry, names: Sequence[str], defined: Container[str]) -> None:
    """`names` are those of the keywords that its abilities are for, in order."""
    abilities = ((p, each) for p in registry.plugins for each in p.abilities if each.keyword)
    for (plugin, ability), name in zip(abilities, names, strict=True):
        if name in defined:
            hint = tr("list it under drops, in a pack that extends this one")
            raise plugin.fault(tr("a clause defines {name}", name=name), ability.where, hint)


def _installed(name: str, where: Location) -> Provider:
    from cardlang.runtime.plugins.loading import installed_plugin

    try:
        return installed_plugin(name)
    except PluginError as error:
        if error.diagnostic.location != Location(name):
            raise
        raise PluginError(replace(error.diagnostic, location=where)) from None


def _misfits(plugin: Provider, others: Sequence[Provider]) -> Iterator[tuple[str, Location]]:
    reserved = [FORMS, NODE_TYPES, SORTS, *(each.concepts() for each in others)]
    for name, where in plugin.places.items():
        concept = plugin.concepts().get(name)
        if concept and any(name in each for each in reserved):
            yield tr("the name {name} is taken", name=name), where
        if plugin.mechanic(name) and any(each.mechanic(name) for each in others):
            yield tr("the name {name} is taken", name=name), where
        for role in concept.roles if concept and concept.kind == "action" else ():
            if role in OWN_ATTRIBUTES or role in EVENT_ROLES:
                yield tr("the name {name} is taken", name=role), where


def _unknown_concepts(plugin: Provider, registry: Registry) -> Iterator[tuple[str, Location]]:
    """An ability that waited for a misspelt event would do nothing."""
    events = registry.names("action")
    applicable = [*events, *registry.names("change")]
    for each in plugin.abilities:
        awaited = each.ability.on if isinstance(each.ability, Triggered) else ()
        unknown = [name for name in awaited if name not in events]
        unknown += [name for name in each.changes or () if name not in applicable]
        for name in unknown:
            yield tr("this game has no {name}", name=name), each.where
