"""The edits that put values into a YAML or JSON set. No change of a value takes a comment away."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.files.cells import Scalar
from cardlang.files.documents import LINE_END, Document
from cardlang.files.formats.json_files import build_json
from cardlang.files.formats.yaml_recovery import build_yaml_set
from cardlang.files.headers import Headers
from cardlang.files.source import PLAYS_AS, SourceCard
from cardlang.files.trees import TreeList, TreeMap

from ...lint.findings import Edit
from . import Refusal
from .layout import Layout

_BARE = re.compile(r"(?!null$)[\w(（《【「〖](?:[^\s:#,?\[\]{}]|:(?=\S)| (?=[^\s#]))*")
_ONLY_AS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_BLOCK = re.compile(r"(?P<style>[|>][-+\d]*)[^\r\n]*(?P<gap>[ \r\n]*)")


class TreeFile:
    def __init__(self, document: Document, headers: Headers) -> None:
        self.text, self.headers = document.text, headers
        self.is_json = document.file.lower().endswith(".json")
        root = (build_json(document) if self.is_json else build_yaml_set(document)[0]).root
        self.layout = Layout(self.text, root)
        named = root.items() if isinstance(root, TreeMap) else [("cards", root)]
        listed = next(value for key, value in named if key.casefold() == "cards")
        self.cards = listed if isinstance(listed, TreeList) else TreeList(document, 0)
        self.entries = [each for each in self.cards if isinstance(each, TreeMap)]

    def change(self, card: SourceCard, values: Mapping[str, str]) -> Iterator[Edit]:
        entry = next(each for each in self.entries if each.location == card.location)
        names = self.headers.assign([key.strip() for key in entry])[0]
        keys = dict(zip(names, entry, strict=True))
        added = []
        for name, value in values.items():
            key = keys.get(name, name)
            old = None if key in entry.merged_keys else entry.get(key)
            if isinstance(old, Scalar):
                yield from self._replace(old, value)
            elif isinstance(old, TreeList):
                yield from self._replace_list(
                    old, value, "\n" if name in ("text", PLAYS_AS) else " "
                )
            else:
                added.append(self._add(entry, self._pair(key, value)))
        yield from added

    def append(self, values: Mapping[str, str]) -> Edit:
        if not self.entries:
            raise Refusal(tr("Write the set's first card in the file itself."))
        layout, last = self.layout, self.entries[-1]
        pairs, end = [self._pair(*each) for each in values.items() if each[1]], layout.end(last)
        if layout.is_flow(self.cards):
            return Edit.insert(end, f",{layout.newline}  {{{', '.join(pairs)}}}")
        dash = layout.new_line(layout.start(self.cards))
        return Edit.insert(layout.line_end(end), f"{dash}- " + f"{dash}  ".join(pairs))

    def delete(self, cards: Sequence[SourceCard]) -> Iterator[Edit]:
        """A card takes the comments on its own lines with it."""
        layout, places = self.layout, {card.location for card in cards}
        kept = [each.start for each in self.entries if each.location not in places]
        for entry in (each for each in self.entries if each.location in places):
            mark, end = layout.filled_before(entry.start) - 1, layout.end(entry)
            if not layout.is_flow(self.cards):
                ending = LINE_END.search(self.text, end)
                last = ending.end() if ending else len(self.text)
                yield Edit(Span(mark - layout.column(mark), last), "")
            elif kept and kept[0] < entry.start:  # With the comma before it.
                yield Edit(Span(mark, end), "")
            else:
                following = layout.filled_after(end)
                yield Edit(
                    Span(entry.start, following + 1 if self.text[following] == "," else end), ""
                )

    def _scalar(self, value: str, quoted: bool = False) -> str:
        if not (quoted or self.is_json or _ONLY_AS_ESCAPE.search(value)) and _BARE.fullmatch(value):
            return value
        written = json.dumps(value, ensure_ascii=False)
        return _ONLY_AS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", written)

    def _pair(self, name: str, value: str) -> str:
        return f"{self._scalar(name)}: {self._scalar(value)}"

    def _add(self, entry: TreeMap, pair: str) -> Edit:
        layout, end = self.layout, self.layout.end(entry)
        if not layout.is_flow(entry):
            return Edit.insert(layout.line_end(end), layout.new_line(layout.start(entry)) + pair)
        last = layout.filled_before(end - 1)
        return Edit.insert(last, f" {pair}," if self.text[last - 1] == "," else f", {pair}")

    def _replace(self, old: Scalar, value: str) -> Iterator[Edit]:
        span = self.layout.span(old)
        block = _BLOCK.match(self.text, span.start) if old.style == "block" else None
        if block is None:
            yield Edit(span, " " * (span.start == span.end) + self._scalar(value, old.quoted))
        elif value and block.end() < span.end and not _ONLY_AS_ESCAPE.search(value):
            style = re.sub(r"\d", "", block["style"])  # The first line now sets the indent.
            yield Edit(Span(*block.span("style")), "|" + style[1:] if "\n" in value else style)
            lines = value.replace("\n", self.layout.new_line(block.end()))
            yield Edit(Span(block.end(), span.end), lines)
        else:
            yield Edit(Span(*block.span("style")), self._scalar(value))
            if block.start("gap") < span.end:
                yield Edit(Span(block.start("gap"), self.layout.line_end(span.end)), "")

    def _replace_list(self, old: TreeList, value: str, separator: str) -> Iterator[Edit]:
        """Item by item, so that each comment stays by the item that it is about."""
        items = [each for each in old if isinstance(each, Scalar)]
        before = [each.value.strip() for each in items]
        after = _parts(value, separator, before)
        for kind, first, end, *taken in SequenceMatcher(None, before, after, False).get_opcodes():
            if kind == "equal":
                continue
            parts = after[slice(*taken)]
            for item, part in zip(items[first:end], parts, strict=False):
                yield from self._replace(item, part)
            if more := parts[end - first :]:
                yield self._insert(old, items[:end], more)
            if gone := items[first + len(parts) : end]:
                yield from self._remove(old, gone)

    def _insert(self, within: TreeList, above: Sequence[Scalar], parts: Sequence[str]) -> Edit:
        layout, start = self.layout, self.layout.start(within)
        written = [self._scalar(each) for each in parts]
        end = layout.span(above[-1]).end if above else None
        if layout.is_flow(within):
            if end is None:
                return Edit.insert(start + 1, ", ".join(written) + ", " * bool(within))
            return Edit.insert(end, "".join(f", {each}" for each in written))
        line = layout.new_line(start)
        if end is None:
            return Edit.insert(start, "".join(f"- {each}{line}" for each in written))
        return Edit.insert(layout.line_end(end), "".join(f"{line}- {each}" for each in written))

    def _remove(self, within: TreeList, items: Sequence[Scalar]) -> Iterator[Edit]:
        """Items that are next to each other go with their dashes or commas."""
        layout = self.layout
        start, end = items[0].start, layout.span(items[-1]).end
        mark, following = layout.filled_before(start) - 1, layout.filled_after(end)
        if not layout.is_flow(within):
            span = Span(mark, layout.line_end(end))
            if not (comments := layout.comments(span)):
                above = self.text[:mark].rstrip(" ").removesuffix("\n").removesuffix("\r")
                span = Span(len(above), span.end)
            # At the dash's column, a comment is no part of a block above it.
            yield Edit(span, layout.new_line(mark).join(comments))
            return
        if self.text[following] == ",":
            end = following + 1 + self.text.startswith(" ", following + 1)
        elif self.text[mark] == ",":
            start = mark
        line = layout.new_line(items[0].start)
        kept = "".join(f" {each}{line}" for each in layout.comments(Span(start, end)))
        yield Edit(Span(start, end), kept or " " * self.text.startswith("#", end))


def _parts(value: str, separator: str, items: Sequence[str]) -> list[str]:
    """The items that join into a value. One that the list had stays whole."""
    known = map(re.escape, sorted(filter(None, items), key=len, reverse=True))
    return re.findall(rf"({'|'.join([*known, '.+?'])})(?:(?<=\S){separator}(?=\S)|\Z)", value, re.S)
