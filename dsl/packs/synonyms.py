"""A pack's `synonyms`: new words that mean just what a word of the game means."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from cardlang.diagnostics.diagnostic import Diagnostic, InputError
from cardlang.diagnostics.messages import tr
from cardlang.files.cells import Scalar
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.trees import Tree, TreeMap, location_of
from cardlang.syntax.lexer import narrow
from cardlang.syntax.lexicon import Lexicon
from cardlang.syntax.lexicon_rows import RowError


def add_synonyms(lexicon: Lexicon, folders: Sequence[Path]) -> None:
    """Those of the packs that are extended come first, and a variant may redefine one."""
    entries: dict[str, Tree] = {}
    for folder in reversed(folders):
        own = load_yaml(folder / "game.yaml")
        given = own.get("synonyms") if isinstance(own, TreeMap) else None
        if isinstance(given, TreeMap):
            entries |= {lexicon.folded(narrow(word)): meant for word, meant in given.items()}
        elif given is not None and not (isinstance(given, Scalar) and given.is_null):
            raise _fault(given, tr("{what} must be a mapping", what="synonyms"))
    for word, meant in entries.items():
        if not isinstance(meant, Scalar):
            raise _fault(meant, tr("a synonym stands for one word"))
        if not meant.is_null:
            _add(lexicon, word, lexicon.folded(narrow(meant.value)), meant)


def _add(lexicon: Lexicon, word: str, known: str, where: Tree) -> None:
    if word.split() != [word]:
        raise _fault(where, tr("a synonym is one word, with no spaces"))
    if lexicon.own(known) in lexicon.keywords:
        hint = tr("write a clause instead: 「{word}」:{known}", word=word, known=known)
        raise _fault(where, tr("{word} is a keyword", word=known), hint)
    if known not in lexicon.words:
        raise _fault(where, tr("{word} is not a word of this game", word=known))
    if (plain := lexicon.dictionary.get(known, known)) != known:
        raise _fault(where, tr("write {word} in its plain form, {plain}", word=known, plain=plain))
    if word == known or lexicon.own(word) in lexicon.keywords:
        raise _fault(where, tr("{word} has a meaning already", word=word))
    try:
        lexicon.add_synonym(word, known)
    except (RowError, LookupError, ValueError):
        message = tr("{word} cannot be inflected as {known} is", word=word, known=known)
        raise _fault(
            where, message, tr("write a plain form, none of whose forms is another word")
        ) from None


def _fault(where: Tree, message: str, hint: str | None = None) -> InputError:
    return InputError(Diagnostic("pack", message, location_of(where), hint=hint))
