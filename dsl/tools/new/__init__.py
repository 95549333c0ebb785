"""The files that `cardlang new` starts with. A game's examples are in its `starter.yaml`."""

from __future__ import annotations

import csv
import io
import json
import os
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import msgspec
import yaml

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files.decks import read_deck
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.paths import relative
from cardlang.files.sets import parse_set, read_set
from cardlang.files.source import SourceCard
from cardlang.files.trees import plain
from cardlang.hanzi import traditional
from cardlang.packs.pack import FORMAT, Pack, built_in_games, load_pack
from cardlang.runtime.match.decks import MAIN

_TEXT_FORMAT = 49
"""Excel's built-in number format for text."""


@dataclass(frozen=True)
class Start:
    files: dict[str, str | bytes]
    commands: list[str]
    """What to try first, from within the folder."""


class Example(msgspec.Struct, forbid_unknown_fields=True):
    """Text that is copied as it stands, so that its comments and layout are kept."""

    cards: str
    tests: str
    clauses: str = ""


def card_set(folder: Path, game: str, suffix: str) -> Start:
    pack, named = load_pack(game), _quoted(_seen_from(folder, game))
    example = _example(pack, "set")
    name = f"cards.{suffix}"
    cards = _cards(example, pack)
    text = _table(cards, pack) if suffix == "csv" else _set_text(example, named, pack)
    made: dict[str, str | bytes] = {
        name: _workbook(cards, pack) if suffix == "xlsx" else text,
        "scenarios.yaml": _scenarios_text(example, named, [name]),
        "cardlang.toml": f"game = {json.dumps(_seen_from(folder, game), ensure_ascii=False)}\n",
    }
    commands = [f"lint {name}", "test scenarios.yaml", f"print {name} -o cards.html"]
    for deck in _decks(pack, cards)[:1]:
        made["deck.txt"] = deck
        commands.append(f"play deck.txt --set {name}")
    return Start(made, commands)


def variant(folder: Path, base: str) -> Start:
    pack = load_pack(base)
    example = _example(pack, "variant")
    note = tr("Settings written below change those of the game that this one extends.")
    head = f"format: {FORMAT}\nname: {_name(folder)}\nextends: {_quoted(_seen_from(folder, base))}"
    explained = tr("A keyword means what its clause says. Edit the clause, and the game changes.")
    made: dict[str, str | bytes] = {
        "game.yaml": f"{head}\n\n# {note}\n",
        "keywords.rules": f"# {explained}\n{example.clauses}",
        "sets/cards.yaml": _set_text(example, "..", pack),
        "scenarios/keywords.yaml": _scenarios_text(example, "..", []),
    }
    decks = _decks(pack, _cards(example, pack))
    made |= dict(zip(("decks/first.txt", "decks/second.txt"), decks, strict=False))
    return Start(made, ["lint sets/cards.yaml", "test scenarios", *["play --game ."][: len(decks)]])


def whole_pack(folder: Path, language: str, style: str = "market") -> Start:
    root = Path(str(files(__name__))) / "pack" / style / language.removesuffix("-TW")
    script = traditional if language.endswith("-TW") else str
    made: dict[str, str | bytes] = {
        path.relative_to(root).as_posix(): script(path.read_text("utf-8")).replace(
            "$name", _name(folder)
        )
        for path in sorted(root.rglob("*.*"))
    }
    return Start(made, ["test scenarios", "simulate --game . --games 20", "play --game ."])


def write_new(folder: Path, contents: dict[str, str | bytes]) -> None:
    """All of the files or none, and never over one that exists."""
    for path in (folder / name for name in contents):
        if os.path.lexists(path):
            message = tr("this file exists already, so nothing was written")
            hint = tr("name a new folder")
            raise InputError(Diagnostic("file-exists", message, Location(str(path)), hint=hint))
    written: list[Path] = []
    try:
        for name, text in contents.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as stream:
                written.append(path)
                stream.write(text if isinstance(text, bytes) else text.encode("utf-8", "replace"))
    except OSError as error:
        for each in written:
            with suppress(OSError):
                each.unlink()
        message = tr("cannot write this file: {reason}", reason=error.strerror or error)
        raise InputError(Diagnostic("unwritable-file", message, Location(str(path)))) from error


def _example(pack: Pack, kind: str) -> Example:
    """The nearest starter's, unless it defines a keyword that the game has already."""
    for path in (folder / "starter.yaml" for folder in pack.folders):
        if path.is_file():
            try:
                found = msgspec.convert(plain(load_yaml(path)), dict[str, Example]).get(kind)
            except msgspec.ValidationError as error:
                raise InputError(Diagnostic("pack", str(error), Location(str(path)))) from None
            if found and not any(c.cell.value in found.clauses for c in pack.clauses):
                return found
    return _plain_example(pack, marked=kind == "variant")


