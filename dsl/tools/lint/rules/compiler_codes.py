"""The codes that the compiler, the readers and the deck check report. Lint passes them on."""

from ..registry import Family, reported

_WITHOUT_SAMPLES: dict[Family, dict[str, str]] = {
    "meaning": {
        "ambiguous": "A sentence has two equally good readings. Both are shown.",
        "syntax": "The text stops short.",
        "unused-x": "X is defined, and nothing uses it.",
        "broken-keyword": "The card has a keyword whose own clause does not compile.",
    },
    "support": {"internal": "cardlang itself went wrong on this card."},
    "file": {
        "bad-card": "An entry of the list of cards is not a card.",
        "bad-row": "A row has more cells than the header, or an unmatched quote.",
        "date-cell": "The spreadsheet turned a field into a date.",
        "duplicate-key": "A card gives one field twice.",
        "empty-set": "The set has no cards.",
        "error-cell": "A field holds a spreadsheet's error, such as #REF!.",
        "file-syntax": "The YAML, JSON or table is malformed.",
        "formula-cell": "A field is a formula with no saved value.",
        "ignored-column": "An ignored column looks like a field that is missing.",
        "limit": "The input is past one of the limits in docs/files.md.",
        "no-text-column": "No column holds the cards' text.",
        "skipped-row": "A row looks like a heading, a total or a note, and is skipped.",
        "struck-cell": "All of a field is struck out, and the rest of its row is not.",
    },
    "deck": {
        "ambiguous-card": "Several different cards have the name that a deck gives.",
        "bad-deck-line": "A line of a deck has a count of 0, or the file is a set.",
        "deck-rule": "The deck breaks one of the game's limits.",
        "deck-size": "The deck has more cards than can be loaded.",
        "uncompiled": "A card of the deck does not compile.",
        "unknown-card": "No set has the card that a deck names.",
        "unknown-part": "The game's decks have no such part.",
    },
    "pack": {
        "pack": "A pack's game.yaml, words or clauses are malformed.",
        "plugin": "A plug-in is missing, does not fit the game or the card, or has failed.",
        "duplicate-clause": "A clause is written twice, and so takes effect twice.",
        "missing-part": "The game lacks a mechanic, role, zone or field that a mechanic needs.",
        "undeclared-field": "A type lacks, or has a default for, a field that the game has not.",
    },
}

RULES = [
    reported(
        "empty-selection",
        "meaning",
        """No card can ever match a selection.

    Its words contradict each other, it asks for a number that its type does not have, or its
    count is empty.

    Bad:  (常時):《(1)》防御力3以上の、防御力2以下の敵軍ユニット1枚を破壊する。
    Good: (常時):《(1)》防御力2以上の、防御力3以下の敵軍ユニット1枚を破壊する。
    """,
    ),
    reported(
        "impossible-timing",
        "meaning",
        """An ability waits for a time that never comes.

    It names two times that do not overlap, or a part of a phase in which nobody may act.

    Bad:  (自動D):自軍ターン中に、敵軍ドローフェイズ開始時に、カード1枚を引く。
    Good: (自動D):敵軍ドローフェイズ開始時に、カード1枚を引く。
    """,
    ),
    reported(
        "unsupported",
        "support",
        """The text may well be right, but cardlang cannot compile it yet.

    No typo was found at this place. Reword it with `cardlang explain` and the language manual, add
    the word to the pack, or leave the card out with `compile --keep-going`. `--ignore unsupported`
    leaves only the mistakes. `compile` reports the same places as `unknown-word`, `unlinked` or
    `syntax`.

    Bad:  (常時):《(1)》敵軍プレイヤーと握手する。
    Good: (常時):《(1)》敵軍本国に1ダメージを与える。
    """,
    ),
    reported(
        "undefined-x",
        "meaning",
        """X is used, and neither a cost nor a sentence says what it is.

    Bad:  (常時):《(1)》カードX枚を引く。
    Good: (常時):《(X)》カードX枚を引く。
    """,
    ),
    reported(
        "unbound",
        "meaning",
        """A word such as その refers back to nothing.

    Bad:  (常時):《(1)》そのユニットを破壊する。
    Good: (常時):《(1)》敵軍ユニット1枚をロールする。その場合、そのユニットを破壊する。
    """,
    ),
    reported(
        "meaningless",
        "meaning",
        """The sentence is well-formed, but asks for something that the game does not have.

    Bad:  (常時):《(1)》敵軍手札に2ダメージを与える。
    Good: (常時):《(1)》敵軍本国に2ダメージを与える。
    """,
    ),
    reported(
        "unknown-keyword",
        "meaning",
        """A word stands where a keyword would, and no clause of the pack defines it.

    Bad:  超加速(2)
    Good: 範囲兵器(2)
    """,
    ),
    reported(
        "keyword-argument",
        "meaning",
        """A keyword lacks its argument, or has one that it does not take.

    Bad:  範囲兵器(宇宙)
    Good: 範囲兵器(2)
    """,
    ),
    reported(
        "field",
        "meaning",
        """A card's type, or the value of one of its fields, is not one that the game allows.

    Bad:  {type: UNIT, 色: 桃}
    Good: {type: UNIT, 色: 赤}
    """,
    ),
    reported(
        "needless-plays-as",
        "meaning",
        """A card's printed text compiles by itself, and means the same as its `plays_as`.

    Remove `plays_as`, and the card counts towards coverage.

    Bad:  {type: COMMAND, text: "(常時):カード1枚を引く。", plays_as: "(常時):カードを1枚引く。"}
    Good: {type: COMMAND, text: "(常時):カード1枚を引く。"}
    """,
    ),
    reported(
        "plays-as-differs",
        "meaning",
        """A card's printed text compiles by itself, and means something other than its `plays_as`.

    Both readings are shown. The card follows `plays_as`. Where that is meant, as in an erratum,
    ignore this rule.

    Bad:  {type: COMMAND, text: "(常時):カード1枚を引く。", plays_as: "(常時):カード2枚を引く。"}
    Good: {type: COMMAND, text: "(常時):カード2枚を引く。"}
    """,
    ),
    reported(
        "duplicate-id",
        "set",
        """Two cards have one id. The second is not compiled.

    Set:  {id: A-1}
    Bad:  {id: A-1}
    Good: {id: A-2}
    """,
    ),
    *(
        reported(code, family, summary)
        for family, summaries in _WITHOUT_SAMPLES.items()
        for code, summary in summaries.items()
    ),
]
