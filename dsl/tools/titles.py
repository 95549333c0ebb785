"""What people call a pack's fields, zones, types and numbers, whose keys may be identifiers."""

from __future__ import annotations

from cardlang.diagnostics.glossary import term
from cardlang.diagnostics.messages import tr
from cardlang.files.source import PLAYS_AS
from cardlang.runtime.core.spec import Spec


def title_of(spec: Spec, name: str) -> str:
    """The pack's own word for it, else ours, else the key."""
    entry = spec.fields.get(name) or spec.zones.get(name) or spec.types.get(name)
    if name.isascii() and entry and entry.words:
        return entry.words[0]
    return term(name)


def field_title(spec: Spec, name: str) -> str:
    """A field of a card's second form or face, such as `変形_text`, is named after that form."""
    form, field = split_field(spec, name)
    own = {
        "id": tr("Card number"),
        "name": tr("Name"),
        "type": tr("Type"),
        "text": tr("Card text"),
        PLAYS_AS: tr("Plays as"),
    }
    return f"{form} {own.get(field) or title_of(spec, field)}".strip()


def split_field(spec: Spec, name: str) -> tuple[str, str]:
    """The form that a field belongs to, if any, and the field that it stands in for there."""
    form, _, field = name.partition("_")
    return (form, field) if field in ("name", "text", *spec.fields) else ("", name)
