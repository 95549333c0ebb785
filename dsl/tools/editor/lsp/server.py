"""Keeps a buffer for each open set and `.rules` file, and routes requests to it."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from cardlang.files.documents import BOM, Document
from cardlang.files.formats.delimited import find_delimiter
from cardlang.files.headers import Headers
from cardlang.version import version

from ..buffers import Buffer, RulesBuffer, SetBuffer
from .features import Features

PAUSE = 0.2
"""Seconds without typing before the text is checked."""

_CARDS_KEY = re.compile(r"""^cards\s*:|"cards"\s*:\s*\[""", re.M | re.I)


class Server(LanguageServer):
    def __init__(self, game: str | None, plugins: Sequence[str]) -> None:
        super().__init__("cardlang", version(), types.TextDocumentSyncKind.Full)
        self.game = game
        self.plugins = plugins
        self.buffers: dict[str, Buffer] = {}
        self.waiting: dict[str, asyncio.TimerHandle] = {}
        self.was_shut_down = False

    def _hover_kind(self) -> types.MarkupKind:
        """The one that the client puts first. Every client can show plain text."""
        document = self.client_capabilities.text_document
        kinds = document.hover.content_format if document and document.hover else None
        return types.MarkupKind(kinds[0]) if kinds else types.MarkupKind.PlainText

    def features(self, uri: str, thorough: bool = False) -> Features | None:
        """For the text as it is now, checking it first if need be. None for others' files."""
        if timer := self.waiting.pop(uri, None):
            timer.cancel()
        text = self.workspace.get_text_document(uri).source.removeprefix(BOM)
        is_new = uri not in self.buffers
        if is_new and (buffer := _buffer_for(uri, text, self.game, self.plugins)):
            self.buffers[uri] = buffer
        if uri not in self.buffers:
            return None
        buffer = self.buffers[uri]
        if is_stale := is_new or thorough or text != buffer.text:
            buffer.update(text, thorough)
        encoding = types.PositionEncodingKind(self.workspace.position_encoding or "utf-16")
        features = Features(uri, buffer, encoding.value, self._hover_kind())
        if is_stale:
            self.publish(uri, features.diagnostics())
        return features

    def publish(self, uri: str, diagnostics: list[types.Diagnostic]) -> None:
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))


def _buffer_for(uri: str, text: str, game: str | None, plugins: Sequence[str]) -> Buffer | None:
    """Editors send every YAML, JSON and CSV file, and most are not sets."""
    path = Path(to_fs_path(uri) or "")
    suffix = path.suffix.lower()
    if suffix == ".rules":
        return RulesBuffer(path, None, plugins) if (path.parent / "game.yaml").is_file() else None
    if suffix in (".yaml", ".yml", ".json"):
        is_set = bool(_CARDS_KEY.search(text)) or path.parent.name == "sets"
    else:
        is_table = suffix in (".csv", ".tsv", ".txt")
        is_set = is_table and find_delimiter(Document(str(path), text), Headers())[0] >= 3
    return SetBuffer(path, game, plugins) if is_set else None


def create(game: str | None = None, plugins: Sequence[str] = ()) -> Server:
    server = Server(game, plugins)
    _follow_documents(server)
    _answer_requests(server)

    @server.feature(types.SHUTDOWN)
    def shut_down(params: None) -> None:
        server.was_shut_down = True

    return server


def _follow_documents(server: Server) -> None:
    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        server.features(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        if timer := server.waiting.get(uri):
            timer.cancel()
        server.waiting[uri] = asyncio.get_running_loop().call_later(PAUSE, server.features, uri)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: types.DidSaveTextDocumentParams) -> None:
        """A file that is not a set may be part of a game, and so bear on every open file."""
        uri = params.text_document.uri
        is_set = isinstance(server.buffers.get(uri), SetBuffer)
        for each in [uri] if is_set else list(server.buffers):
            server.features(each, thorough=True)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        uri = params.text_document.uri
        if timer := server.waiting.pop(uri, None):
            timer.cancel()
        if server.buffers.pop(uri, None):
            server.publish(uri, [])


def _answer_requests(server: Server) -> None:
    triggers = types.CompletionOptions(trigger_characters=list("(（《「〖:：、，"))

    @server.feature(types.TEXT_DOCUMENT_COMPLETION, triggers)
    def completion(params: types.CompletionParams) -> types.CompletionList | None:
        features = server.features(params.text_document.uri)
        return features.completions(params.position) if features else None

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hover(params: types.HoverParams) -> types.Hover | None:
        features = server.features(params.text_document.uri)
        return features.hover(params.position) if features else None

    @server.feature(types.TEXT_DOCUMENT_DEFINITION)
    def definition(params: types.DefinitionParams) -> list[types.Location]:
        features = server.features(params.text_document.uri)
        return list(features.definitions(params.position)) if features else []

    kinds = types.CodeActionOptions([types.CodeActionKind.QuickFix])

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, kinds)
    def fixes(params: types.CodeActionParams) -> list[types.CodeAction]:
        features = server.features(params.text_document.uri)
        return list(features.fixes(params.range)) if features else []

    @server.feature(types.TEXT_DOCUMENT_FORMATTING)
    def formatting(params: types.DocumentFormattingParams) -> list[types.TextEdit]:
        features = server.features(params.text_document.uri)
        return features.formatting() if features else []
