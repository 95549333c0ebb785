"""`cardlang test`."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr

from ._options import Format, GameName, OutputFormat, Plugins
from ._output import FAULTY, FINE, UNUSABLE, complain, print_json, say, show

SUMMARY = tr("Run scenarios: set up a position, act, and check what follows.")


def command(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help=tr("Scenario files, or their folders."))
    ],
    game: GameName = None,
    output_format: OutputFormat = Format.text,
    match: Annotated[
        str,
        typer.Option("--match", "-k", metavar="WORD", help=tr("Only scenarios named with this.")),
    ] = "",
    verbose: Annotated[
        bool,
        typer.Option(
            "--verbose", "-v", help=tr("Show the whole log of each scenario, also if it passes.")
        ),
    ] = False,
    plugins: Plugins = None,
) -> int:
    from cardlang.compiler.loader import distinct

    from ..scenarios import Outcome
    from ..scenarios.discovery import run_scenarios, scenario_files
    from ..scenarios.report import report

    labels = {"passed": tr("passed"), "failed": tr("FAILED"), "uncompiled": tr("UNCOMPILED")}
    outcomes: list[Outcome] = []
    status = FINE
    for path in distinct([file for each in paths for file in scenario_files(each)]):
        try:
            for outcome in run_scenarios(path, game, match, verbose, plugins or ()):
                outcomes.append(outcome)
                if output_format is Format.text and (verbose or outcome.status != "passed"):
                    say(f"{labels[outcome.status]} {outcome.file}: {outcome.name}")
                    for line in report(outcome):
                        say(f"    {line}".rstrip())
        except InputError as error:
            show([error.diagnostic])
            status = UNUSABLE
    counts = Counter[str](outcome.status for outcome in outcomes)
    if output_format is Format.json:
        print_json({"scenarios": [asdict(outcome) for outcome in outcomes]})
    elif outcomes:
        say(
            tr(
                "{passed} passed, {failed} failed, {uncompiled} uncompiled",
                **{name: counts[name] for name in labels},
            )
        )
    if not outcomes and status == FINE:
        complain(tr("error: no scenarios were found"))
        return UNUSABLE
    return status or (FINE if counts["passed"] == len(outcomes) else FAULTY)
