"""The files and commands of docs/extending.md work, and its list of names is whole."""

import re
import shlex
from collections import defaultdict
from pathlib import Path

from cardlang import extension
from tests.commands import write

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "extending.md").read_text(encoding="utf-8")


def test_the_examples_run(cardlang):
    files = defaultdict(str)
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE, re.S):
        files[name] += text
    for name, text in files.items():
        write(name, text)
    commands = "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.S)).splitlines()
    assert len(commands) == 4
    for command in commands:
        result = cardlang(*shlex.split(command)[1:])
        assert result.status == 0, result.out + result.err


def test_every_public_name_is_listed():
    listed = PAGE.partition("### cardlang.extension")[2].partition("\n## ")[0]
    assert [name for name in extension.__all__ if not re.search(rf"`{name}\b", listed)] == []
    assert {name for name in vars(extension) if name[0].isalpha()} == set(extension.__all__)


def test_the_environments_example_plays_a_match():
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / "agents.md").read_text("utf-8"), re.S)
    exec(example, names := {})
    assert names["game"].match.result is not None
