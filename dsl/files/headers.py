"""Which field a column's header, or a card's key, stands for."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr
from cardlang.hanzi import RUN, simplified

from .source import PLAYS_AS, Cell

_CORE_SPELLINGS = {
    "id": "cardid cardno cardnumber カードID カード番号 カードNo 编号 編號 卡号 卡牌编号",
    "name": "cardname カード名 カード名称 名前 名称 名稱 名字 卡名 卡牌名称",
    "type": "cardtype 種類 種別 タイプ カードタイプ カード種類 カード種別 类型 類型 种类 卡牌类型",
    "text": "cardtext rulestext effect テキスト カードテキスト 効果 効果テキスト "
    "效果 效果文本 文本 卡牌效果 效果描述",
    PLAYS_AS: "",
}
CORE_FIELDS: Mapping[str, Sequence[str]] = {
    name: spellings.split() for name, spellings in _CORE_SPELLINGS.items()
}
_LAST_RESORTS: Mapping[str, Sequence[str]] = {"id": ["no", "番号"]}
"""These often number the rows, beside a column with the real id."""

_FILLER = re.compile(r"[\s_.:*\-\u200b\ufeff]+")
_LONGEST_HEADER = 100


@lru_cache(maxsize=1024)
def _fold(header: str) -> str:
    return _FILLER.sub("", unicodedata.normalize("NFKC", header[:_LONGEST_HEADER]).casefold())


class Headers:
    """The spellings of a game's fields, whatever their case, width and spacing."""

    def __init__(
        self,
        fields: Mapping[str, Sequence[str]] | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> None:
        self._spellings: dict[str, tuple[int, str]] = {}
        """Each folded spelling's rank and field. Of two columns for a field, the higher wins."""
        fields = fields or {}
        self.fields = {*CORE_FIELDS, *fields}
        for rank, table in enumerate([_LAST_RESORTS, CORE_FIELDS, fields]):
            for name, spellings in table.items():
                self._spellings.update({_fold(other): (rank, name) for other in spellings})
        self._spellings.update({_fold(name): (3, name) for name in [*CORE_FIELDS, *fields]})
        own = {
            _fold(header): (4, self.field(name) or name) for header, name in (columns or {}).items()
        }
        self._spellings.update(own)

    def _find(self, header: str) -> tuple[int, str] | None:
        """Failing its own spelling, a Chinese header is looked for in the other script."""
        if (folded := _fold(header)) in self._spellings or not RUN.search(folded):
            return self._spellings.get(folded)
        alike = (each for each in self._spellings if len(each) == len(folded))
        same = (each for each in alike if simplified(each) == simplified(folded))
        return self._spellings.get(next(same, folded))

    def field(self, header: str) -> str | None:
        found = self._find(header)
        return found[1] if found else None

    def count_fields(self, row: Iterable[str]) -> int:
        return len({self.field(header) for header in row if header} - {None})

    def assign(self, headers: Sequence[str]) -> tuple[list[str], list[int]]:
        """The name to keep each column under, and the columns that repeat an earlier field."""
        found = [self._find(header) for header in headers]
        winners: dict[str, int] = {}
        for rank, name in filter(None, found):
            winners[name] = max(rank, winners.get(name, 0))
        names: dict[str, None] = {}
        repeats = []
        for index, (header, spelling) in enumerate(zip(headers, found, strict=True)):
            if spelling and winners[spelling[1]] == spelling[0]:
                name = spelling[1]
                if name in names:
                    repeats.append(index)
            else:
                name = "" if header in winners else header
            while not name or name in names:
                name = f"{name} (column {index + 1})".lstrip()
            names[name] = None
        return list(names), repeats

    def near_misses(self, present: Collection[str], others: Iterable[Cell]) -> Iterator[Diagnostic]:
        """Warn of ignored headers that look like a field which is not `present`."""
        missing = {
            spelling: name for spelling, (_, name) in self._spellings.items() if name not in present
        }
        for header in others:
            folded = _fold(header.value)
            scores = ((_likeness(folded, spelling), name) for spelling, name in missing.items())
            score, name = max(scores, default=(0.0, ""))
            if score >= 66 and self.field(header.value) is None:
                yield Diagnostic(
                    "ignored-column",
                    tr(
                        "{header} is ignored, and {field} is missing",
                        header=header.value,
                        field=name,
                    ),
                    header.whole(),
                    "warning",
                    hint=tr("if it holds the cards' {field}, rename it to that", field=name),
                )


def _likeness(header: str, spelling: str) -> float:
    if spelling.isascii() and len(spelling) < 4:
        return 0.0
    if spelling in header and len(spelling) > 1:
        return 90.0
    if sorted(header) == sorted(spelling):
        return 85.0
    from rapidfuzz import fuzz

    score = fuzz.ratio(header, spelling)
    return score if score >= 75 or not spelling.isascii() else 0.0
