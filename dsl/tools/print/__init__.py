"""Playtest sheets: one HTML page with no script, which a browser prints to size."""

from __future__ import annotations

import re
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from cardlang.diagnostics.messages import tr
from cardlang.files.source import SourceCard
from cardlang.packs.pack import Pack
from cardlang.packs.vocabulary import keyword_words
from cardlang.runtime.core.printed import fold

from ..keywords import explained
from . import faces

COLUMNS = ROWS = 3
PAPER = (210, 297)


def page(pack: Pack, cards: Sequence[SourceCard], title: str) -> str:
    distinct = {id(card): card for card in cards}
    drawn = {key: faces.faces(card, pack) for key, card in distinct.items()}
    laid = [face for card in cards for face in drawn[id(card)]]
    each = COLUMNS * ROWS
    left, top = (PAPER[0] - COLUMNS * faces.WIDTH) / 2, (PAPER[1] - ROWS * faces.HEIGHT) / 2
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__name__) / "sheets.html.jinja").read_text("utf-8"))
    return template.render(
        title=title,
        language=pack.spec.language,
        card=faces,
        sheets=[laid[start : start + each] for start in range(0, len(laid), each)],
        cuts_across=[left + n * faces.WIDTH for n in range(COLUMNS + 1)],
        cuts_down=[top + n * faces.HEIGHT for n in range(ROWS + 1)],
        keywords=keywords_used(pack, cards),
        keywords_title=tr("Keywords"),
        no_effect=tr("No effect of its own: other text refers to it."),
    )


def keywords_used(pack: Pack, cards: Sequence[SourceCard]) -> dict[str, list[str]]:
    """Each keyword's head and clauses. They are found by spelling, as cards need not compile."""
    names = {fold(word): name for word, name in keyword_words(pack.lexicon).items()}
    if not names:
        return {}
    words = sorted(names, key=len, reverse=True)
    spelt = re.compile("|".join(rf"(?<![A-Za-z]){re.escape(word)}(?![A-Za-z])" for word in words))
    fields = ["text", *(name for name, each in pack.spec.fields.items() if each.kind == "rules")]
    texts = {card.get(field) for card in cards for field in fields}
    used: dict[str, list[tuple[str, str]]] = {}
    while new := {names[each] for each in spelt.findall(fold("\n".join(texts)))} - used.keys():
        used |= {name: explained(name, pack) for name in new}
        texts = {body for name in new for _, body in used[name]}
    found: dict[str, list[str]] = {}
    for head, body in (each for name in pack.lexicon.keywords for each in used.get(name, ())):
        found.setdefault(head, []).append(body)
    return found
