"""The plug-ins that these tests share."""

from pathlib import Path
from textwrap import dedent

from tests.commands import write

FOLDER = Path(__file__).with_name("plugins")
HOUSE, HOUSE_CARDS = FOLDER / "house.py", FOLDER / "house-cards.yaml"
HOUSE_SCENARIOS = FOLDER / "house-scenarios.yaml"
ROOT = Path(__file__).parents[2]
FROST = ROOT / "examples/cardlang-frost"


def write_plugin(body, file="own.py", name="own"):
    """Its body starts on line 3."""
    head = f"from cardlang.extension import *\nplugin = Plugin({name!r})\n"
    return write(file, head + dedent(body).lstrip("\n"))
