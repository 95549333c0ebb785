"""How much input is accepted. Each limit is far above any real set; docs/files.md lists them."""

from __future__ import annotations

from cardlang.diagnostics.diagnostic import Diagnostic, Fault, InputError, Location, Span
from cardlang.diagnostics.messages import tr

MAX_FILE_BYTES = 16 * 2**20
MAX_UNPACKED_BYTES = 32 * 2**20
"""A workbook, once unzipped."""
MAX_CHARACTERS = 16_000_000
"""All values of a file together, counting each use of a YAML alias or a shared string."""
MAX_VALUES = 1_000_000
"""Cells of a table, or keys and values of a YAML or JSON file, counting each use of an alias."""
MAX_GRID_CELLS = 5_000_000
"""Rows times columns of a table, empty ones included."""
MAX_ROWS = 100_000
"""Rows of a table, cards of a set, lines of a deck."""
MAX_COLUMNS = 16_384
MAX_LINES = 1_000_000
"""Lines of a YAML or JSON file."""
MAX_TEXT_LENGTH = 10_000
"""One field of one card."""
MAX_RULES_LENGTH = 2000
"""Characters of one text that is compiled: a card's, or a clause."""
MAX_RULES_LINES = 100
MAX_READING_STEPS = 40_000
"""Ways of joining the words of one text that the parser tries."""
MAX_NESTING = 64
MAX_NUMBER = 1_000_000
"""A number in card text, or a count in a deck."""
MAX_DECK_CARDS = 2000
"""In one deck, all parts together."""
MAX_INTEGER_DIGITS = 20
"""An integer in a YAML file, such as a seed. Longer runs of digits are read as text."""


def exceeded(message: str, location: Location) -> InputError:
    """The error that refuses a whole file."""
    return InputError(Diagnostic("limit", message, location))


def too_deep(location: Location) -> InputError:
    return exceeded(tr("values are nested more than {limit} deep", limit=MAX_NESTING), location)


def check_amount(values: int, characters: int, file: str) -> None:
    """Refuse a file that holds too many values or too much text."""
    if values > MAX_VALUES:
        message = tr("the file holds more than {limit:,} values", limit=MAX_VALUES)
        raise exceeded(message, Location(file))
    if characters > MAX_CHARACTERS:
        message = tr("the file holds more than {limit:,} characters", limit=MAX_CHARACTERS)
        raise exceeded(message, Location(file))


def check_grid(rows: int, columns: int, file: str) -> None:
    """Refuse a table that reaches too far down or to the right."""
    if rows > MAX_ROWS:
        raise exceeded(tr("the file has more than {limit:,} rows", limit=MAX_ROWS), Location(file))
    if columns > MAX_COLUMNS:
        message = tr("the table has more than {limit:,} columns", limit=MAX_COLUMNS)
        raise exceeded(message, Location(file))
    check_area(rows * columns, file)


def check_area(cells: int, file: str) -> None:
    if cells > MAX_GRID_CELLS:
        message = tr("the table spans more than {limit:,} cells", limit=MAX_GRID_CELLS)
        raise exceeded(message, Location(file))


def check_lines(text: str, file: str) -> None:
    if text.count("\n") + text.count("\r") - text.count("\r\n") > MAX_LINES:
        message = tr("the file has more than {limit:,} lines", limit=MAX_LINES)
        raise exceeded(message, Location(file))


def bounded_number(digits: str, span: Span) -> int:
    """The value of a run of digits of either width. Raises `Fault` above `MAX_NUMBER`."""
    if len(digits) > MAX_INTEGER_DIGITS or int(digits) > MAX_NUMBER:
        raise Fault("limit", span, tr("numbers go up to {limit:,}", limit=MAX_NUMBER))
    return int(digits)
