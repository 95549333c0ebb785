"""Files to values that remember where they stand: sets, decks, and YAML for packs and scenarios.

A file that cannot be used at all raises `InputError`. A faulty card, row or line is left out
with a diagnostic, and the rest is read.
"""

from .cells import FileCell, JoinedCell, Scalar, TableCell
from .decks import DeckEntry, DeckList, parse_deck, read_deck
from .documents import Document, read_document, read_text
from .sets import declared_game, is_deck, parse_set, read_set
from .trees import Tree, TreeList, TreeMap, location_of, plain
from .yaml_files import load_yaml, parse_yaml

__all__ = [
    "DeckEntry",
    "DeckList",
    "Document",
    "FileCell",
    "JoinedCell",
    "Scalar",
    "TableCell",
    "Tree",
    "TreeList",
    "TreeMap",
    "declared_game",
    "is_deck",
    "load_yaml",
    "location_of",
    "parse_deck",
    "parse_set",
    "parse_yaml",
    "plain",
    "read_deck",
    "read_document",
    "read_set",
    "read_text",
]
