"""What a pack lacks that its mechanics need: other mechanics, roles, and what settings name."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Any

from msgspec import inspect

from cardlang.diagnostics.diagnostic import Diagnostic, InputError
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.mechanic import Mechanic
from cardlang.runtime.core.references import NAMES

from .faults import Keys, checked_mechanics, place_in
from .pack import Pack

CODE = "missing-part"
TURN_RUNNERS = ("phases", "rounds", "casting_clock")


def unmet_needs(pack: Pack) -> list[Diagnostic]:
    mechanics = _mechanics(pack)
    return _placed(pack, [*_missing(pack, mechanics), *_misnamed(pack, mechanics)])


def require_playable(pack: Pack) -> None:
    """Refuse a game that could not start. Its cards can still be compiled."""
    for fault in _placed(pack, list(_missing(pack, _mechanics(pack)))):
        raise InputError(fault)


def _mechanics(pack: Pack) -> dict[str, Mechanic]:
    return dict(
        zip(
            pack.spec.mechanics,
            checked_mechanics(pack.spec, pack.folders, pack.registry),
            strict=True,
        )
    )


def _placed(pack: Pack, faults: list[tuple[Keys, str]]) -> list[Diagnostic]:
    return [Diagnostic(CODE, message, place_in(pack.folders, keys)) for keys, message in faults]


def _missing(pack: Pack, mechanics: dict[str, Mechanic]) -> Iterator[tuple[Keys, str]]:
    if sum(each.runs_turns for each in mechanics.values()) != 1:
        names = ", ".join(TURN_RUNNERS)
        yield ("mechanics",), tr("a game needs exactly one of the mechanics {names}", names=names)
    if "deck" not in pack.spec.roles:
        yield ("roles",), tr("{name} needs the role {role}", name=pack.name, role="deck")
    for name, mechanic in mechanics.items():
        for need in (
            each for each in mechanic.needs if mechanics.keys().isdisjoint(each.split("|"))
        ):
            other = need.replace("|", " / ")
            yield (
                ("mechanics", name),
                tr("{name} needs the mechanic {other}", name=name, other=other),
            )
        for role in (each for each in mechanic.roles if each not in pack.spec.roles):
            yield ("mechanics", name), tr("{name} needs the role {role}", name=name, role=role)


def _misnamed(pack: Pack, mechanics: dict[str, Mechanic]) -> Iterator[tuple[Keys, str]]:
    spec = pack.spec
    parts: dict[str, Container[str]] = {
        "zone": spec.zones,
        "zone in play": [name for name, zone in spec.zones.items() if zone.in_play],
        "type": spec.types,
        "field": spec.fields,
        "number field": [name for name, field in spec.fields.items() if field.kind == "number"],
        "number": spec.numbers,
        "state": spec.states,
        "period": [name for each in mechanics.values() for name in each.periods()],
        "library card": [card.id for card in pack.library],
    }
    named: list[tuple[tuple[str, ...], str, str]] = [
        (("types", n, "home"), "zone in play", k.home) for n, k in spec.types.items() if k.home
    ]
    for role, zone in spec.roles.items():
        if role in ("deck", "hand", "discard", "removed", "spent", "home"):
            named.append((("roles", role), "zone in play" if role == "home" else "zone", zone))
    for name, mechanic in mechanics.items():
        shape = inspect.type_info(type(mechanic.settings))
        named += _references(shape, mechanic.settings, ("mechanics", name))
        yield from ((("mechanics", name, key), why) for key, why in mechanic.faults())
    for keys, kind, word in named:
        if word not in parts[kind]:
            yield keys, tr("this game has no {kind} called {name}", kind=kind_name(kind), name=word)
    for role in (each for each in ("deck", "hand", "discard", "removed") if each in spec.roles):
        if spec.roles[role] in parts["zone in play"]:
            yield ("roles", role), tr("the role {role} is for a zone outside play", role=role)


def kind_name(kind: str) -> str:
    return {
        "zone": tr("zone"),
        "zone in play": tr("zone in play"),
        "type": tr("card type"),
        "field": tr("field"),
        "number field": tr("number field"),
        "number": tr("player's number"),
        "state": tr("state"),
        "period": tr("phase or step"),
        "library card": tr("library card"),
    }[kind]


def _references(shape: inspect.Type, item: Any, keys: Keys) -> Iterator[tuple[Keys, str, str]]:
    """Each name that the settings give, with its place and the kind of part that it should be."""
    if isinstance(shape, inspect.Metadata):
        if kind := (shape.extra or {}).get(NAMES):
            yield keys, kind, item
    elif isinstance(shape, inspect.StructType):
        for field in shape.fields:
            given = getattr(item, field.name)
            if field.required or given != field.default:
                yield from _references(field.type, given, (*keys, field.name))
    elif isinstance(shape, inspect.UnionType) and item is not None:
        yield from _references(shape.types[0], item, keys)
    elif isinstance(shape, inspect.ListType):
        for each in item:
            yield from _references(shape.item_type, each, keys)
    elif isinstance(shape, inspect.DictType):
        for key, each in item.items():
            yield from _references(shape.key_type, key, (*keys, key))
            yield from _references(shape.value_type, each, (*keys, key))
