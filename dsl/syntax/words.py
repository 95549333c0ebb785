"""Words as the lexer finds them, and phrases as the grammar groups them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from cardlang.diagnostics.diagnostic import Span
from cardlang.structs import struct

from .lexicon_rows import Row
from .nodes import Quantity, Term


@struct
class Form:
    """How a verb is inflected, in terms that suit either language."""

    passive: bool = False
    causative: bool = False
    past: bool = False
    ongoing: bool = False
    negative: bool = False
    potential: bool = False
    must: bool = False
    needs_object: bool = False
    """「乗せられる」 is a potential only beside its object. Otherwise it is a passive."""
    joins: bool = False
    """It leads on to another clause, as a て form does."""
    modifies: bool = True
    """It can stand before a noun."""
    alternative: bool = False
    """「リロールまたは」: its ending is left to the verb that is its alternative."""
    conditional: bool = False
    """「であれば」: its ending is its link."""
    paired: bool = False
    """「攻撃も」: it is a verb only before another 「…もできない」."""
    final: bool = False
    """「…を破壊。」: it has no ending, and is a verb only at the end of its sentence."""


@struct
class Word:
    kind: str
    """The grammar's terminal."""
    readings: tuple[tuple[Row, Form], ...] = ()
    meaning: Any = None
    """For a function word, what the lexicon says that it is."""
    groups: tuple[str | None, ...] = ()
    terms: tuple[Term, ...] = ()
    """Readings that need no row: a quotation's."""


@struct
class Count:
    quantity: Quantity
    sorts: tuple[str, ...]
    """What its counter word counts."""
    apiece: bool = False
    in_all: bool = False
    """「合計4枚」: of all the items of a list together."""


@dataclass
class Chunk:
    """One content word with the function words after it. Heads come last, as in Japanese."""

    word: Word
    span: Span
    particle: str = ""
    link: str | None = None
    """What a clause is to its sentence: `if`, `unless`, `every`, `while`, `instead`, `and`."""
    joiner: str | None = None
    comma: bool = False
    far: bool = False
    """A comma follows its joiner."""
    end: int = 0
    """Where its function words end."""
    orders: tuple[list[Chunk], ...] = ()
    """For a whole clause that is not written head-last: each way of putting it in that order."""
