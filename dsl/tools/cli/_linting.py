"""What `cardlang lint` does. It runs on every save, so a plain call does not wait for Typer."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardlang.compiler.gc_tuning import collecting_seldom
from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr

from ._output import FAULTY, FINE, UNUSABLE, complain, print_diff, print_json, say, show

if TYPE_CHECKING:
    from ..lint.findings import Problem
    from ..lint.linter import Linter


class LintFormat(StrEnum):
    text = "text"
    json = "json"
    github = "github"
    sarif = "sarif"


def plain_call(arguments: Sequence[str]) -> Callable[[], int] | None:
    """The lint of files that exist, with the commonest options. Any other call is Typer's."""
    paths: list[Path] = []
    options: dict[str, Any] = {}
    rest = iter(arguments)
    for argument in rest:
        if argument in ("--fix", "--strict", "--changed"):
            options[argument[2:]] = True
        elif argument in ("--game", "-g") and (game := next(rest, None)):
            options["game"] = game
        elif argument == "--format" and (name := next(rest, "")) in list(LintFormat):
            options["output_format"] = LintFormat(name)
        elif argument[:1].isalnum() or argument.startswith((".", os.sep)):
            paths.append(Path(argument))
        else:
            return None
    readable = paths and all("\0" not in str(each) and os.access(each, os.R_OK) for each in paths)
    return partial(lint, paths, **options) if readable else None


@collecting_seldom()
def lint(
    paths: list[Path],
    game: str | None = None,
    output_format: LintFormat = LintFormat.text,
    fix: bool = False,
    diff: bool = False,
    strict: bool = False,
    select: list[str] | None = None,
    ignore: list[str] | None = None,
    sets: list[Path] | None = None,
    sheet: list[str] | None = None,
    config: Path | None = None,
    changed: bool = False,
    plugins: list[str] | None = None,
) -> int:
    from cardlang.compiler.loader import Loader
    from cardlang.compiler.workers import Workers
    from cardlang.cores import usable_cores

    from ..lint.findings import Problem
    from ..lint.linter import Linter
    from ..progress import Bar

    loader = Loader(game, sheet, config, plugins or ())
    with closing(Bar()) as bar:
        workers = Workers(usable_cores(), bar.update)
        linter = Linter(loader, _names(select), _names(ignore), fix or diff, sets or [], workers)
        (linter.run_changed if changed else linter.run)(paths)
    for file in linter.files:
        if (fix or diff) and file.cards.cards and not file.is_editable:
            complain(tr("{file} is a workbook, and those are never rewritten.", file=file.path))
        if diff and file.changed:
            print_diff(file.diff())
        elif fix:
            try:
                file.save()
            except InputError as error:
                linter.fixed -= file.edits_made
                linter.unusable.append(error)
                linter.problems.append(Problem(error.diagnostic))
    if diff:
        show(error.diagnostic for error in linter.unusable)
        complain(_totals(linter.problems) + " " + tr("Would fix: {count}.", count=linter.fixed))
    else:
        _print(linter, output_format)
    if linter.unusable:
        return UNUSABLE
    faulty = {each.diagnostic.location.file for each in linter.problems}
    settled_by = map(Path, faulty) if changed else paths[:1]
    strict = strict or any(loader.config(each).lint.strict for each in settled_by)
    failing = any(strict or each.diagnostic.severity == "error" for each in linter.problems)
    return FAULTY if failing or (diff and linter.fixed) else FINE


def _names(given: list[str] | None) -> list[str]:
    return [name for each in given or [] for name in each.replace(",", " ").split()]


def _print(linter: Linter, output_format: LintFormat) -> None:
    from cardlang.diagnostics.rendering import printable, render

    from ..lint.report_formats import github_line, sarif

    problems = linter.problems
    if output_format is LintFormat.json:
        print_json({"diagnostics": [each.to_json() for each in problems], "fixed": linter.fixed})
    elif output_format is LintFormat.sarif:
        print_json(sarif(problems))
    elif output_format is LintFormat.github:
        for each in problems:
            print(printable(github_line(each)))
    else:
        for each in problems:
            print(render(each.diagnostic, safety=tr("safe") if each.safe else tr("by hand")) + "\n")
        notes = [_totals(problems)]
        if linter.fixed:
            notes.append(tr("Fixed: {count}.", count=linter.fixed))
        if safe := sum(each.safe for each in problems):
            notes.append(tr("--fix would correct {count}.", count=safe))
        say(" ".join(notes))


def _totals(problems: list[Problem]) -> str:
    if not problems:
        return tr("No problems found.")
    gaps = sum(each.diagnostic.code == "unsupported" for each in problems)
    errors = sum(each.diagnostic.severity == "error" for each in problems)
    totals = tr("Errors: {errors}. Warnings: {rest}.", errors=errors, rest=len(problems) - errors)
    return totals + (" " + tr("Errors that may be no mistake: {gaps}.", gaps=gaps) if gaps else "")
