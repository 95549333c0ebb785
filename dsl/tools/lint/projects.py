"""Which files belong together, and which of a commit's files are cardlang's at all."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardlang.compiler.loader import Loader, distinct, enclosing_pack
from cardlang.diagnostics.diagnostic import InputError
from cardlang.files.paths import relative
from cardlang.files.sets import is_deck, read_set
from cardlang.files.settings import find_config
from cardlang.packs.pack import Pack

from ..file_kinds import is_pack, names_a_game, text_of

_TREES = (".yaml", ".yml", ".json")
_TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
_CARDS_KEY = re.compile(r"""^["']?cards["']?\s*:|"cards"\s*:\s*\[""", re.M | re.I)


def card_files(paths: Iterable[Path]) -> list[Path]:
    """Not a spreadsheet's lock file, nor scenarios."""
    from ..scenarios.discovery import is_for_scenarios

    return sorted(
        each
        for each in paths
        if each.suffix.lower() in _TREES + _TABLES and each.is_file() and each.name[0] not in ".~"
        if not (each.suffix.lower() in (".yaml", ".yml") and is_for_scenarios(each))
    )


def home(path: Path) -> Path:
    """The folder of a file's project."""
    folder = _folder(path)
    return folder.parent if folder.name in ("sets", "decks", "words") else folder


def is_pack_source(path: Path) -> bool:
    if _folder(path).name == "words":
        return path.suffix == ".yaml" and is_pack(home(path))
    is_named = path.name in ("game.yaml", "style.yaml") or path.suffix == ".rules"
    return is_named and is_pack(path.parent)


def is_set(path: Path, loader: Loader) -> bool:
    """Where a project keeps its sets, any file. Elsewhere, it has to look like a set."""
    if not card_files([path]):
        return False
    has_game = _has_game(path, loader)
    is_filed = _folder(path).name == "sets" or path.name in ("cards.csv", "cards.xlsx")
    if has_game and is_filed and path.suffix.lower() != ".txt":
        return True
    if path.suffix.lower() in _TREES:
        text = text_of(path)
        return bool(_CARDS_KEY.search(text)) and (has_game or names_a_game(text, path))
    return (has_game or is_filed) and _is_table_of_cards(path, loader)


def is_deck_list(path: Path, loader: Loader) -> bool:
    """A text file with a game, if it is filed or named as a deck, or most of it names cards."""
    from cardlang.compiler.decks import Table

    if path.suffix.lower() != ".txt" or not card_files([path]):
        return False
    with suppress(InputError):
        if not is_deck(path, loader.config(path).columns):
            return False
        if "deck" in (_folder(path).name.removesuffix("s"), path.stem.lower()):
            return _has_game(path, loader) or bool(_sets_near(path, loader))
        pack = game_of_deck(path, loader)
        deck = Table(loader, pack, [path], sets_for(path, pack, loader)).decks[0]
        return 2 * len(deck.entries) > len(deck.listed.entries) + len(deck.listed.diagnostics)
    return False


def game_of_deck(deck: Path, loader: Loader) -> Pack:
    """The game that applies in its folder, else that of the sets in its project."""
    if not _has_game(deck, loader):
        for path in _sets_near(deck, loader):
            with suppress(InputError):
                return loader.pack(path)
    return loader.pack_for_folder(deck)


def sets_for(deck: Path, pack: Pack, loader: Loader) -> list[Path]:
    """The sets in a deck's project that are for its game, and can be read."""
    usable = []
    for path in _sets_near(deck, loader):
        with suppress(InputError):
            if loader.pack(path).folders[0].samefile(pack.folders[0]):
                loader.read(path, pack)
                usable.append(path)
    return usable


def _sets_near(deck: Path, loader: Loader) -> list[Path]:
    settings = find_config(deck, loader.config_file)[1]
    folders = [home(deck), *([settings.parent] if settings else [])]
    found = [
        each
        for folder in map(relative, folders)
        for pattern in ("*", "sets/*")
        for each in sorted(folder.glob(pattern))
    ]
    return [each for each in distinct(found) if is_set(each, loader)]


def _folder(path: Path) -> Path:
    return Path(os.path.abspath(path)).parent


def _has_game(path: Path, loader: Loader) -> bool:
    """Whether one applies to a file that names none."""
    pack = enclosing_pack(path)
    return bool(loader.game or loader.config(path).game or (pack and is_pack(pack)))


def _is_table_of_cards(path: Path, loader: Loader) -> bool:
    config = loader.config(path)
    try:
        cards = read_set(path, sheet=loader.sheet or config.sheet, columns=config.columns).cards
    except InputError:
        return False
    return {"type", "text"} <= {name for card in cards for name in card.cells}
