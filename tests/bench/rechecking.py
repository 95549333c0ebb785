"""`cardlang lsp` on the real cards: from a notification sent to the diagnostics received."""

from __future__ import annotations

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import Any

from tests.bench.compiling import AMOUNT
from tests.bench.measuring import CARDLANG, NEXA, Row, Skipped, forget_cards, real_cards

EDITS = 5


class Editor:
    def __init__(self, server: subprocess.Popen[bytes]) -> None:
        assert server.stdin and server.stdout
        self._to, self._from = server.stdin, server.stdout

    def send(self, method: str, params: object, **more: object) -> None:
        message = {"jsonrpc": "2.0", "method": method, "params": params, **more}
        body = json.dumps(message, ensure_ascii=False).encode()
        self._to.write(b"Content-Length: %d\r\n\r\n" % len(body) + body)
        self._to.flush()

    def receive(self, key: str, value: object) -> dict[str, Any]:
        """The next message that has this key and value."""
        while True:
            headers = dict(line.split(b": ") for line in iter(self._line, b""))
            message = json.loads(self._from.read(int(headers[b"Content-Length"])))
            if message.get(key) == value:
                return message

    def _line(self) -> bytes:
        return self._from.readline().strip()

    def check(self, method: str, document: dict[str, object], **params: object) -> float:
        """Seconds to its diagnostics. A request follows, so the server does not await more keys."""
        start, where = time.perf_counter(), {"line": 0, "character": 0}
        self.send(f"textDocument/{method}", {"textDocument": document, **params})
        hover = {"textDocument": {"uri": document["uri"]}, "position": where}
        self.send("textDocument/hover", hover, id="hover")
        self.receive("method", "textDocument/publishDiagnostics")
        seconds = time.perf_counter() - start
        self.receive("id", "hover")
        return seconds


def measure(_: Path) -> Iterator[Row]:
    path = real_cards()
    if find_spec("pygls") is None:
        raise Skipped("needs pygls, which is in the extra `lsp`")
    uri, text = path.as_uri(), path.read_bytes().decode("utf-8-sig")
    python = [sys.executable, *CARDLANG]
    subprocess.run([*python, "lint", NEXA], stdout=subprocess.DEVNULL)  # Fills the caches.
    forget_cards()
    command = [*python, "lsp", "--game", NEXA]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        editor = Editor(server)
        editor.send("initialize", {"capabilities": {}}, id="start")
        editor.receive("id", "start")
        first = editor.check(
            "didOpen", {"uri": uri, "languageId": "csv", "version": 0, "text": text}
        )
        later = []
        for version in range(1, EDITS + 1):
            at = text.index(AMOUNT, version * len(text) // (EDITS + 2))
            text = f"{text[:at]}１{text[at:]}"
            document = {"uri": uri, "version": version}
            later.append(editor.check("didChange", document, contentChanges=[{"text": text}]))
        editor.send("shutdown", None, id="stop")
        editor.receive("id", "stop")
        editor.send("exit", None)
    detail = f"{median(later):.2f} s; the first check {first:.1f} s"
    yield Row("Rechecking nexa.csv after one edit", median(later) / first, detail, most=0.1)
