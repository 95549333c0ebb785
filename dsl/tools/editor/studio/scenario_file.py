"""Adds a scenario to the studio's scenario file, once it is known to pass."""

from __future__ import annotations

from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr
from cardlang.files.documents import Document, decode, read_bytes
from cardlang.files.formats.yaml_files import parse_yaml
from cardlang.files.paths import relative
from cardlang.files.trees import TreeList, TreeMap, plain
from cardlang.files.writing import write_atomic
from cardlang.packs.pack import built_in_games
from cardlang.runtime.core.concept import listed

from ...lint.findings import Edit
from ...scenarios.library import Library
from ...scenarios.runner import ScenarioFile
from . import Refusal
from .save import spliced


def record(scenario: dict[str, Any], path: Path, cards: Path, library: Library) -> None:
    """`cards` is the set, which the file includes."""
    entry = _dump([scenario])
    tree = parse_yaml(entry)
    assert isinstance(tree, TreeList) and isinstance(tree[0], TreeMap)
    outcome = ScenarioFile(path, library, []).run(tree[0])
    if outcome.status != "passed":
        raise Refusal(tr("A scenario cannot repeat these choices: {why}", why=outcome.message))
    if path.exists():
        data = read_bytes(path)
        document = decode(data, str(path))
        write_atomic(path, spliced(data, document, [_extension(document, entry, cards)]))
    else:
        pack = library.compiler.pack
        is_built_in = built_in_games().get(pack.name) == pack.folders[0]
        game = pack.name if is_built_in else _relative(pack.folders[0], path) + "/"
        heading = _dump({"game": game, "include": [_relative(cards, path)]})
        write_atomic(path, f"{heading}scenarios:\n{indent(entry, '  ')}")


def _extension(document: Document, entry: str, cards: Path) -> Edit:
    tree, folder = parse_yaml(document.text, document.file), Path(document.file).parent
    if isinstance(tree, TreeMap) and isinstance(earlier := tree.get("scenarios"), TreeList):
        before = plain(tree)
        included = [(folder / str(each)).resolve() for each in listed(before.get("include", []))]
        added = indent(entry, " " * (earlier.location.column - 1))
        added = added.replace("\n", "\r\n") if "\r\n" in document.text else added
        added = ("" if document.text.endswith("\n") else "\n") + added
        meant = before | {"scenarios": before["scenarios"] + plain(parse_yaml(entry))}
        try:
            if cards.resolve() in included and plain(parse_yaml(document.text + added)) == meant:
                return Edit.insert(len(document.text), added)
        except InputError:
            pass
    message = tr(
        "{file} must include this set, and end with its list of scenarios.", file=document.file
    )
    raise Refusal(message)


def _relative(target: Path, file: Path) -> str:
    return relative(target, file.parent).as_posix()


def _dump(data: object) -> str:
    return yaml.safe_dump(
        data, allow_unicode=True, sort_keys=False, default_flow_style=None, width=100
    )
