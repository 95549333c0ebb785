"""The rules, and which of them a run uses."""

from __future__ import annotations

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Literal, TypeVar

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from .findings import Finding

if TYPE_CHECKING:
    from .subjects import Cards, Text

MAX_FINDINGS = 100
"""Of one rule in one cell."""

Family = Literal["typo", "meaning", "set", "style", "support", "file", "deck", "pack"]
TextCheck = Callable[["Text"], Iterable[Finding]]
SetCheck = Callable[["Cards"], Iterable[Finding]]
Check = TypeVar("Check", TextCheck, SetCheck)


@dataclass(frozen=True)
class Rule:
    code: str
    family: Family
    page: str
    """A summary line, then prose, then samples: `Bad:` and `Good:` lines, under any `Game:`."""
    check: SetCheck | None = None
    """None for a code that the compiler or a reader reports."""

    @property
    def summary(self) -> str:
        return self.page.partition("\n")[0]


_VAGUE = ("missing-particle", "mixed-script", "near-miss")
"""These give way to a rule that can say more exactly what is wrong."""


def set_rule(code: str, family: Family) -> Callable[[SetCheck], Rule]:
    """A check of a whole set. Its docstring is its page."""

    def make(check: SetCheck) -> Rule:
        return Rule(code, family, inspect.getdoc(check) or "", check)

    return make


def text_rule(code: str, family: Family, *kinds: str) -> Callable[[TextCheck], Rule]:
    """A check of each cell of card text, or of the given kinds of cell."""

    def make(check: TextCheck) -> Rule:
        def on_each(cards: Cards) -> Iterable[Finding]:
            texts = cards.texts(*kinds or ["rules"])
            return (each for text in texts for each in islice(check(text), MAX_FINDINGS))

        return Rule(code, family, inspect.getdoc(check) or "", on_each)

    return make


def reported(code: str, family: Family, page: str) -> Rule:
    """Give a family and a page to a code that is reported elsewhere."""
    return Rule(code, family, inspect.cleandoc(page))


@cache
def rules() -> dict[str, Rule]:
    """By code. Typos come first, since of two findings at one place the first is kept."""
    package = importlib.import_module(".rules", __package__)
    found: set[Rule] = set()
    for module in pkgutil.iter_modules(package.__path__):
        held = vars(importlib.import_module(f".{module.name}", package.__name__))
        found.update(r for r in (*held.values(), *held.get("RULES", ())) if isinstance(r, Rule))
    order = ["typo", "meaning", "set", "style", "support", "file", "deck", "pack"]
    ranked = sorted(found, key=lambda r: (order.index(r.family), r.code in _VAGUE, r.code))
    return {rule.code: rule for rule in ranked}


@dataclass(frozen=True)
class Selection:
    """Codes and families. With none selected, all are."""

    select: Sequence[str] = ()
    ignore: Sequence[str] = ()

    def check(self, origin: str) -> None:
        known = sorted({"all", *rules(), *(rule.family for rule in rules().values())})
        for name in (*self.select, *self.ignore):
            if name not in known:
                from rapidfuzz import process

                near = process.extractOne(name, known, score_cutoff=70)
                hint = tr("did you mean {name}?", name=near[0]) if near else None
                message = tr("there is no rule or family {name}", name=name)
                raise InputError(Diagnostic("unknown-rule", message, Location(origin), hint=hint))

    def has(self, code: str) -> bool:
        """A rule's own name counts for more than its family's."""
        family = rules()[code].family if code in rules() else "meaning"
        for name in (code, family, "all"):
            if name in self.ignore or name in self.select:
                return name not in self.ignore
        return not self.select
