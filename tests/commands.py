"""What the command's tests share."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from cardlang.tools.cli import main

ZAP = "(戦闘フェイズ):《(1)》敵軍ユニット1枚に2ダメージを与える。"
DRAW = "(自軍ターン):《(1)》カード1枚を引く。"
NONSENSE = "(自軍ターン):《(1)》ホゲホゲ1枚を引く。"


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Runner:
    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, *arguments) -> Result:
        with pytest.raises(SystemExit) as stop:
            main([str(each) for each in arguments])
        return Result(stop.value.code, *self.capsys.readouterr())


def write(name, text, encoding="utf-8") -> Path:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def write_set(name="set.yaml", game="gundam-war", **texts) -> Path:
    """A set of units, each with its id and text."""
    cards = "".join(
        f"  - id: {key}\n    type: UNIT\n    text: {json.dumps(text, ensure_ascii=False)}\n"
        for key, text in texts.items()
    )
    return write(name, f"game: {game}\ncards:\n{cards}")


def read_json(name):
    return json.loads(Path(name).read_bytes())
