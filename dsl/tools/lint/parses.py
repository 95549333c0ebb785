"""Whether a text parses, and to what, kept on disk beside the outcomes of cards."""

from __future__ import annotations

import hashlib

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.files.shelves import Shelf
from cardlang.structs import identity
from cardlang.syntax.parser import Parser

Parsed = bytes
"""A digest of a text's tree, since rules only ask whether two trees are equal."""


def is_known(shelf: Shelf, text: str, name: str) -> bool:
    return ("parse", text, name) in shelf


def parsed(shelf: Shelf, parser: Parser, text: str, name: str) -> Parsed | Fault:
    """On the card of this name."""
    kept: Parsed | tuple[str, Span, str, str | None] | None = shelf.get(("parse", text, name))
    if kept is None:
        try:
            kept = hashlib.sha256(identity(parser.parse_for(name, text)).encode()).digest()
        except Fault as fault:
            kept = fault.code, fault.span, fault.message, fault.hint
        except Exception as error:  # Compiling the card reports it.
            return Fault("syntax", Span(0, len(text)), repr(error))
        shelf.put(("parse", text, name), kept)
    return kept if isinstance(kept, bytes) else Fault(*kept)