def _plain_example(pack: Pack, marked: bool) -> Example:
    """What works in any game: a card with no effect, and a keyword that only marks it."""
    spec = pack.spec
    kind = _quoted(
        next((name for name, each in spec.types.items() if each.stays), [*spec.types][0])
    )
    zone = _quoted(spec.roles.get("home", spec.roles["deck"]))
    name, keyword = ("样品", "〖记号〗") if spec.language == "zh" else ("見本", "「目印」")
    card, then = f"id: NEW-9, name: {name}, type: {kind}", f"zone: {zone}"
    if marked:
        card += f", text: {keyword if spec.language == 'zh' else keyword[1:-1]}"
        then += f", has: [{keyword[1:-1]}]"
    tests = (
        f"- name: {_quoted(tr('the card can be set up'))}\n"
        f"  given:\n    p1: {{{zone}: [{{card: NEW-9, as: mine}}]}}\n"
        f"  then:\n    mine: {{{then}}}\n"
    )
    return Example(f"- {{{card}}}\n", tests, f"{keyword}:\n")


def _cards(example: Example, pack: Pack) -> list[SourceCard]:
    return parse_set(example.cards, "starter.yaml", pack.headers).cards


def _set_text(example: Example, game: str, pack: Pack) -> str:
    types = tr("Card types: {types}", types=", ".join(pack.spec.types))
    fields = tr("Fields: {fields}", fields=", ".join(_columns(pack)))
    return f"# {types}\n# {fields}\ngame: {game}\ncards:\n{_indented(example.cards)}"


def _scenarios_text(example: Example, game: str, sets: list[str]) -> str:
    note = tr("A scenario sets up a position (given), acts (when), and checks the result (then).")
    include = f"include: [{', '.join(sets)}]\n" if sets else ""
    return f"# {note}\ngame: {game}\n{include}scenarios:\n{_indented(example.tests)}"


def _columns(pack: Pack) -> list[str]:
    return ["id", "name", "type", "text", *pack.spec.fields]


def _table(cards: list[SourceCard], pack: Pack) -> str:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    stream = io.StringIO()
    csv.writer(stream).writerows(_rows(cards, pack))
    return "\ufeff" + stream.getvalue()


def _workbook(cards: list[SourceCard], pack: Pack) -> bytes:
    """Every cell is text, so that Excel makes no date of 1-2 and no -1 of (1)."""
    from xlsxwriter import Workbook

    stream, rows = io.BytesIO(), _rows(cards, pack)
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(stream, options) as book:
        sheet = book.add_worksheet("cards")
        as_text = book.add_format({"num_format": _TEXT_FORMAT, "text_wrap": True, "valign": "top"})
        for column, name in enumerate(rows[0]):
            sheet.set_column(column, column, {"name": 20, "text": 60}.get(name, 14), as_text)
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        sheet.freeze_panes(1, 0)
    return stream.getvalue()


def _rows(cards: list[SourceCard], pack: Pack) -> list[list[str]]:
    columns = _columns(pack)
    return [columns, *([card.get(name).strip() for name in columns] for card in cards)]


def _decks(pack: Pack, new: list[SourceCard]) -> list[str]:
    """The game's own decks. In the first, each new card takes the place of one of its type."""
    language = pack.spec.language
    sets = [path for folder in pack.folders for path in sorted(folder.glob("sets/*.yaml"))]
    cards = [
        card for path in sets for card in read_set(path, pack.headers, language=language).cards
    ]
    known = {key: card for card in cards for key in (card.get("name"), card.id)}
    waiting, decks = {card.get("type"): card for card in new}, []
    for path in pack.files("decks/*.txt")[:2]:
        parts: dict[str, list[str]] = {}
        for entry in reversed(read_deck(path, language=language).entries):
            card = known.get(entry.card)
            if card and entry.part == MAIN:
                card = waiting.pop(card.get("type"), card)
            line = f"{card.id}  # {card.get('name')}" if card else entry.card
            parts.setdefault(entry.part, []).insert(0, f"{entry.count} {line}\n")
        blocks = [f"[{part}]\n" + "".join(lines) for part, lines in reversed(parts.items())]
        decks.append("\n".join(blocks).removeprefix(f"[{MAIN}]\n"))
        waiting.clear()
    return decks


def _seen_from(folder: Path, game: str) -> str:
    """How a file in the folder names the game."""
    if game in built_in_games():
        return game
    return relative(os.path.realpath(game), os.path.realpath(folder)).as_posix()


def _name(folder: Path) -> str:
    return _quoted(Path(os.path.abspath(folder)).name or "game")


def _quoted(text: str) -> str:
    """As a YAML value, which is quoted only if it must be."""
    return yaml.safe_dump([text], allow_unicode=True, default_flow_style=True, width=9999)[1:-2]


def _indented(text: str) -> str:
    return "".join(f"  {line}\n" if line else "\n" for line in text.splitlines())
