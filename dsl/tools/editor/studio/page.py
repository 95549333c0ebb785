"""The studio's one page. Its scripts get every sentence from here."""

from __future__ import annotations

from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from cardlang.diagnostics.messages import tr

from .workbench import Workbench


def page(bench: Workbench) -> str:
    source = (files(__package__) / "page.html.jinja").read_text(encoding="utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
    return template.render(
        file=bench.path.name,
        digest=sha256(bytes(bench.path.resolve())).hexdigest(),
        spec=bench.pack.spec,
        say=_editor_words() | _table_words(),
    )


def _editor_words() -> dict[str, str]:
    return {
        "editor": tr("Cards"),
        "search": tr("Search cards"),
        "all": tr("All"),
        "next_error": tr("Next error"),
        "new": tr("New card"),
        "copy": tr("Copy"),
        "revert": tr("Revert"),
        "delete": tr("Delete"),
        "try": tr("Try this card"),
        "save": tr("Save"),
        "saving": tr("Saving…"),
        "checking": tr("Checking the cards…"),
        "unsaved": tr("Unsaved changes"),
        "every": tr("Show every field"),
        "text": tr("Card text"),
        "next": tr("Next word"),
        "fine": tr("Compiles"),
        "warning": tr("Compiles, with a warning"),
        "error": tr("Does not compile"),
        "reading": tr("Reading"),
        "no_text": tr("This card has no text."),
        "python": tr("Show the phrases and the Python"),
        "similar": tr("Wordings like it that compile:"),
        "plays_as": tr("Keep the printed text, and write how it plays"),
        "deleted": tr("Saving will delete this card. Revert brings it back."),
        "orphan": tr("This card has left the file. Saving adds it again."),
        "conflict": tr("This was also changed elsewhere. Which do you want to keep?"),
        "empty": tr("(empty)"),
        "offline": tr("The studio has stopped. Start it again, and open its new address."),
    }


def _table_words() -> dict[str, str]:
    return {
        "table": tr("Table"),
        "set_up": tr("Set-up"),
        "play": tr("Start playing"),
        "whole_game": tr("Whole game"),
        "p1": tr("Player 1"),
        "p2": tr("Player 2"),
        "opponent": tr("Opponent"),
        "greedy": tr("A bot that tries to win"),
        "random": tr("A bot that plays at random"),
        "both": tr("Play both seats"),
        "blank_uncompiled": tr("Play cards that do not compile with no text"),
        "deal": tr("Deal"),
        "leave_game": tr("Give up the game that is being played?"),
        "start": tr("Start at"),
        "usual": tr("the usual moment"),
        "active": tr("Whose turn"),
        "how_to_place": tr("Pick a card, then a place. Click a card on the table to change it."),
        "place": tr("Place"),
        "remove": tr("Remove"),
        "clear": tr("Clear the table"),
        "host": tr("Set on"),
        "coins": tr("coins"),
        "blank": tr("a blank card"),
        "pending": tr("Waiting to resolve, the last first:"),
        "click_a_card": tr("Click a card that is lit."),
        "pass": tr("Pass"),
        "run_on": tr("Run on"),
        "end_turn": tr("End the turn"),
        "suggest": tr("Let the bot choose"),
        "concede": tr("Concede"),
        "undo": tr("Undo"),
        "done": tr("Done"),
        "edit": tr("Edit"),
        "log": tr("Log"),
        "scenario_name": tr("What this shows"),
        "scenario": tr("Save as scenario"),
    }
