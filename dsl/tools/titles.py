"""What people call a pack's fields, zones, types and numbers, whose keys may be identifiers."""

from __future__ import annotations

from cardlang.diagnostics.glossary import term
from cardlang.diagnostics.messages import tr
from cardlang.files.source import PLAYS_AS
from cardlang.packs.pack import Pack
from cardlang.runtime import Game
from cardlang.runtime.core.spec import Spec
from cardlang.runtime.mechanics.phases import AFTER


def title_of(game: Game | Pack, name: str) -> str:
    """The pack's word for it, or else ours."""
    return game.state_words.get((name, True)) or term(name)


def moment_title(game: Game | Pack, moment: str) -> str:
    period = title_of(game, moment.removesuffix(AFTER))
    return tr("{period}, after its rules", period=period) if moment.endswith(AFTER) else period


def value_title(game: Game | Pack, field: str, value: str) -> str:
    """A field's tags may be identifiers too."""
    if game.spec.fields[field].kind != "tags":
        return value
    return " ".join(game.state_words.get((each, True), each) for each in value.split())


def field_title(game: Game | Pack, name: str) -> str:
    """A field of a card's second form or face, such as `変形_text`, is named after that form."""
    form, field = split_field(game.spec, name)
    own = {
        "id": tr("Card number"),
        "name": tr("Name"),
        "type": tr("Type"),
        "text": tr("Card text"),
        PLAYS_AS: tr("Plays as"),
    }
    return f"{form} {own.get(field) or title_of(game, field)}".strip()


def split_field(spec: Spec, name: str) -> tuple[str, str]:
    """The form that a field belongs to, if any, and the field that it stands in for there."""
    form, _, field = name.partition("_")
    return (form, field) if field in ("name", "text", *spec.fields) else ("", name)
