"""What a keyword means, for people to read."""

from __future__ import annotations

from cardlang.compiler.cards import Compiler
from cardlang.compiler.clauses import translation
from cardlang.packs.pack import Pack

from .titles import title_of


def explained(name: str, pack: Pack) -> list[tuple[str, str]]:
    """The head and the body of each of its clauses, in the game's language."""
    clauses = [each for each in pack.clauses if each.keyword and each.keyword.name == name]
    if any(each.language for each in clauses):
        lines = translation(Compiler(pack).outline.keywords.get(name) or (), pack)
        return [(title_of(pack, name), line) for line in lines]
    parts = ((each.cell.value, each.body.start) for each in clauses)
    return [(line[:start].rstrip(":： "), line[start:].strip()) for line, start in parts]
