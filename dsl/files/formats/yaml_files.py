"""YAML to a located tree, with no value converted on the way."""

from __future__ import annotations

import re
from pathlib import Path

import yaml

from cardlang.diagnostics.diagnostic import Diagnostic, InputError
from cardlang.diagnostics.messages import tr

from .. import limits
from ..alignment import Style
from ..cells import Scalar
from ..documents import Document, read_document, text_document
from ..trees import Tree, TreeBuilder, TreeList, TreeMap, repeated_key

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_STYLES: dict[str | None, Style] = {"'": "single", '"': "double", "|": "block", ">": "block"}
_FILLER = re.compile(r"(?:\s+|#[^\r\n]*|---|\.\.\.)*+")
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def load_yaml(path: Path) -> Tree:
    """A YAML file as a tree. Any fault, a repeated key included, raises `InputError`."""
    return _strict(read_document(path))


def parse_yaml(text: str, file: str = "<text>") -> Tree:
    """As `load_yaml`, for text that is already decoded."""
    return _strict(text_document(text, file))


def _strict(document: Document) -> Tree:
    built = build_yaml(document)
    for mapping in built.with_repeats:
        raise InputError(repeated_key(mapping, mapping.repeated_keys[0]))
    return built.root


def build_yaml(document: Document, text: str | None = None) -> TreeBuilder:
    """Parse a document, or `text`: a copy of it with some lines blanked out."""
    text = document.text if text is None else text
    limits.check_lines(text, document.file)
    if found := _UNPRINTABLE.search(text):
        message = tr("YAML cannot hold the character U+{code:04X}", code=ord(found.group()))
        raise InputError(Diagnostic("file-syntax", message, document.locate(*found.span())))
    builder = TreeBuilder(document)
    try:
        for event in yaml.parse(text, _LOADER):
            _apply(event, builder)
            if isinstance(event, yaml.DocumentEndEvent):
                _refuse_second_document(document, event.end_mark.index if event.end_mark else 0)
                break
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_error(error, document)) from error
    return builder


def _apply(event: yaml.Event, builder: TreeBuilder) -> None:
    document = builder.document
    start = event.start_mark.index if event.start_mark else 0
    end = event.end_mark.index if event.end_mark else start
    if isinstance(event, yaml.ScalarEvent):
        if event.tag and not event.tag.startswith("tag:yaml.org,"):
            # YAML would drop the tag, and with it the first word of the text.
            message = tr("text that starts with ! must be in quotes")
            raise InputError(Diagnostic("file-syntax", message, document.locate(start, end)))
        style = _STYLES.get(event.style, "plain")
        line = document.line_at(start)
        cell = Scalar(
            event.value, document.file, line, document=document, start=start, end=end, style=style
        )
        builder.scalar(cell, event.anchor)
    elif isinstance(event, yaml.MappingStartEvent):
        builder.open(TreeMap(document, start), event.anchor)
    elif isinstance(event, yaml.SequenceStartEvent):
        builder.open(TreeList(document, start), event.anchor)
    elif isinstance(event, yaml.CollectionEndEvent):
        builder.close()
    elif isinstance(event, yaml.AliasEvent):
        builder.alias(event.anchor or "", start, end)


def _refuse_second_document(document: Document, end_of_first: int) -> None:
    rest = _FILLER.match(document.text, end_of_first)
    if rest and rest.end() < len(document.text):
        message = tr("the YAML document has ended before this, and a file holds only one")
        location = document.locate(rest.end(), rest.end() + 1)
        raise InputError(Diagnostic("file-syntax", message, location))


def _syntax_error(error: yaml.MarkedYAMLError, document: Document) -> Diagnostic:
    # An unclosed quote or bracket, or a key with no colon, is noticed long after its start.
    unfinished = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unfinished else error.problem_mark
    start = mark.index if mark else 0
    location = document.locate(start, start + 1)
    if "nesting depth" in (error.problem or ""):  # Some builds of libyaml notice it first.
        return limits.too_deep(location).diagnostic
    if re.match(r" *[\t\u3000]", location.excerpt):
        hint = tr("indent with half-width spaces, not tabs or full-width spaces")
    elif location.excerpt.startswith("```"):
        hint = tr("remove the Markdown fence")
    elif ":\xa0" in document.text[max(0, start - 500) : start + 500]:
        hint = tr("a no-break space follows a colon near here; write an ordinary space")
    elif re.match(r"[ -]*[^\s:]+(：|:\S)", location.excerpt):
        hint = tr("write a half-width colon and a space after a key")
    else:
        hint = tr(
            "check the indent, and put text in quotes if it holds ': ' or starts with a symbol"
        )
    problem = " ".join(filter(None, [error.problem, error.context]))
    message = tr("this is not valid YAML: {problem}", problem=problem)
    return Diagnostic("file-syntax", message, location, hint=hint)
