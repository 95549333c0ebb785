"""Where the punctuation and the comments of a YAML or JSON file stand, which its tree omits."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Span
from cardlang.files.cells import Scalar
from cardlang.files.documents import LINE_END
from cardlang.files.trees import Tree, TreeList, TreeMap

_COMMENT = re.compile(r"#[^\r\n]*")
_PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:[ \t\r\n]|#[^\r\n]*)*)*")
_BRACKET = re.compile(r"[\[\]{}]")
_FILLED = re.compile(r"[^ \t\r\n#]")


class Layout:
    def __init__(self, text: str, root: Tree) -> None:
        self.text = text
        ending = LINE_END.search(text)
        self.newline = ending[0] if ending else "\n"
        marks = list(text)
        for scalar in _scalars(root):
            start, end = self.span(scalar)
            if scalar.style == "block":  # Its first line may end in a comment.
                start = end - len(text[self.line_end(start) : end].lstrip())
            marks[start:end] = "x" * (end - start)
        self.outline = _COMMENT.sub(lambda found: "#" * len(found[0]), "".join(marks))
        """The text with every character of a value as x, and of a comment as #."""

    def start(self, node: Tree) -> int:
        """After its anchor and its tag."""
        found = _PROPERTIES.match(self.text, node.start)
        after = found.end() if found else node.start
        if isinstance(node, Scalar):
            return min(after, node.end)
        keys = node.key_cells.values() if isinstance(node, TreeMap) else ()
        return node.start if any(key.start == node.start for key in keys) else after

    def span(self, scalar: Scalar) -> Span:
        """A block's own end is past the blank lines that follow it."""
        start = self.start(scalar)
        return Span(start, start + len(self.text[start : scalar.end].rstrip(" \t\r\n")))

    def is_flow(self, node: TreeList | TreeMap) -> bool:
        return self.text[self.start(node)] in "[{"

    def end(self, node: TreeList | TreeMap) -> int:
        """After its closing bracket, or else after the last thing that is indented within it."""
        start, depth = self.start(node), 0
        if self.is_flow(node):
            for bracket in _BRACKET.finditer(self.outline, start):
                depth += 1 if bracket[0] in "[{" else -1
                if not depth:
                    return bracket.end()
        outdented = re.compile(rf"[\r\n] {{0,{max(self.column(start) - 1, 0)}}}[^\s#\]}}]")
        following = outdented.search(self.outline, start)
        return self.filled_before(following.start() if following else len(self.text))

    def filled_before(self, offset: int) -> int:
        """The end of the last value or mark before a place."""
        return len(self.outline[:offset].rstrip(" \t\r\n#"))

    def filled_after(self, offset: int) -> int:
        """The start of the next value or mark."""
        found = _FILLED.search(self.outline, offset)
        return found.start() if found else len(self.text)

    def column(self, offset: int) -> int:
        return offset - max(self.text.rfind(each, 0, offset) for each in "\r\n") - 1

    def line_end(self, offset: int) -> int:
        found = LINE_END.search(self.text, offset)
        return found.start() if found else len(self.text)

    def new_line(self, under: int) -> str:
        """A line break, and the indent that leads to the column of a place."""
        return self.newline + " " * self.column(under)

    def comments(self, span: Span) -> list[str]:
        found = re.finditer("#+", self.outline[span.start : span.end])
        return [self.text[span.start + each.start() : span.start + each.end()] for each in found]


def _scalars(tree: Tree) -> Iterator[Scalar]:
    if isinstance(tree, Scalar):
        yield tree
        return
    for each in tree if isinstance(tree, TreeList) else [*tree.key_cells.values(), *tree.values()]:
        yield from _scalars(each)
