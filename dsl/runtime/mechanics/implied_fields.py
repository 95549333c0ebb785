"""Values that a card list has no column for, but writes inside other fields."""

from __future__ import annotations

import re

from ..core.abilities import Keyword
from ..core.game import Game
from ..core.mechanic import Mechanic
from ..core.printed import Printed, fold


class ImpliedFields(Mechanic):
    class Settings(Mechanic.Settings):
        names: dict[str, str] = {}
        """For a field, a pattern that finds further names of the card in it."""
        tags: dict[str, dict[str, str]] = {}
        """For a field of tags, patterns that find its tags in other fields."""
        columns: dict[str, dict[str, str]] = {}
        """For a card type, number fields whose column holds another field's value."""
        keywords: dict[str, str] = {}
        """For a number field, a keyword that every card with that field has and keeps."""

    def complete(self, game: Game, printed: Printed) -> None:
        view = printed.view
        view.names += tuple(map(game.plain_name, _find(printed, self.settings.names)))
        for field, patterns in self.settings.tags.items():
            if found := _find(printed, patterns):
                view.tags[field] = view.tags.get(field, frozenset()).union(found)
        for column, field in self.settings.columns.get(printed.type, {}).items():
            if column in view.numbers:
                view.numbers[field] = view.numbers.pop(column)
                printed.fields[field] = printed.fields.pop(column)
        for field, name in self.settings.keywords.items():
            if field in view.numbers and name in game.keywords:
                keyword = Keyword(name, protected=True, kept=True)
                game.write(view, [keyword])
                lines = (*printed.lines.get("text", ()), keyword)
                printed.lines = {**printed.lines, "text": lines}


def _find(printed: Printed, patterns: dict[str, str]) -> list[str]:
    return [
        found
        for field, pattern in patterns.items()
        for found in re.findall(pattern, fold(printed.fields.get(field, "")))
    ]
