"""Compiling the real cards, against what Lark takes to parse their text.

Our grammar declares its terminals and leaves finding them to our lexer, so "Lark alone" has two
readings. *From text* is the lexer and Lark's LALR parser, as far as Lark's tree. *From tokens* is
the parser alone, given tokens that were found beforehand. In both, a quotation is one token, and a
text is dropped at the first word that cannot stand there.
"""

from __future__ import annotations

import resource
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tests.bench.measuring import NEXA, Row, apart, in_turn, medians, real_cards

ROUNDS = 3
WARM_UP = """id,name,type,text
good,甲,COMMAND,（常時）：敵軍ユニット１枚に２ダメージを与える。
bad,乙,COMMAND,（常時）：敵軍ユニット１枚をくすぐる。
"""


class Cost(NamedTuple):
    seconds: float
    """Of processor time."""
    megabytes: float
    """The most that the process ever held, start-up included."""
    compiled: int


def measure(folder: Path) -> Iterator[Row]:
    cards = real_cards()
    costs, larks = in_turn(
        ROUNDS, partial(apart, compile_file, cards, folder), partial(apart, lark_alone, cards)
    )
    ours, text, tokens = medians([[each.seconds for each in costs], *zip(*larks, strict=True)])
    detail = f"{ours:.2f} s; lexer and Lark {text:.2f} s"
    yield Row("Compiling nexa.csv, to Lark from text", ours / text, detail, most=4)
    detail = f"{ours:.2f} s; Lark without any lexing {tokens:.2f} s"
    yield Row("Compiling nexa.csv, to Lark from tokens", ours / tokens, detail)


def compile_file(path: Path, folder: Path) -> Cost:
    """From the file to the module's source and the diagnostics, once two other cards have been."""
    import cardlang

    pack, first = cardlang.load_game(NEXA), folder / "warm-up.csv"
    first.write_text(WARM_UP, encoding="utf-8")
    assert cardlang.compile_set(first, pack).source
    start = time.process_time()
    compilation = cardlang.compile_set(path, pack)
    assert compilation.source
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, megabytes, sum(card.compiled for card in compilation.cards))


def lark_alone(path: Path) -> tuple[float, float]:
    """Seconds from text, and from tokens."""
    from lark import Lark, Token
    from lark.exceptions import UnexpectedToken

    import cardlang
    from cardlang.diagnostics.diagnostic import Fault
    from cardlang.syntax.lark_tables import grammar_text
    from cardlang.syntax.lexer import narrow

    pack = cardlang.load_game(NEXA)
    texts = [text for card in cardlang.load_set(path, pack).cards if (text := card.get("text"))]
    lark = Lark(grammar_text(pack.spec.language), parser="lalr", start="lines", lexer="basic")
    lexer, end = pack.parser.lexer, Token("$END", "")

    def from_text(typed: str) -> list[Token]:
        text, parser, tokens = narrow(typed), lark.parse_interactive(), []
        at = lexer.skip(text, 0, len(text))
        with suppress(UnexpectedToken, Fault):
            while at < len(text):
                if not (found := lexer.longest(text, at, len(text), parser.choices())):
                    return tokens
                tokens.append(Token(found[1].kind, text[at : found[0]]))
                parser.feed_token(tokens[-1])
                at = lexer.skip(text, found[0], len(text))
            tokens.append(end)
            parser.feed_token(end)
        return tokens

    from_text(WARM_UP.splitlines()[1].rpartition(",")[2])
    start = time.process_time()
    lexed = list(map(from_text, texts))
    middle = time.process_time()
    for tokens in lexed:
        parser = lark.parse_interactive()
        with suppress(UnexpectedToken):
            for token in tokens:
                parser.feed_token(token)
    return middle - start, time.process_time() - middle
