"""Every example in the manual compiles, to the reading, the AST and the Python of its snapshot.

An example is a table row that starts with text in backticks. A comment above it, such as
`<!-- game: gundam-war, type: COMMAND -->`, gives its game and the card's other fields, and
`<!-- no examples -->` sets the tables after it aside.
"""

import re
from functools import cache
from pathlib import Path
from zlib import crc32

import pytest

from cardlang.codegen.module import lay_out
from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.diagnostics.rendering import render
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack

DOCS = Path(__file__).parents[2] / "docs"


def examples():
    for path in [DOCS / "language.md", *sorted(DOCS.glob("language/*.md"))]:
        fields = {}
        for line in path.read_text(encoding="utf-8").splitlines():
            if comment := re.fullmatch(r"<!-- *(game:.*?|no examples) *-->", line.strip()):
                fields = dict(re.findall(r"([^\s:,]+): *([^,]+)", comment[1]))
            elif fields and (row := re.match(r"\| *`([^`]+)`", line)):
                text = row[1].replace("\\|", "|")
                yield pytest.param(
                    fields | {"text": text}, id=f"{path.stem}-{crc32(text.encode()):08x}"
                )


@cache
def compiler(game):
    return Compiler(load_pack(game))


@pytest.mark.parametrize("fields", list(examples()))
def test_example_compiles(fields, snapshot):
    cells = {name: Cell(value) for name, value in fields.items() if name != "game"}
    card = compiler(fields["game"]).card(SourceCard(cells, Location("example")))
    assert card.compiled, "\n".join(map(render, card.diagnostics))
    reading = compiler(fields["game"]).reading(card)
    trees = [repr(line) for line in card.lines["text"]]
    assert "\n".join([fields["text"], *reading, *trees, lay_out(card.section).source]) == snapshot
