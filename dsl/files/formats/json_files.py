"""JSON to a located tree. The standard parser judges the file; a scan then finds the places."""

from __future__ import annotations

import json
import re

from cardlang.diagnostics.diagnostic import Diagnostic, InputError
from cardlang.diagnostics.messages import tr

from .. import limits
from ..cells import Scalar
from ..documents import Document
from ..trees import TreeBuilder, TreeList, TreeMap

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]|[^\s,:"\[\]{}]+', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")


def build_json(document: Document) -> TreeBuilder:
    _check_size(document)
    try:
        json.loads(document.text, parse_int=str, strict=False)
    except json.JSONDecodeError as error:
        message = tr("this is not valid JSON: {problem}", problem=error.msg.removesuffix(" at"))
        location = document.locate(error.pos, error.pos + 1)
        hint = _hint(document.text, error.pos)
        raise InputError(Diagnostic("file-syntax", message, location, hint=hint)) from error
    builder = TreeBuilder(document)
    for token in _TOKEN.finditer(document.text):
        typed = token.group()
        if typed == "{":
            builder.open(TreeMap(document, token.start()))
        elif typed == "[":
            builder.open(TreeList(document, token.start()))
        elif typed in "]}":
            builder.close()
        else:
            builder.scalar(_scalar(document, token))
    return builder


def _hint(text: str, offset: int) -> str | None:
    if not text.strip():
        return tr("the file is empty")
    if text.startswith("```", offset):
        return tr("remove the Markdown fence")
    if text.startswith(("/", "#"), offset):
        return tr("JSON has no comments; YAML does")
    if text[:offset].rstrip().endswith(",") and text.startswith(("]", "}"), offset):
        return tr("remove the comma after the last item")
    return None


def _check_size(document: Document) -> None:
    """The standard parser has no limits of its own, and recurses."""
    limits.check_lines(document.text, document.file)
    depth = values = 0
    for token in _TOKEN.finditer(document.text):
        first = document.text[token.start()]
        depth += (first in "[{") - (first in "]}")
        values += first not in "]}"
        if depth < 0:
            return
        limits.check_amount(values, 0, document.file)
        if depth > limits.MAX_NESTING:
            raise limits.too_deep(document.locate(*token.span()))


def _scalar(document: Document, token: re.Match[str]) -> Scalar:
    start, end = token.span()
    quoted = token.group().startswith('"')
    value = json.loads(token.group(), strict=False) if quoted else token.group()
    if _SURROGATE.search(value):
        message = tr("this text holds half of a surrogate pair, which is no character")
        raise InputError(Diagnostic("file-syntax", message, document.locate(start, end)))
    return Scalar(
        value,
        document.file,
        document.line_at(start),
        document=document,
        start=start,
        end=end,
        style="double" if quoted else "plain",
    )
