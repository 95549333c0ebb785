"""The studio's one page. Its script gets every sentence from here."""

from __future__ import annotations

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from cardlang.diagnostics.messages import tr

from .workbench import Workbench


def page(bench: Workbench) -> str:
    source = (files(__package__) / "page.html.jinja").read_text(encoding="utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
    return template.render(file=bench.path.name, spec=bench.pack.spec, say=_words())


def _words() -> dict[str, str]:
    return {
        "search": tr("Search cards"),
        "new": tr("New card"),
        "save": tr("Save"),
        "unsaved": tr("Unsaved changes"),
        "every": tr("Show every field"),
        "numbers": tr("Players' numbers"),
        "text": tr("Card text"),
        "next": tr("Next word"),
        "fine": tr("Compiles"),
        "warning": tr("Compiles, with a warning"),
        "error": tr("Does not compile"),
        "reading": tr("Reading"),
        "python": tr("Python"),
        "sandbox": tr("Sandbox"),
        "set_up": tr("Set-up"),
        "card": tr("Card"),
        "player": tr("Player"),
        "zone": tr("Zone"),
        "count": tr("Copies"),
        "states": tr("State, such as damage: 1"),
        "place": tr("Place"),
        "remove": tr("Remove"),
        "start": tr("Start at"),
        "usual": tr("the usual moment"),
        "actions": tr("Actions"),
        "stuck": tr("The open card has no action here. Check its cost, timing and targets."),
        "advance": tr("Advance to…"),
        "next_turn": tr("the next turn"),
        "undo": tr("Undo"),
        "done": tr("Done"),
        "log": tr("Log"),
        "scenario_name": tr("What this shows"),
        "scenario": tr("Save as scenario"),
        "offline": tr("The studio has stopped. Copy your text, and start it again."),
    }
