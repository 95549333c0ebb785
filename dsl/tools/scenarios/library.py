"""The cards that a scenario file can use. Each is compiled when first needed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cardlang.compiler.cards import CompiledCard, Compiler, add_cards, compile_card
from cardlang.compiler.companions import called_for, creations
from cardlang.diagnostics.diagnostic import Location
from cardlang.diagnostics.messages import tr
from cardlang.diagnostics.shapes import with_nearest
from cardlang.files.sets import read_set
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.needs import require_playable
from cardlang.runtime.core.printed import Printed

from .failures import Failed, Uncompiled


class Library:
    def __init__(self, compiler: Compiler, includes: Sequence[Path]) -> None:
        require_playable(compiler.pack)
        self.compiler = compiler
        self.game = compiler.load()
        pack = compiler.pack
        own = [path for folder in pack.folders for path in sorted(folder.glob("sets/*.yaml"))]
        self._paths = [*includes, *own]
        self._sets: dict[Path, list[SourceCard]] = {}
        self._printed: dict[object, Printed] = {}
        self._pool = list(includes) or own
        """The sets that a random pick from all cards is among."""
        self._tried: set[str] = set()
        self._add_unlisted(called_for(self._each(self._paths), self.game))

    def _each(self, paths: Iterable[Path]) -> Iterator[SourceCard]:
        return (card for path in paths for card in self._cards(path))

    def _add_unlisted(self, cards: Iterable[SourceCard]) -> None:
        """One that does not compile is left out. An earlier set's id hides a later one's."""
        for card in cards:
            if card.id not in self._tried:
                self._tried.add(card.id)
                with suppress(Uncompiled):
                    self._compile(card, card.id)

    def _add_creations(self, card: CompiledCard) -> None:
        made = creations(card, self.game)
        self._add_unlisted(made.among(self._each(self._paths), self.game))
        cards = self.game.cards.values() if made.named or made.described else ()
        there = {self.game.plain_name(key) for each in cards for key in (each.id, each.name)}
        for name in made.lacking(self._each(self._paths), self.game, there):
            message = tr("{card}, which it creates, is missing or does not compile", card=name)
            raise Uncompiled(f"{card.source.get('name')}: {message}")
        if made.anything:
            pool, self._pool = self._pool, []
            self._add_unlisted(self._each(pool))

    def _cards(self, path: Path) -> list[SourceCard]:
        if path not in self._sets:
            pack = self.compiler.pack
            self._sets[path] = read_set(path, pack.headers, language=pack.spec.language).cards
        return self._sets[path]

    def find(self, wanted: str) -> Printed:
        """By id, else by name."""
        for field in ("id", "name"):
            for card in (card for path in self._paths for card in self._cards(path)):
                if card.get(field) == wanted:
                    return self._compile(card, card.id)
        cards = (card for path in self._paths for card in self._cards(path))
        names = (card.get(field) for card in cards for field in ("id", "name"))
        message = tr("no card has the id or name {card}", card=wanted)
        raise Failed(with_nearest(message, wanted, names))

    def written(self, cells: dict[str, Cell], location: Location) -> Printed:
        """A card whose fields stand in the scenario."""
        if not cells:
            return self.game.blank
        key = tuple((name, cell.value) for name, cell in cells.items())
        own_id = {"id": Cell(f"scenario-{len(self._printed)}")}
        return self._compile(SourceCard(own_id | cells, location), key)

    def _compile(self, source: SourceCard, key: object) -> Printed:
        if key not in self._printed:
            card = compile_card(self.compiler, source)
            if not card.compiled:
                first = card.diagnostics[0]
                name = source.get("name") or source.id
                raise Uncompiled(
                    f"{name}: {first.message} ({first.location.file}:{first.location.line})"
                )
            add_cards(self.game, [card])
            self._printed[key] = self.game.cards[source.id]
            try:
                self._add_creations(card)
            except Uncompiled:
                del self._printed[key], self.game.cards[source.id]
                raise
        return self._printed[key]
