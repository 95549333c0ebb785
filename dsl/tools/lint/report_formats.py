"""Problems as other programs read them: GitHub's annotations, and SARIF 2.1.0."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePath
from urllib.parse import quote

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr
from cardlang.files.cells import TableCell
from cardlang.version import version

from .findings import Problem
from .registry import rules

_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def _text(diagnostic: Diagnostic) -> str:
    lines = [f"{diagnostic.card}: {diagnostic.message}" if diagnostic.card else diagnostic.message]
    lines += diagnostic.hints
    if diagnostic.fix is not None:
        lines.append(tr("write {text}", text=diagnostic.fix) if diagnostic.fix else tr("delete it"))
    return "\n".join(lines)


def _region(problem: Problem) -> tuple[int, int, int]:
    """Line, column and end column in the file itself. A table's row may be several lines."""
    location, cell = problem.diagnostic.location, problem.cell
    if isinstance(cell, TableCell) and problem.span:
        location = cell.document.locate(*cell.raw_span(problem.span))
    return (
        location.line,
        location.column,
        location.column + location.marked.end - location.marked.start,
    )


def github_line(problem: Problem) -> str:
    diagnostic = problem.diagnostic
    line, column, end = _region(problem)
    file = PurePath(diagnostic.location.file).as_posix()
    properties = {"file": file, "line": line, "col": column, "endColumn": end}
    properties["title"] = diagnostic.code
    listed = ",".join(f"{k}={str(v).translate(_PROPERTY_ESCAPES)}" for k, v in properties.items())
    return f"::{diagnostic.severity} {listed}::{_text(diagnostic).translate(_MESSAGE_ESCAPES)}"


def sarif(problems: Sequence[Problem]) -> dict[str, object]:
    codes = sorted({each.diagnostic.code for each in problems})
    described = [
        {
            "id": code,
            "shortDescription": _message(rules()[code].summary if code in rules() else code),
        }
        for code in codes
    ]
    run = {
        "tool": {"driver": {"name": "cardlang", "version": version(), "rules": described}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, codes.index(each.diagnostic.code)) for each in problems],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return {"$schema": schema, "version": "2.1.0", "runs": [run]}


def _message(text: str) -> dict[str, str]:
    """In SARIF a single brace belongs to a placeholder."""
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _result(problem: Problem, rule_index: int) -> dict[str, object]:
    diagnostic = problem.diagnostic
    line, column, end = _region(problem)
    path = PurePath(diagnostic.location.file)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="replace")
    place = {
        "artifactLocation": {"uri": uri},
        "region": {"startLine": line, "startColumn": column, "endColumn": end},
    }
    return {
        "ruleId": diagnostic.code,
        "ruleIndex": rule_index,
        "level": diagnostic.severity,
        "message": _message(_text(diagnostic)),
        "locations": [{"physicalLocation": place}],
    }
