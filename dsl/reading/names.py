"""What a reading calls a pack's names, which may be identifiers, and the way back."""

from __future__ import annotations

from collections.abc import Callable, Mapping

KEYWORD_SLOTS = ("Keyword.name", "ignore_surcharges.keyword", "used_by_name.name")
NAME_SLOTS = (
    *("Tag.tag", "AnyTag.tags", "OtherTag.tag", "Status.name", "Status.value"),
    *("offered_as.verb", "FromFamily.family", "repeal.rule"),
    *("grant_free_steps.terrain", "set_terrain_cost.terrain"),
)
"""Any other quotation is the card's own, such as the name of a card or of a coin."""
_ALTERNATIVES = "/"


class Names:
    """Of two names with one word, the first has it, so that a word stands for one name."""

    def __init__(self, words: Mapping[str, str], folded: Callable[[str], str] = str) -> None:
        self._folded = folded
        self._names = {folded(word): name for name, word in reversed(list(words.items()))}
        self._words = {name: words[name] for name in self._names.values()}

    def word(self, name: str) -> str:
        parts = (self._words.get(each, each) for each in name.split(_ALTERNATIVES))
        return self._words.get(name) or _ALTERNATIVES.join(parts)

    def name(self, word: str) -> str:
        parts = (self._names.get(self._folded(each), each) for each in word.split(_ALTERNATIVES))
        return self._names.get(self._folded(word)) or _ALTERNATIVES.join(parts)
