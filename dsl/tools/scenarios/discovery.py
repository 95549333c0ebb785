"""Finds scenario files in folders, and runs them so that no scenario can stop the rest."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr
from cardlang.files.documents import read_text
from cardlang.files.trees import plain

from .runner import Outcome, open_file

_SCENARIOS_KEY = re.compile(r"""(?:^|[{,]\s*)["']?scenarios["']?\s*:""", re.M)


def scenario_files(path: Path) -> list[Path]:
    """The file itself. In a folder, the YAML files that are for scenarios, at any depth."""
    if not os.path.isdir(path):
        return [path]
    files = (each for each in path.rglob("*") if each.suffix.lower() in (".yaml", ".yml"))
    visible = (f for f in files if not any(p.startswith(".") for p in f.relative_to(path).parts))
    return sorted(each for each in visible if each.is_file() and is_for_scenarios(each))


def is_for_scenarios(path: Path) -> bool:
    """Judged by the text, so that a broken file is reported and not passed over."""
    try:
        text = read_text(path)
    except InputError:
        return True
    is_set = re.search(r"^cards\s*:", text, re.M)
    return bool(_SCENARIOS_KEY.search(text)) or (path.parent.name == "scenarios" and not is_set)


def run_scenarios(
    path: Path,
    game: str | None = None,
    match: str = "",
    verbose: bool = False,
    plugins: Sequence[str] = (),
) -> Iterator[Outcome]:
    opened = open_file(path, game, plugins)
    for scenario in opened.scenarios:
        name = str(plain(scenario["name"])) if "name" in scenario else ""
        if match not in name:
            continue
        try:
            yield opened.run(scenario, verbose)
        except InputError:
            raise
        except Exception as error:
            if os.environ.get("CARDLANG_TRACEBACK"):
                raise
            message = tr("the scenario could not be run: {error}", error=repr(error))
            yield Outcome(str(path), name, "failed", message)
