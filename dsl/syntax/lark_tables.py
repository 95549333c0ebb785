"""Lark's parser for each language. Its tables take longer to build than a card takes to lint."""

from __future__ import annotations

import io
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark

from cardlang import grammar
from cardlang.files.cache import cached


def grammar_text(code: str) -> str:
    paths = (Path(grammar.__file__).with_name(name) for name in ("common.lark", f"{code}.lark"))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


class _Saved:
    """Lark has its own way of saving a parser."""

    def __init__(self, parser: Lark) -> None:
        self.parser = parser

    def __getstate__(self) -> bytes:
        self.parser.save(stream := io.BytesIO())
        return stream.getvalue()

    def __setstate__(self, saved: bytes) -> None:
        load: Any = Lark.load
        self.parser = load(io.BytesIO(saved))


@cache
def lark_parser(code: str) -> Lark:
    text = grammar_text(code)

    def build() -> _Saved:
        return _Saved(Lark(text, parser="lalr", start=["lines", "term"], lexer="basic"))

    return cached(b"parser" + text.encode(), build).parser
