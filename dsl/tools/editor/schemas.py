"""JSON Schemas of the files that authors write. They check shape; `lint` checks the rest."""

from __future__ import annotations

from typing import Any

import msgspec

from cardlang.files.source import PLAYS_AS
from cardlang.packs.pack import FORMAT, built_in_games
from cardlang.runtime.core.spec import Spec

from .mechanics_page import built_in_mechanics, descriptions

Schema = dict[str, Any]

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_TEXT = {"type": "string"}
_FLAG = {"type": "boolean"}
_COUNT = {"type": "integer", "minimum": 0}
_PLAYER = {"enum": ["p1", "p2"]}
_VALUE = {"type": ["string", "number", "boolean", "null"]}
_VALUES = {"anyOf": [_VALUE, {"type": "array", "items": _VALUE}]}


def _mapping(properties: Schema, others: Schema | bool = False, *required: str) -> Schema:
    schema = {"type": "object", "properties": properties, "additionalProperties": others}
    return schema | ({"required": list(required)} if required else {})


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _game() -> Schema:
    return _TEXT | {"examples": list(built_in_games())}


def _fields(spec: Spec | None) -> Schema:
    fields: Schema = {"id": _VALUE, "name": _VALUE, "type": _TEXT, "text": _VALUES}
    fields[PLAYS_AS] = _VALUES
    if spec:
        spellings = [word for name, each in spec.types.items() for word in (name, *each.words)]
        fields["type"] = {"enum": list(dict.fromkeys(spellings))}
        for name, each in spec.fields.items():
            fields[name] = _VALUES | ({"examples": list(each.values)} if each.values else {})
    return fields


def set_schema(spec: Spec | None) -> Schema:
    cards = _list(_mapping(_fields(spec), True))
    return _DRAFT | _mapping({"game": _game(), "cards": cards}, True, "cards")


def pack_schema() -> Schema:
    """A variant states only its differences, so nothing is required, and null removes a key."""
    mechanics = {name: kind.Settings for name, kind in built_in_mechanics().items()}
    (_, *settings), parts = msgspec.json.schema_components(
        [Spec, *mechanics.values()], ref_template="#/definitions/{name}"
    )
    for kind, reference in zip(mechanics.values(), settings, strict=True):
        own = parts[reference["$ref"].rpartition("/")[2]]["properties"]
        for name, said in descriptions(kind).items():
            own[name]["description"] = said
    typed = {name: _nullable(each) for name, each in zip(mechanics, settings, strict=True)}
    parts["Spec"]["properties"]["mechanics"]["properties"] = typed
    for part in parts.values():
        part.pop("required", None)
        for name, each in part["properties"].items():
            if "additionalProperties" in each:
                each["additionalProperties"] = _nullable(each["additionalProperties"])
            part["properties"][name] = _nullable(each)
    own = {
        "format": {"const": FORMAT},
        "extends": _game(),
        "drops": _list(_TEXT),
        "keeps": _list(_TEXT),
        "plugins": _list(_TEXT),
        "words": {"type": ["object", "null"]},
        "synonyms": _nullable({"type": "object", "additionalProperties": _nullable(_TEXT)}),
    }
    keys = own | parts.pop("Spec")["properties"]
    return _DRAFT | _mapping(keys, False, "format") | {"definitions": _in_draft_7(parts)}


def _in_draft_7(schema: Any) -> Any:
    """msgspec writes a tuple as a later draft does."""
    if isinstance(schema, list):
        return [_in_draft_7(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    made = {key: _in_draft_7(each) for key, each in schema.items() if key != "prefixItems"}
    return made | {"items": schema["prefixItems"]} if "prefixItems" in schema else made


def _nullable(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def scenario_schema(spec: Spec | None) -> Schema:
    """Mechanics add states to entries and arguments to steps, so those take other keys too."""
    placing = {"card": _VALUE, "as": _VALUE, "count": _COUNT, "owner": _PLAYER, "host": _VALUE}
    entries = _list({"$ref": "#/definitions/entry"})
    zone = _nullable({"anyOf": [_COUNT, entries]})
    side = _nullable(_mapping(dict.fromkeys(spec.zones if spec else (), zone), True))
    given = {"turn": _COUNT, "active": _PLAYER, "at": _TEXT, "seed": _COUNT, "p1": side, "p2": side}
    checks = {"result": {"enum": ["p1", "p2", "draw", "none"]}, "turn": _COUNT, "active": _PLAYER}
    then = _nullable(_mapping(checks, {"type": "object"}))
    action = _TEXT | {"examples": ["play", "use"]}
    step = {
        **{"p1": action, "p2": action, "card": _VALUE, "ability": _VALUE, "via": _VALUE},
        **{"advance": _TEXT, "resolve": {"const": "once"}, "expect": then, "pick": {}},
        **dict.fromkeys(("may", "hold", "illegal"), _FLAG),
    }
    scenario = {
        "name": _VALUE,
        "covers": _VALUES,
        "given": _nullable(_mapping(given)),
        "when": _list(_mapping(step, True)),
        "then": then,
        "deck": _mapping({}, entries),
        "legal": _FLAG,
    }
    keys = {"game": _game(), "include": _VALUES, "defs": {}, "scenarios": _list(_mapping(scenario))}
    entry = _nullable(_mapping(placing | _fields(spec), True))
    return _DRAFT | _mapping(keys, False, "scenarios") | {"definitions": {"entry": entry}}
