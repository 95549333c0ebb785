"""Keywords that are printed without brackets, run together with commas: 「挑発、断末魔:…」."""

from __future__ import annotations

import re
from functools import lru_cache

from .lexer import Lexer


@lru_cache(maxsize=16)
def _patterns(lexer: Lexer) -> tuple[re.Pattern[str], ...]:
    def any_of(words: list[str]) -> str:
        return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"

    keyword = rf"(?:{any_of(list(lexer.heads))})(?:\+\d+|:? ?\(\d+\))?"
    label = any_of([word for word, head in lexer.heads.items() if head.parameters == "B"])
    plain = any_of([word for word, head in lexer.heads.items() if not head.parameters])
    return (
        re.compile(rf"(?m)^( *(?:{keyword})(?=[、,。・&])| *(?:{plain})(?=:))."),
        re.compile(rf"(?m)()(?:[、,;。](?= *(?:{keyword}):)|。(?= *(?:{keyword})(?:$|[、,。])))"),
        re.compile(rf"\A({label})\n"),
    )


def with_keywords_apart(text: str, lexer: Lexer) -> str:
    """Each on a line of its own. One character stands for one, so spans still hold."""
    after, before, heading = _patterns(lexer)
    text = before.sub("\\1\n", heading.sub(r"\1:", text))
    while (parted := after.sub("\\1\n", text)) != text:
        text = parted
    return text
