"""Every sentence shown to a user passes through `tr`, which looks it up in a catalogue."""

import json
import locale
import os
import sys
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ja", "zh")
CHOSEN = "CARDLANG_LANG"
"""The variable that `--lang` sets, so that worker processes speak the same language."""


def language() -> str:
    """The chosen language, else the locale's, else English."""
    settings = (os.environ.get(name) for name in (CHOSEN, "LC_ALL", "LC_MESSAGES", "LANG"))
    code = (next(filter(None, settings), None) or _system_locale())[:2].lower()
    return code if code in LANGUAGES else "en"


@cache
def _system_locale() -> str:
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""


@cache
def catalogue(code: str) -> dict[str, str]:
    """Each English template's translation."""
    path = Path(__file__).with_name("locales") / f"{code}.json"
    return {} if code == "en" else dict(json.loads(path.read_bytes()))


def tr(template: str, /, **values: object) -> str:
    """Fill a message. The template is a string literal, and the key of its translations."""
    return catalogue(language()).get(template, template).format(**values)
