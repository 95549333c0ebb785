"""`python -m tests.tools.lint.measure CORPUS_FOLDER`: the figures of docs/lint.md."""

import random
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from cardlang.compiler.loader import Loader
from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.rendering import in_context
from cardlang.packs.pack import load_pack
from cardlang.tools.cli.fmt import format_file
from cardlang.tools.lint.linter import Linter
from cardlang.tools.lint.parser_cache import remembering

GAMES = {"nexa.csv": "gundam-war-nexa", "gundam-war.csv": "gundam-war"}


def lint(path, loader, fixing=False):
    linter = Linter(loader, fixing=fixing)
    linter.run([path])
    for file in linter.files:
        file.save()
    return linter


def show_confirmed(diagnostics):
    found = {(each.card, each.code) for each in diagnostics}
    lines = Path(__file__).with_name("confirmed.tsv").read_text(encoding="utf-8").splitlines()[1:]
    missed = [
        [card for card in cards.split(",") if any((card, c) not in found for c in codes.split())]
        for codes, cards in (line.split("\t") for line in lines)
    ]
    print(f"confirmed errors: {missed.count([])} of {len(lines)} rows, on every card named")
    print("missed:", [cards for cards in missed if cards])


def meanings(path, loader):
    def parsed(text):
        try:
            return loader.game.parser.parse(text)
        except Fault as fault:
            return fault.code

    cards = loader.read(path, loader.game).cards
    return [parsed(card.get(name)) for card in cards for name in ("text", "変形_text")]


def show_settling(source, loader, folder):
    path = Path(shutil.copyfile(source, folder / source.name))
    format_file(path, loader)
    once = path.read_bytes()
    format_file(path, loader)
    pairs = zip(meanings(source, loader), meanings(path, loader), strict=True)
    print(
        "fmt: meanings changed", sum(a != b for a, b in pairs), "settles", once == path.read_bytes()
    )
    shutil.copyfile(source, path)
    print("--fix twice:", [lint(path, loader, fixing=True).fixed for _ in range(2)])


def main(corpus):
    loaders = {name: Loader(remembering(load_pack(game))) for name, game in GAMES.items()}
    found = [p.diagnostic for name in GAMES for p in lint(corpus / name, loaders[name]).problems]
    show_confirmed(found)
    warnings = [each for each in found if each.severity == "warning"]
    print(len(warnings), "warnings:", dict(Counter(each.code for each in warnings)))
    for each in sorted(random.Random(0).sample(warnings, 100), key=lambda each: each.code):
        print(each.code, each.card, in_context(each.location, 8), each.message, sep="\t")
    with tempfile.TemporaryDirectory() as folder:
        for name in GAMES:
            show_settling(corpus / name, loaders[name], Path(folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
