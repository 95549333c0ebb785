"""Each rule's page of the manual, made from its docstring. `make docs` writes them."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from cardlang.files.writing import write_atomic

from .registry import Rule, rules

SAMPLE = re.compile(r"^(Game|Set|Bad|Good): +(.+)$", re.M)

_HEADINGS = {"Set": "In a set with", "Bad": "Bad", "Good": "Good"}
_NOTICE = "<!-- Made by `make docs` from dsl/tools/lint/rules/. Edit it there. -->"


def pages() -> dict[str, str]:
    """By file name. A rule that has only a summary is just a row of the index."""
    own = {f"{code}.md": _page(rule) for code, rule in rules().items() if rule.page != rule.summary}
    rows = [
        f"|{f'[{code}]({code}.md)' if f'{code}.md' in own else code}|{rule.family}|{rule.summary}|"
        for code, rule in rules().items()
    ]
    index = [_NOTICE, "# Lint rules", "", "|Code|Family|Means|", "|-|-|-|", *rows, ""]
    return own | {"README.md": "\n".join(index)}


def _page(rule: Rule) -> str:
    paragraphs = [_samples(p) if SAMPLE.match(p) else p for p in rule.page.split("\n\n")]
    family = f"Family: `{rule.family}`."
    return "\n\n".join([f"{_NOTICE}\n# {rule.code}", *paragraphs, family]) + "\n"


def _samples(paragraph: str) -> str:
    found = SAMPLE.findall(paragraph)
    parts = [f"The game is `{game}`." for label, game in found if label == "Game"]
    for label, heading in _HEADINGS.items():
        if lines := [line for each, line in found if each == label]:
            parts.append("\n".join([f"{heading}:", "", "```text", *lines, "```"]))
    return "\n\n".join(parts)


if __name__ == "__main__":
    for name, page in pages().items():
        write_atomic(Path(sys.argv[1]) / name, page)
