"""`cardlang lint`."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..messages import tr
from ._options import ConfigFile, ExtraSets, GameName, Sheet
from ._output import FAULTY, FINE, UNUSABLE, complain, print_diff, print_json, say, show

if TYPE_CHECKING:
    from ..lint.findings import Problem
    from ..lint.running import Linter


class LintFormat(StrEnum):
    text = "text"
    json = "json"
    github = "github"
    sarif = "sarif"


SUMMARY = tr("Proofread card sets, decks and packs.")


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help=tr("Sets, decks, packs, or folders of them.")),
    ],
    game: GameName = None,
    output_format: Annotated[
        LintFormat, typer.Option("--format", help=tr("How to print the result."))
    ] = LintFormat.text,
    fix: Annotated[
        bool, typer.Option("--fix", help=tr("Correct the typos that need no guess."))
    ] = False,
    diff: Annotated[
        bool, typer.Option("--diff", help=tr("Show what --fix would change, and write nothing."))
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help=tr("Exit 1 for warnings too."))] = False,
    select: Annotated[
        list[str] | None, typer.Option(metavar="RULES", help=tr("Only these rules or families."))
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="RULES", help=tr("Not these rules or families."))
    ] = None,
    sets: ExtraSets = None,
    sheet: Sheet = None,
    config: ConfigFile = None,
) -> int:
    from ..lint.running import Linter
    from ..loading import Loader

    if diff and output_format is not LintFormat.text:
        raise typer.BadParameter(tr("a diff has no other format"), param_hint="--diff")
    loader = Loader(game, sheet, config)
    linter = Linter(loader, _names(select), _names(ignore), fix or diff, sets or [])
    linter.run(paths)
    for file in linter.files:
        if (fix or diff) and file.cards.cards and not file.is_editable:
            complain(tr("{file} is a workbook, and those are never rewritten.", file=file.path))
        if diff and file.changed:
            print_diff(file.diff())
        elif fix:
            file.save()
    if diff:
        show(error.diagnostic for error in linter.unusable)
        complain(_totals(linter.problems) + " " + tr("Would fix: {count}.", count=linter.fixed))
    else:
        _print(linter, output_format)
    if linter.unusable:
        return UNUSABLE
    strict = strict or loader.config(paths[0]).lint.strict
    failing = any(strict or each.diagnostic.severity == "error" for each in linter.problems)
    return FAULTY if failing or (diff and linter.fixed) else FINE


def _names(given: list[str] | None) -> list[str]:
    return [name for each in given or [] for name in each.replace(",", " ").split()]


def _print(linter: Linter, output_format: LintFormat) -> None:
    from ..lint.formats import github_line, sarif
    from ..rendering import render

    problems = linter.problems
    if output_format is LintFormat.json:
        print_json({"diagnostics": [each.to_json() for each in problems], "fixed": linter.fixed})
    elif output_format is LintFormat.sarif:
        print_json(sarif(problems))
    elif output_format is LintFormat.github:
        for each in problems:
            say(github_line(each))
    else:
        for each in problems:
            say(render(each.diagnostic, safety=tr("safe") if each.safe else tr("by hand")) + "\n")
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
