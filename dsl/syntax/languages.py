"""What the parser needs of a language. Each one's folder has a `language.LANGUAGE`."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from .frames import LineBuilder
from .lexicon import Inflect, Lexicon

LANGUAGES = ("ja", "zh")
Respell = Callable[[str, Lexicon], str]
"""It keeps the length of the text, so that spans still point into it."""


def _unchanged(text: str, lexicon: Lexicon) -> str:
    return text


class Language(NamedTuple):
    inflect: Inflect
    builder: type[LineBuilder]
    """Puts what the language's grammar recognised into the linker's order."""
    in_one_script: Respell = _unchanged
    """Applied to every text."""
    respell: Respell = _unchanged
    """Tried on a text that does not parse as it stands."""


@cache
def language(code: str) -> Language:
    found: Language = importlib.import_module(f".{code}.language", __package__).LANGUAGE
    return found
