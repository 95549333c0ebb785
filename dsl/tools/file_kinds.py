"""Tells cardlang's files from other tools', going by their text so that a broken one is known."""

from __future__ import annotations

import os
import re
from difflib import get_close_matches
from pathlib import Path

from cardlang.diagnostics.diagnostic import InputError
from cardlang.files.documents import read_text
from cardlang.packs.pack import built_in_games

_GAME = re.compile(
    r"""(?:^["']?game["']?|"game")[ \t]*:\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^\n#]*))""", re.M | re.I
)
_PACK_KEY = re.compile(r"""(?:^|[{,]\s*)["']?(format|extends|zones|roles|types)["']?\s*:""", re.M)


def text_of(path: Path) -> str:
    """Empty if the file is not text."""
    try:
        return read_text(path) if os.path.isfile(path) else ""
    except InputError:
        return ""


def is_pack(folder: Path) -> bool:
    """Other games have a `game.yaml` too. Ours has two of a pack's keys, or one and clauses."""
    keys = set(_PACK_KEY.findall(text_of(folder / "game.yaml")))
    return len(keys) > 1 or bool(keys and any(folder.glob("*.rules")))


def names_a_game(text: str, path: Path) -> bool:
    """Whether a file's `game:` is one of ours, or a slip for one: a typo, or a moved pack."""
    found = _GAME.search(text)
    game = "".join(found.groups("")).strip() if found else ""
    if not game:
        return False
    folder = path.parent / game
    is_lost = game.startswith(("./", "../")) and not os.path.exists(folder)
    is_built_in = get_close_matches(game.lower(), list(built_in_games()), cutoff=0.85)
    return is_lost or bool(is_built_in) or is_pack(folder)
