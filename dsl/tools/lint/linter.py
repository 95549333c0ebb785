"""Lints whatever it is given: sets, decks and packs."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from cardlang.compiler.cards import Compiler
from cardlang.compiler.gc_tuning import collecting_seldom
from cardlang.compiler.loader import Loader, distinct, enclosing_pack
from cardlang.compiler.workers import ALONE, Workers
from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files.paths import relative
from cardlang.files.sets import is_deck
from cardlang.files.settings import find_config
from cardlang.packs.pack import Pack, built_in_games, load_pack

from . import projects
from .file_edits import SetFile
from .findings import Problem
from .language import Knowledge
from .packs import pack_problems
from .parser_cache import remembering
from .problems import findings, prepare, problems
from .registry import Selection
from .subjects import Cards

MAX_PASSES = 10
"""One fix can bring another typo to light."""


@dataclass
class Linter:
    loader: Loader
    select: Sequence[str] = ()
    """In place of the settings' selection."""
    ignore: Sequence[str] = ()
    """Besides what the settings ignore."""
    fixing: bool = False
    """Make the safe fixes in `files`, and report what is left. Saving is the caller's."""
    deck_sets: Sequence[Path] = ()
    workers: Workers = ALONE

    problems: list[Problem] = field(default_factory=list, init=False)
    unusable: list[InputError] = field(default_factory=list, init=False)
    """Each file that could not be read at all. These are among the problems too."""
    files: list[SetFile] = field(default_factory=list, init=False)
    fixed: int = field(default=0, init=False)

    @collecting_seldom()
    def run(self, paths: Sequence[Path]) -> None:
        Selection(self.select, self.ignore).check("<command line>")
        sets: dict[int, tuple[Pack, list[Path]]] = {}
        decks: list[tuple[Path, Pack | None]] = []
        for path, owner in self._expand(distinct(paths)):
            with self._surviving():
                if is_deck(path, self.loader.config(path).columns):
                    decks.append((path, owner))
                else:
                    pack = owner or self.loader.pack(path)
                    sets.setdefault(id(pack), (pack, []))[1].append(path)
        earlier = len(self.files)
        for pack, own in sets.values():
            with self._surviving():
                self._lint_sets(pack, distinct(own))
        given = [*self.deck_sets, *(file.path for file in self.files[earlier:])]
        for path, owner in decks:
            with self._surviving():
                pack = owner or self._game_of_deck(path, given)
                self._lint_deck(path, pack, [*self.deck_sets, *sets.get(id(pack), (0, []))[1]])
        self._tidy()

    def run_changed(self, paths: Sequence[Path]) -> None:
        """Any files, such as a commit's. Ours are linted, each project's apart from the others'."""
        Selection(self.select, self.ignore).check("<command line>")
        homes: dict[Path, list[Path]] = {}
        for path in distinct(paths):
            with self._surviving():
                if (
                    not os.path.isfile(path)
                    or projects.is_pack_source(path)
                    or projects.is_set(path, self.loader)
                    or projects.is_deck_list(path, self.loader)
                ):
                    homes.setdefault(projects.home(path), []).append(path)
        for own in homes.values():
            self.run(own)
        self._tidy()

    def _game_of_deck(self, path: Path, sets: Sequence[Path]) -> Pack:
        return self.loader.pack(sets[0]) if sets else projects.game_of_deck(path, self.loader)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """One file that cannot be read hides nothing about the others."""
        try:
            yield
        except InputError as error:
            self.unusable.append(error)
            self.problems.append(Problem(error.diagnostic))

    def _selection(self, path: Path) -> Selection:
        config, origin = find_config(path, self.loader.config_file)
        Selection(config.lint.select, config.lint.ignore).check(str(origin))
        ignored = [name for name in config.lint.ignore if name not in self.select]
        return Selection(self.select or config.lint.select, [*ignored, *self.ignore])

    def _report(self, diagnostics: Iterable[Diagnostic], path: Path) -> None:
        selection = self._selection(path)
        self.problems += [Problem(each) for each in diagnostics if selection.has(each.code)]

    def _expand(self, paths: Sequence[Path]) -> Iterator[tuple[Path, Pack | None]]:
        """The sets and decks that paths stand for, each with its pack if it came with one."""
        for path in paths:
            if not os.path.exists(path) and str(path) in built_in_games():
                path = built_in_games()[str(path)]
            if os.path.isfile(path / "game.yaml"):
                if pack := self._lint_pack(path):
                    own = (path.glob(pattern) for pattern in ("sets/*", "decks/*"))
                    yield from (
                        (each, pack) for found in own for each in projects.card_files(found)
                    )
            elif os.path.isdir(path):
                inner = sorted(each for each in path.iterdir() if each.name[0] != ".")
                found = [each for each in inner if os.path.isfile(each / "game.yaml")]
                found += projects.card_files(inner)
                yield from self._expand(found)
                if not found:
                    with self._surviving():
                        message = tr("this folder holds no set, deck or pack")
                        raise InputError(Diagnostic("not-a-set", message, Location(str(path))))
            elif os.path.isfile(path) and _is_part_of_pack(path):
                self._lint_pack(relative(enclosing_pack(path) or path.parent))
            else:
                yield path, None

    def _lint_pack(self, folder: Path) -> Pack | None:
        with self._surviving():
            pack = load_pack(os.path.join(folder, ""), None, self.loader.plugins)
            self.problems += pack_problems(pack, self._selection(folder / "game.yaml"))
            return pack
        return None

    def _lint_sets(self, pack: Pack, paths: Sequence[Path]) -> None:
        """Sets of one game are proofread together, with the settings of the first."""
        pack = remembering(pack)
        compiler, known, files = Compiler(pack), Knowledge(pack), []
        selection, meant = self._selection(paths[0]), self.loader.config(paths[0]).lint.words
        for path in paths:
            with self._surviving():
                files.append(SetFile(path, partial(self.loader.read, path, pack)))
        self.files += files
        cards = Cards(known, [card for file in files for card in file.cards.cards], meant)
        for _ in range(MAX_PASSES if self.fixing else 0):
            prepare(cards, compiler, self.workers)
            if not self._fix(cards, files, selection):
                break
            cards = Cards(known, [card for file in files for card in file.cards.cards], meant)
        self._report(compiler.diagnostics, paths[0])
        self._report((each for file in files for each in file.cards.diagnostics), paths[0])
        frozen = {file.cards.file for file in files if self.fixing or not file.is_editable}
        self.problems += [
            replace(each, safe=False) if each.diagnostic.location.file in frozen else each
            for each in problems(cards, compiler, selection, self.workers)
        ]

    def _fix(self, cards: Cards, files: Sequence[SetFile], selection: Selection) -> int:
        found = findings(cards, selection)
        made = sum(
            file.apply(
                [
                    (card.cells[each.field], each.edit)
                    for card in file.cards.cards
                    for _, each in found[id(card)]
                    if each.safe and each.edit
                ]
            )
            for file in files
        )
        self.fixed += made
        return made

    def _lint_deck(self, path: Path, pack: Pack, sets: Sequence[Path]) -> None:
        from cardlang.compiler.decks import Table

        if not self.deck_sets:
            sets = distinct([*sets, *projects.sets_for(path, pack, self.loader)])
        table = Table(self.loader, pack, [path], sets)
        deck = table.decks[0]
        own = (each for each in deck.faults if each.location.file == deck.listed.file)
        self._report([*own, *table.broken_rules(deck)], path)

    def _tidy(self) -> None:
        """Each problem once, in the order of its file and its place there."""
        unique = {each.diagnostic: each for each in self.problems}
        files = list(dict.fromkeys(each.location.file for each in unique))
        self.problems = sorted(
            unique.values(),
            key=lambda each: (
                files.index((at := each.diagnostic.location).file),
                at.line,
                at.column,
            ),
        )


def _is_part_of_pack(path: Path) -> bool:
    is_words = path.parent.name == "words" and enclosing_pack(path) is not None
    return is_words or path.name in ("game.yaml", "style.yaml") or path.suffix == ".rules"
