"""Collects scenario files under pytest: each scenario is a test.

pytest loads this wherever cardlang is installed, so the compiler is imported only once a scenario
file has been found.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr

if TYPE_CHECKING:
    from cardlang.files.trees import TreeMap

    from .runner import ScenarioFile

_SCENARIOS_KEY = re.compile(r"""^["']?scenarios["']?[ \t]*:""", re.M)
_KEY_OF_A_SCENARIO = re.compile(r"""\b(given|when|then|deck)["']?[ \t]*:""")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("cardlang").addoption(
        "--cardlang-game", metavar="GAME", help=tr("A built-in game's name, or a pack's folder.")
    )
    parser.getgroup("cardlang").addoption(
        "--cardlang-plugin",
        metavar="FILE",
        action="append",
        default=[],
        help=tr("Run this plug-in: a Python file, or an installed one's name. May be repeated."),
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Scenarios | None:
    """Other tools have YAML files of games and scenarios too. Ours name a game that we have."""
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    from cardlang.files.documents import read_text

    try:
        text = read_text(file_path)
    except InputError:
        return None
    if not (_SCENARIOS_KEY.search(text) and _KEY_OF_A_SCENARIO.search(text)):
        return None
    from ..file_kinds import names_a_game

    if parent.config.getoption("cardlang_game") or names_a_game(text, file_path):
        return Scenarios.from_parent(parent, path=file_path)
    return None


class Scenarios(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from .runner import name_of, open_file

        option = self.config.getoption
        try:
            opened = open_file(self.path, option("cardlang_game"), option("cardlang_plugin"))
        except InputError as error:
            yield Unusable.from_parent(self, name=self.path.name, error=error)
            return
        for scenario in opened.scenarios:
            yield Scenario.from_parent(self, name=name_of(scenario), opened=opened, tree=scenario)


class Unusable(pytest.Item):
    """A faulty file fails as one test, since an error in collection stops the whole run."""

    def __init__(self, *, error: InputError, **node: Any) -> None:
        super().__init__(**node)
        self._error = error
        self.funcargs: dict[str, object] = {}

    def runtest(self) -> None:
        pytest.fail(_rendered(self._error), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class Scenario(pytest.Item):
    def __init__(self, *, opened: ScenarioFile, tree: TreeMap, **node: Any) -> None:
        super().__init__(**node)
        self._opened = opened
        self._tree = tree
        self.funcargs: dict[str, object] = {}
        """Some plugins take every test for a function, and fail without this."""

    def runtest(self) -> None:
        from cardlang.diagnostics.rendering import printable

        from .report import report

        try:
            outcome = self._opened.run(self._tree)
        except InputError as error:
            raise pytest.fail.Exception(_rendered(error), pytrace=False) from None
        if outcome.status != "passed":
            pytest.fail("\n".join(map(printable, report(outcome))), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._tree.location.line - 1, self.name


def _rendered(error: InputError) -> str:
    from cardlang.diagnostics.rendering import render

    return render(error.diagnostic)
