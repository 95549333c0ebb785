"""An ability that a plug-in writes in Python, until it is declared as any other is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cardlang.diagnostics.diagnostic import Location

from .abilities import Ability, Activated, Continuous, Keyword, Layer, Quotation
from .changes import Change
from .concept import Concept
from .printed import Line


@dataclass(frozen=True, kw_only=True)
class HandWritten:
    plugin: str
    number: int
    """Its place among the abilities of its plug-in."""
    name: str
    where: Location
    ability: Ability
    card: str | None = None
    keyword: str | None = None
    replaces: str | None = None
    """The part of its card's text that it stands for. None is all of it."""
    frame: str | None = None
    """The timing and cost of an activated ability, in the game's words."""
    protected: bool | None = None
    kept: bool | None = None
    """Each is None where the print decides."""
    changes: tuple[str, ...] | None = ()
    """The changes that continuous text makes, and the events that it watches. None is any."""

    def declared(
        self,
        concepts: Mapping[str, Concept],
        printed: str,
        frame: Line | None = None,
        protected: bool = False,
        kept: bool = False,
    ) -> Line:
        """`frame` is its timing and cost as they were compiled."""
        line: Line = replace(self.ability, printed=printed)
        if isinstance(line, Continuous):
            line = self._applying(line, concepts)
        elif frame and isinstance(line, Activated):
            line = _framed(line, frame)
        return replace(line, protected=protected, kept=kept)

    def _applying(self, ability: Continuous, concepts: Mapping[str, Concept]) -> Continuous:
        named = [concepts[each] for each in (concepts if self.changes is None else self.changes)]
        changes = [e for e in named if isinstance(e, Change) and e.layer is not Layer.DECK]
        watches = [each.name for each in named if each.kind == "action"]
        return replace(ability, changes=changes, watches=watches)


def _framed(own: Activated, frame: Line) -> Line:
    """In some games the frame is a keyword, which takes the effect as its text."""
    if isinstance(frame, Keyword):
        return replace(frame, B=Quotation((_framed(own, frame.B.lines[0]),)))
    assert isinstance(frame, Activated)
    return replace(
        frame,
        body=own.body,
        printed=own.printed,
        declares=[*frame.declares, *own.declares],
        condition=own.condition,
        extra_cost=own.extra_cost,
        extra_payable=own.extra_payable,
        pays_for_picks=True,
        causes=own.causes,
        limit=frame.limit if own.limit is None else own.limit,
        anywhere=frame.anywhere or own.anywhere,
    )
