"""`cardlang compile`."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr

from ._options import ConfigFile, GameName, Plugins, Sets, Sheet
from ._output import FAULTY, FINE, say, show

if TYPE_CHECKING:
    from cardlang.compiler.reports import Changes, Earlier
    from cardlang.compiler.sets import CardResult, Compilation

BLOCKERS_SHOWN = 10


SUMMARY = tr("Compile card sets to one Python module.")


def command(
    sets: Sets,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.py", help=tr("The module to write."))
    ],
    game: GameName = None,
    keep_going: Annotated[
        bool, typer.Option("--keep-going", help=tr("Write the module without the failed cards."))
    ] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help=tr("Write each card's outcome here."))
    ] = None,
    baseline: Annotated[
        Path | None,
        typer.Option(
            metavar="REPORT.json", help=tr("An earlier report. Only new failures count as errors.")
        ),
    ] = None,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
) -> int:
    from cardlang.compiler.loader import Loader
    from cardlang.compiler.reports import compare, read_baseline, report_text
    from cardlang.compiler.sets import Compilation
    from cardlang.compiler.workers import Workers
    from cardlang.cores import usable_cores
    from cardlang.files.outputs import Kind, check_outputs
    from cardlang.files.writing import write_atomic

    from ..progress import Bar

    check_outputs([(output, Kind.MODULE), (report, Kind.REPORT)], sets)
    earlier = read_baseline(baseline) if baseline else None
    pack, read = Loader(game, sheet, config, plugins or ()).read_all(sets)
    with closing(Bar()) as bar:
        workers = Workers(usable_cores(), bar.update)
        compilation = Compilation(pack, read, bool(report or baseline), workers)
    changes = None if earlier is None else compare(earlier, compilation.cards)
    diagnostics = _news(compilation, changes) if changes else compilation.diagnostics
    show(diagnostics)
    faulty = any(each.severity == "error" for each in diagnostics)
    writes = bool(compilation.cards) and (keep_going or not faulty)
    if report:
        write_atomic(report, report_text(compilation))
    if writes:
        write_atomic(output, compilation.source)
    _summarise(compilation)
    if changes:
        _list_changes(changes)
    if writes:
        say(tr("Wrote {file}.", file=output))
    elif compilation.cards:
        say(tr("{file} was not written. --keep-going leaves the failed cards out.", file=output))
    return FAULTY if faulty else FINE


def _news(compilation: Compilation, changes: Changes) -> list[Diagnostic]:
    """The diagnostics, other than those of cards that failed in the baseline too."""
    known = {each for card in compilation.cards if not card.compiled for each in card.diagnostics}
    known -= {each for card in changes.newly_failing for each in card.diagnostics}
    return [each for each in compilation.diagnostics if each not in known]


def _summarise(compilation: Compilation) -> None:
    from cardlang.compiler.reports import blockers
    from cardlang.diagnostics.rendering import in_context

    done = sum(card.compiled for card in compilation.cards)
    say(tr("Compiled {done} of {total} cards.", done=done, total=len(compilation.cards)))
    done, total = compilation.coverage
    if total:
        share = f"{done * 1000 // total / 10:.1f}%"  # Rounded down, so that 100% means all.
        say(
            tr(
                "Coverage: {share} ({done} of the {total} cards that have a sentence).",
                share=share,
                done=done,
                total=total,
            )
        )
    if count := len(compilation.compiled_via("plays_as")):
        say(tr("Compiled from plays_as, which adds nothing to coverage: {count}.", count=count))
    if count := len(compilation.compiled_via("plugin")):
        say(tr("With abilities in Python, which add nothing to coverage: {count}.", count=count))
    found = blockers(compilation.cards)
    if found:
        say("", tr("Commonest blockers, with the number of cards that each stops:"))
    for blocker in found[:BLOCKERS_SHOWN]:
        example = blocker.example
        say(f"{len(blocker.cards):6}  [{example.code}] {example.message}")
        say(f"{'':8}{blocker.cards[0]}: {in_context(example.location)}")
    if more := len(found[BLOCKERS_SHOWN:]):
        say(" " * 8 + tr("...and {count} more causes. --report lists them all.", count=more))
    if found:
        say(tr("`cardlang lint` tells typos from wording that is not supported yet."), "")


def _list_changes(changes: Changes) -> None:
    groups = [
        (tr("Newly failing"), [[card.id] for card in changes.newly_failing]),
        (tr("Newly compiling"), [[card.id] for card in changes.newly_compiling]),
        (
            tr("Changed behaviour"),
            [[now.id, *_difference(was, now)] for was, now in changes.changed],
        ),
        (tr("No longer in the set"), [[card.id] for card in changes.removed]),
    ]
    say()
    for title, cards in (each for each in groups if each[1]):
        say(f"{title} ({len(cards)}):", *(f"  {line}" for lines in cards for line in lines))
    if changes.incomparable:
        say(
            tr(
                "The baseline has no readings, so the behaviours of {count} cards cannot be "
                "compared. Write it again with --report.",
                count=changes.incomparable,
            )
        )
    elif not any(cards for _, cards in groups):
        say(tr("Nothing differs from the baseline."))


def _difference(was: Earlier, now: CardResult) -> list[str]:
    before, after = ((each.reading or "").splitlines() for each in (was, now))
    lines = [tr("before: {reading}", reading=each) for each in before if each not in after]
    lines += [tr("after:  {reading}", reading=each) for each in after if each not in before]
    same = tr("its fields, the order of its lines or a keyword's clause changed")
    return [f"  {each}" for each in lines or [same]]
