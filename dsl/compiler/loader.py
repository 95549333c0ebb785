"""Opens set files with the game and the settings that apply to each."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files.documents import read_bytes
from cardlang.files.headers import Headers
from cardlang.files.sets import declared_game, parse_set, read_set
from cardlang.files.settings import Config, find_config
from cardlang.files.source import CardSet
from cardlang.packs.pack import Pack, built_in_games, load_pack


@dataclass
class Loader:
    """Holds what the caller chose, which overrides what files say. Loads each pack once."""

    game: Pack | str | None = None
    sheet: str | Sequence[str] | None = None
    config_file: Path | None = None
    plugins: Sequence[str] = ()
    """Files and installed plug-ins, besides those that a pack names."""
    _packs: dict[tuple[str, Path | None], Pack] = field(default_factory=dict, init=False)

    def config(self, path: Path) -> Config:
        return find_config(path, self.config_file)[0]

    def pack(self, path: Path, text: str | None = None) -> Pack:
        """The caller's game, else the file's, the settings', or that of the pack that it is in."""
        if self.game:
            return self._pack(self.game, None)
        if declared := declared_game(path) if text is None else parse_set(text, str(path)).game:
            return self._declared(declared, path)
        if text is None and not os.path.exists(path):
            read_bytes(path)  # A missing file matters more than its missing game.
        return self.pack_for_folder(path)

    def pack_for_folder(self, path: Path) -> Pack:
        """The game that applies at a place, whatever a file there may say."""
        if self.game:
            return self._pack(self.game, None)
        config, config_path = find_config(path, self.config_file)
        if config.game and config_path:
            return self._pack(config.game, config_path.parent)
        if folder := enclosing_pack(path):
            return self._pack(str(folder), None)
        message = tr("the game is not named")
        hint = tr(
            "pass --game with a pack's folder, or one of {games}", games=", ".join(built_in_games())
        )
        raise InputError(Diagnostic("unknown-game", message, Location(str(path)), hint=hint))

    def _declared(self, game: str, path: Path) -> Pack:
        """A set inside a pack's folder may call that pack by its name."""
        folder = enclosing_pack(path)
        if folder and game not in built_in_games() and folder.name == game:
            return self._pack(str(folder), None)
        return self._pack(game, path.parent)

    def _pack(self, game: Pack | str, beside: Path | None) -> Pack:
        if isinstance(game, Pack):
            return self._pack(os.path.join(game.folders[0], ""), None) if self.plugins else game
        if (game, beside) not in self._packs:
            pack = load_pack(game, beside, self.plugins)
            same = (p for p in self._packs.values() if p.folders[0].samefile(pack.folders[0]))
            self._packs[game, beside] = next(same, pack)
        return self._packs[game, beside]

    def read(self, path: Path, pack: Pack, text: str | None = None) -> CardSet:
        """The set in a file, or in `text` as if the file held that."""
        config, config_path = find_config(path, self.config_file)
        known = Headers(pack.headers)
        for column, name in config.columns.items():
            if known.field(name) is None:
                message = tr("{column} is mapped to {name}, not a field", column=column, name=name)
                hint = tr("the fields are {fields}", fields=", ".join(sorted(known.fields)))
                location = Location(str(config_path))
                raise InputError(Diagnostic("config", message, location, hint=hint))
        if text is None:
            sheet, language = self.sheet or config.sheet, pack.spec.language
            cards = read_set(
                path, pack.headers, sheet=sheet, columns=config.columns, language=language
            )
        else:
            cards = parse_set(text, str(path), pack.headers, columns=config.columns)
        if not cards.cards and not any(each.severity == "error" for each in cards.diagnostics):
            message = tr("this set has no cards")
            cards.diagnostics.append(Diagnostic("empty-set", message, Location(str(path))))
        return cards

    def read_all(self, paths: Sequence[Path]) -> tuple[Pack, list[CardSet]]:
        """Sets that belong together, and so must be for one game."""
        pack = self.pack(paths[0])
        for path in paths[1:]:
            if (other := self.pack(path)) is not pack:
                message = tr(
                    "this set is for {other}, and {first} for {game}",
                    other=other.name,
                    first=paths[0],
                    game=pack.name,
                )
                hint = tr("take each game's sets separately, or pass --game")
                raise InputError(Diagnostic("mixed-games", message, Location(str(path)), hint=hint))
        return pack, [self.read(path, pack) for path in distinct(paths)]


def enclosing_pack(path: Path) -> Path | None:
    """The pack whose `sets/` or `decks/` folder, or own folder, holds a file."""
    folders = Path(os.path.abspath(path)).parents[:2]
    return next((each for each in folders if os.path.isfile(each / "game.yaml")), None)


def distinct(paths: Sequence[Path]) -> list[Path]:
    """Each file once, under the name that it was first given."""
    named: dict[str, Path] = {}
    for path in paths:
        named.setdefault(os.path.realpath(path), path)
    return list(named.values())
