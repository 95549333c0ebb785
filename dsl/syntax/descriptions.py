"""A token's description, in braces."""

from __future__ import annotations

import re

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace

from . import nodes
from .idioms.rewriting import is_call, make
from .numerals import number
from .passage import Passage

_STAT = r"(\d{1,7}|X|\*)"


_STATS = re.compile(f"{_STAT}/{_STAT}/{_STAT}")


_GAP = re.compile(r"[、\s]*")


def read_description(passage: Passage, span: Span) -> nodes.Term:
    """`{UNIT、地形適性「宇宙」、「高機動」、4/4/4}`. The pack's grammar has the words."""
    text, grammar = passage.text, passage.lexicon.tables["grammar"]
    types, labels = grammar.get("described_types", {}), grammar.get("described_labels", {})
    args: dict[str, nodes.Term] = {}
    tags: list[nodes.Term] = []
    lines: list[nodes.Line] = []
    at, end, label = span.start + 1, span.end - 1, None
    while (at := _GAP.match(text, at, end).end()) < end:  # type: ignore[union-attr]
        word = max((w for w in (*types, *labels) if text.startswith(w, at)), key=len, default="")
        stats, close = _STATS.match(text, at, end), passage.lexer.closing(text, at, end)
        here = Span(at, close or (stats.end() if stats else at + max(len(word), 1)))
        terms = passage.quotation(here).terms if close else (None,)
        if word in types and "kind" not in args:
            args["kind"] = nodes.Literal(types[word], sort="CardType", span=here)
        elif word in labels and label is None:
            label, at = labels[word], here.end
            continue
        elif stats and label is None and "stats" not in args:
            values = (number(each, here) or nodes.Literal(None) for each in stats.groups())
            roles = dict(zip(("first", "second", "third"), values, strict=True))
            args["stats"] = make("Stats", args.get("kind", nodes.Node()), **roles)
        elif close and label == "name" and "name" not in args:
            args["name"] = nodes.Literal(text[at + 1 : close - 1], sort="Name", span=here)
        elif isinstance(terms[0], nodes.Apply) and terms[0].concept == "NamePart" and not label:
            if args.setdefault("name", name := replace(terms[0].args[0][1], sort="Name")) != name:
                raise Fault("syntax", here, _out_of_place(passage, here))
        elif is_call(terms[0], "Tag") and label != "name":
            tags += filter(None, terms[:1])
        elif isinstance(terms[0], nodes.KeywordUse | nodes.Quoted) and label is None:
            lines += terms[0].lines if isinstance(terms[0], nodes.Quoted) else [terms[0]]
        else:
            raise Fault("syntax", here, _out_of_place(passage, here))
        at, label = here.end, None
    if label or not {"kind", "stats"} <= args.keys():
        raise Fault("syntax", span, tr("a description gives a card type and stats"))
    args["tags"] = nodes.Listing("and", tuple(tags), sort="Tag", span=span)
    if lines:
        args["text"] = nodes.Quoted(tuple(lines), sort="Quotation", span=span)
    return nodes.Apply("Description", tuple(args.items()), sort="Description", span=span)


def _out_of_place(passage: Passage, span: Span) -> str:
    return tr("{word} cannot describe a card here", word=passage.quote(span))
