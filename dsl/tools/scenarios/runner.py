"""Runs a scenario file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Diagnostic, InputError
from cardlang.diagnostics.messages import tr
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.trees import Tree, TreeMap, location_of, plain
from cardlang.packs.pack import load_pack
from cardlang.runtime.core.concept import listed
from cardlang.runtime.core.registry import PluginError

from .board import known_keys, mapping, set_up
from .checks import check
from .decks import check_deck_scenario
from .failures import Comparison, Failed, Refused, Uncompiled
from .library import Library
from .steps import Step, run_step
from .story import Story


@dataclass(frozen=True)
class Outcome:
    file: str
    name: str
    status: Literal["passed", "failed", "uncompiled"]
    message: str = ""
    comparisons: tuple[Comparison, ...] = ()
    """Every value of the check that failed."""
    events: tuple[str, ...] = ()
    """The log, as lines of text. One that passed has it only if it was run as `verbose`."""


@dataclass
class ScenarioFile:
    path: Path
    library: Library
    scenarios: list[TreeMap]

    def run(self, scenario: TreeMap, verbose: bool = False) -> Outcome:
        name, story = name_of(scenario), Story()
        try:
            _play(scenario, self.library, story)
        except Failed as failure:
            status: Any = "uncompiled" if isinstance(failure, Uncompiled) else "failed"
            events = tuple(story.lines(refused=isinstance(failure, Refused), whole=verbose))
            return Outcome(str(self.path), name, status, str(failure), failure.comparisons, events)
        except PluginError as error:
            return Outcome(str(self.path), name, "failed", str(error))
        events = tuple(story.lines(refused=False, whole=True)) if verbose else ()
        return Outcome(str(self.path), name, "passed", events=events)


def name_of(scenario: TreeMap) -> str:
    return str(plain(scenario["name"])) if "name" in scenario else f"line {scenario.location.line}"


def open_file(path: Path, game: str | None = None, plugins: Sequence[str] = ()) -> ScenarioFile:
    tree = load_yaml(path)

    def refuse(message: str, hint: str | None = None) -> InputError:
        return InputError(Diagnostic("scenario-file", message, location_of(tree), hint=hint))

    scenarios = tree.get("scenarios") if isinstance(tree, TreeMap) else None
    if not isinstance(tree, TreeMap) or not isinstance(scenarios, list):
        is_set = isinstance(tree, TreeMap) and "cards" in tree
        hint = tr("this file is a set: check it with cardlang lint") if is_set else None
        raise refuse(tr("a scenario file has a list called scenarios"), hint)
    for key in tree.keys() - {"game", "include", "defs", "scenarios"}:
        raise refuse(tr("{what} has no key {key}", what=tr("a scenario file"), key=key))
    entries = [each for each in scenarios if isinstance(each, TreeMap)]
    if len(entries) < len(scenarios):
        raise refuse(tr("{what} must be a mapping", what=tr("a scenario")))
    if game is None and "game" not in tree:
        raise refuse(tr("the file names no game: add game: or pass --game"))
    pack = load_pack(game or str(plain(tree["game"])), None if game else path.parent, plugins)
    includes = (
        [path.parent / str(each) for each in listed(plain(tree["include"]))]
        if "include" in tree
        else []
    )
    return ScenarioFile(path, Library(Compiler(pack), includes), entries)


def run_file(path: Path, game: str | None = None) -> Iterator[Outcome]:
    opened = open_file(path, game)
    return map(opened.run, opened.scenarios)


def _play(scenario: dict[str, Tree], library: Library, story: Story) -> None:
    if "deck" in scenario:
        check_deck_scenario(scenario, library)
        return
    known_keys(scenario, ("name", "covers", "given", "when", "then"), tr("a scenario"))
    board = story.board = set_up(mapping(scenario.get("given"), "given"), library)
    steps = plain(scenario["when"]) if "when" in scenario else []
    if not isinstance(steps, list):
        raise Failed(tr("when must be a list of steps"))
    if not steps and not scenario.get("then"):
        raise Failed(tr("the scenario checks nothing"))
    if not steps or "advance" not in mapping(steps[0], tr("a step")):
        Step(board, {}).answer_questions()
    for number, step in enumerate(steps, 1):
        story.begin(step)
        try:
            run_step(board, mapping(step, tr("a step")))
        except Failed as failure:
            message = tr("step {number}: {reason}", number=number, reason=failure)
            kind = Refused if isinstance(failure, Refused) else Failed
            raise kind(message, failure.comparisons) from None
    check(board, mapping(plain(scenario["then"]) if "then" in scenario else None, "then"))
