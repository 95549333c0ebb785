"""How many copies of a card its set asks to have printed."""

from __future__ import annotations

import re

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr
from cardlang.files.headers import Headers
from cardlang.files.limits import MAX_DECK_CARDS
from cardlang.files.source import SourceCard
from cardlang.packs.pack import Pack
from cardlang.runtime.core.printed import fold

_SPELLINGS = "qty count copies 枚数 印刷枚数 部数 個数 数量 數量 张数 張數 份数 打印数量"
_HEADERS = Headers({"quantity": _SPELLINGS.split()})
_COUNT = re.compile(r"[x×]?\s*(\d{1,7})(?:\.0+)?\s*[x×枚张張]?", re.IGNORECASE)


def quantity(card: SourceCard, pack: Pack, faults: list[Diagnostic]) -> int:
    """1 if none is given. A field of the game is never a quantity, whatever it is called."""
    given = (name for name in card.cells if name not in pack.spec.fields)
    counts = set()
    for cell in (card.cells[name] for name in given if _HEADERS.field(name) == "quantity"):
        found = _COUNT.fullmatch(fold(cell.value))
        counts.add(int(found[1]) if found else -1)
        if len(counts) > 1:
            message = tr("this card has two different quantities")
        elif not 0 <= max(counts) <= MAX_DECK_CARDS:
            message = tr("a quantity is a whole number from 0 to {most:,}", most=MAX_DECK_CARDS)
        else:
            continue
        faults.append(Diagnostic("bad-quantity", message, cell.whole(), card=card.id))
        return 0
    return max(counts, default=1)
