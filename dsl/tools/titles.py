"""What people call a pack's fields, zones, types and numbers, whose keys may be identifiers."""

from __future__ import annotations

from cardlang.diagnostics.glossary import term
from cardlang.diagnostics.messages import tr
from cardlang.files.source import PLAYS_AS
from cardlang.packs.pack import Pack
from cardlang.runtime import Game
from cardlang.runtime.core.spec import Spec

from .event_log import Narrator


def title_of(game: Game | Pack, name: str) -> str:
    """The log's word for it, unless only card text has a word in place of an identifier."""
    spec, word = game.spec, Narrator(state_words=game.state_words).name(name)
    entry = spec.fields.get(name) or spec.zones.get(name) or spec.types.get(name)
    return entry.words[0] if word.isascii() and entry and entry.words else term(word)


def value_title(game: Game | Pack, field: str, value: str) -> str:
    """A field's tags may be identifiers too."""
    if game.spec.fields[field].kind != "tags":
        return value
    return " ".join(map(Narrator(state_words=game.state_words).name, value.split()))


def field_title(pack: Pack, name: str) -> str:
    """A field of a card's second form or face, such as `変形_text`, is named after that form."""
    form, field = split_field(pack.spec, name)
    own = {
        "id": tr("Card number"),
        "name": tr("Name"),
        "type": tr("Type"),
        "text": tr("Card text"),
        PLAYS_AS: tr("Plays as"),
    }
    return f"{form} {own.get(field) or title_of(pack, field)}".strip()


def split_field(spec: Spec, name: str) -> tuple[str, str]:
    """The form that a field belongs to, if any, and the field that it stands in for there."""
    form, _, field = name.partition("_")
    return (form, field) if field in ("name", "text", *spec.fields) else ("", name)
