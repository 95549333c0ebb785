"""What a compilation comes to: its commonest blockers, and how it differs from an earlier one."""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

import msgspec

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from .sets import CardResult, Compilation, Via


@dataclass
class Blocker:
    """One cause of failure, and the cards that it stops."""

    example: Diagnostic
    cards: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, object]:
        return {"count": len(self.cards), "cards": self.cards, "example": self.example.to_json()}


def blockers(cards: Iterable[CardResult]) -> list[Blocker]:
    """Commonest first. A cause is a kind of error at one wording, whatever its width or numbers."""
    found: dict[tuple[str, str], Blocker] = {}
    for card in cards:
        errors = [each for each in card.diagnostics if each.severity == "error"]
        for cause, error in {_cause(each): each for each in reversed(errors)}.items():
            found.setdefault(cause, Blocker(error)).cards.append(card.id)
    return sorted(found.values(), key=lambda blocker: -len(blocker.cards))


def _cause(error: Diagnostic) -> tuple[str, str]:
    start, end = error.location.marked
    wording = unicodedata.normalize("NFKC", error.location.excerpt[start:end])
    if error.code == "duplicate-id":
        wording = ""
    return error.code, "".join(char for char in wording if not char.isdigit())


def report_text(compilation: Compilation) -> str:
    compiled, total = compilation.coverage
    report = {
        "cards": [card.to_json() for card in compilation.cards],
        "coverage": {"compiled": compiled, "total": total},
        "via": {via: compilation.compiled_via(via) for via in get_args(Via)},
        "blockers": [each.to_json() for each in blockers(compilation.cards)],
    }
    text = json.dumps(report, ensure_ascii=False, indent=2) + "\n"
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


class Earlier(msgspec.Struct):
    """A card in an earlier report."""

    id: str
    compiled: bool
    behaviour: str | None = None
    reading: str | None = None
    """A report without readings has behaviours of another kind, which match none of today's."""


class _Report(msgspec.Struct):
    cards: list[Earlier]


def read_baseline(path: Path) -> list[Earlier]:
    try:
        return msgspec.convert(json.loads(path.read_bytes()), _Report).cards
    except (OSError, ValueError, msgspec.ValidationError, RecursionError) as error:
        reason = getattr(error, "strerror", None) or error
        message = tr("this baseline cannot be read: {reason}", reason=reason)
        hint = tr("make one with compile --report")
        raise InputError(Diagnostic("baseline", message, Location(str(path)), hint=hint)) from None


@dataclass
class Changes:
    newly_failing: list[CardResult] = field(default_factory=list)
    """A card that the baseline does not have counts as new."""
    newly_compiling: list[CardResult] = field(default_factory=list)
    changed: list[tuple[Earlier, CardResult]] = field(default_factory=list)
    incomparable: int = 0
    removed: list[Earlier] = field(default_factory=list)


def compare(baseline: Sequence[Earlier], cards: Iterable[CardResult]) -> Changes:
    """Cards are matched by id, and those that share one in order."""
    earlier: dict[str, list[Earlier]] = {}
    for each in baseline:
        earlier.setdefault(each.id, []).append(each)
    changes = Changes()
    for card in cards:
        before = earlier[card.id].pop(0) if earlier.get(card.id) else None
        if before is None or before.compiled != card.compiled:
            (changes.newly_compiling if card.compiled else changes.newly_failing).append(card)
        elif before.compiled and before.reading is None:
            changes.incomparable += 1
        elif before.behaviour != card.behaviour:
            changes.changed.append((before, card))
    changes.removed = [each for left in earlier.values() for each in left]
    return changes
