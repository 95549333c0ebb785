"""A real client drives `cardlang lsp`."""

import asyncio
import json
import subprocess
import sys

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient

pytestmark = pytest.mark.asyncio

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
TYPO = "(常時):敵軍ユニツト1枚を破壊する。"
SETS = {
    "set.yaml": "game: gundam-war\r\ncards:\r\n"
    f'  - {{id: A-1, name: 𠮷田の一撃, type: COMMAND, text: "{TYPO}"}}\r\n',
    "set.csv": f'id,name,type,text\nA-0,𠮷,UNIT,"速攻\n高機動"\nA-1,𠮷田の一撃,COMMAND,{TYPO}\n',
}
BLOCK = """game: gundam-war
cards:
  - name: 𠮷田号
    type: UNIT
    text: |
      速攻
      (常時):《(１)》「名称:𠮷田号」であるユニット1枚を破壊する。
"""


@pytest_lsp.fixture(config=ClientServerConfig([sys.executable, "-m", "cardlang", "lsp"]))
async def client(lsp_client: LanguageClient):
    yield
    await lsp_client.shutdown_session()


async def start(client, encoding="utf-16", hover=None):
    general = types.GeneralClientCapabilities(position_encodings=[encoding])
    document = types.TextDocumentClientCapabilities(
        hover=types.HoverClientCapabilities(content_format=hover)
    )
    capabilities = types.ClientCapabilities(general=general, text_document=hover and document)
    await client.initialize_session(types.InitializeParams(capabilities))


class File:
    """A buffer in an editor, which counts columns in its own units."""

    def __init__(self, client, path, encoding="utf-16"):
        self.client, self.uri, self.text = client, path.as_uri(), None
        self.id = types.TextDocumentIdentifier(self.uri)
        self.codec, self.size = CODECS[encoding]

    async def write(self, text):
        """The errors, once the server has seen this text."""
        if self.text is None:
            item = types.TextDocumentItem(self.uri, "yaml", 1, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        else:
            named = types.VersionedTextDocumentIdentifier(version=2, uri=self.uri)
            changes = [types.TextDocumentContentChangeWholeDocument(text)]
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(named, changes))
        self.text = text
        return await self.errors()

    async def errors(self):
        published = self.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        found = (await asyncio.wait_for(published, 120)).diagnostics
        return [each for each in found if each.severity == types.DiagnosticSeverity.Error]

    def after(self, words):
        lines = self.text[: self.text.rindex(words) + len(words)].split("\n")
        return types.Position(len(lines) - 1, len(lines[-1].encode(self.codec)) // self.size)

    def offset(self, position):
        lines = self.text.split("\n")
        before = lines[position.line].encode(self.codec)[: position.character * self.size]
        return sum(len(each) + 1 for each in lines[: position.line]) + len(
            before.decode(self.codec)
        )

    def quote(self, marked):
        return self.text[self.offset(marked.start) : self.offset(marked.end)]

    def edited(self, edit):
        start, end = self.offset(edit.range.start), self.offset(edit.range.end)
        return self.text[:start] + edit.new_text + self.text[end:]

    async def fixed(self, error):
        params = types.CodeActionParams(self.id, error.range, types.CodeActionContext([error]))
        action = (await self.client.text_document_code_action_async(params))[0]
        return self.edited(*action.edit.changes[self.uri])

    async def formatted(self):
        params = types.DocumentFormattingParams(self.id, types.FormattingOptions(2, True))
        return self.edited(*await self.client.text_document_formatting_async(params))

    async def completions(self, words):
        params = types.CompletionParams(self.id, self.after(words))
        found = await self.client.text_document_completion_async(params)
        return {each.label: each.text_edit for each in found.items}

    async def hover(self, words):
        params = types.HoverParams(self.id, self.after(words))
        return await self.client.text_document_hover_async(params)

    async def definitions(self, words):
        params = types.DefinitionParams(self.id, self.after(words))
        return await self.client.text_document_definition_async(params)


@pytest.mark.parametrize("encoding", CODECS)
async def test_a_typo_is_marked_and_fixed_after_an_astral_character(client, tmp_path, encoding):
    await start(client, encoding)
    (tmp_path / "cardlang.toml").write_text('game = "gundam-war"', encoding="utf-8")
    for name, text in SETS.items():
        file = File(client, tmp_path / name, encoding)
        (error,) = await file.write(text)
        assert file.quote(error.range) in ("ツ", "ユニツト")
        fixed = await file.fixed(error)
        assert fixed == text.replace("ユニツト", "ユニット")
        error.range = types.Range(*[types.Position(error.range.start.line, 0)] * 2)
        assert await file.fixed(error) == fixed
        assert await file.write(fixed) == []


async def test_hover_definition_formatting_and_completion_in_a_set(client, tmp_path):
    await start(client)
    file = File(client, tmp_path / "set.yaml")
    assert await file.write(BLOCK) == []
    assert "「速攻」:" in (await file.hover("速")).contents.value
    reading = await file.hover("1枚を破")
    assert "対象1を破壊する" in reading.contents.value
    assert file.quote(reading.range).endswith("破壊する。")
    assert await file.hover("type: U") is None
    assert (await file.definitions("速"))[0].uri.endswith(".rules")
    (card,) = await file.definitions("名称:𠮷")
    assert (card.range.start.line, file.quote(card.range)) == (2, "𠮷田号")
    assert await file.formatted() == BLOCK.replace("１", "1")

    await file.write(BLOCK + "      (常時):《(0)》敵軍ユニ")
    assert file.edited((await file.completions("ユニ"))["ユニット"]) == file.text + "ット"
    assert await file.completions("type: U") == {}
    for ending in ("      ", "  - text: ", '  - text: "'):
        await file.write(BLOCK + ending)
        offered = await file.completions(ending)
        assert "速攻" in offered and "を" not in offered


async def test_a_rules_file_is_checked_unsaved_and_reaches_sets_when_saved(client, tmp_path):
    await start(client)
    spec = "format: 1\nname: mine\nextends: gundam-war\n"
    (tmp_path / "game.yaml").write_text(spec, encoding="utf-8")
    (tmp_path / "mine.rules").write_text("", encoding="utf-8")
    cards = File(client, tmp_path / "set.yaml")
    (error,) = await cards.write("cards:\n  - {name: 一, type: UNIT, text: 狙撃}\n")
    assert error.code == "unknown-keyword"

    rules = File(client, tmp_path / "mine.rules")
    text = "# 𠮷\n「狙撃」:(常時):《(１)》「速攻」を持つ敵軍ユニツト1枚を破壊する。\n"
    (error,) = await rules.write(text)
    assert error.range.start.line == 1
    assert "ユニット" in await rules.completions("敵軍ユニ")
    assert await rules.write(await rules.fixed(error)) == []
    assert "「速攻」:" in (await rules.hover("「速")).contents.value
    assert await rules.formatted() == rules.text.replace("１", "1")

    (tmp_path / "mine.rules").write_text(rules.text, encoding="utf-8")
    client.text_document_did_save(types.DidSaveTextDocumentParams(rules.id))
    (clause,) = await cards.definitions("狙")
    assert (clause.uri, clause.range.start.line) == (rules.uri, 1)
    assert "unknown-keyword" not in [each.code for each in client.diagnostics[cards.uri]]


async def test_broken_yaml_is_reported_and_other_files_are_left_alone(client, tmp_path):
    await start(client)
    other = types.TextDocumentItem((tmp_path / "ci.yaml").as_uri(), "yaml", 1, "jobs: [")
    client.text_document_did_open(types.DidOpenTextDocumentParams(other))
    (error,) = await File(client, tmp_path / "set.yaml").write(BLOCK + "  - name: [\n")
    assert error.code == "file-syntax"
    assert other.uri not in client.diagnostics


@pytest.mark.parametrize(
    ("formats", "kind"),
    [
        (None, "plaintext"),
        (["plaintext"], "plaintext"),
        (["plaintext", "markdown"], "plaintext"),
        (["markdown", "plaintext"], "markdown"),
    ],
)
async def test_hover_is_in_the_format_that_the_client_prefers(client, tmp_path, formats, kind):
    await start(client, hover=formats and [types.MarkupKind(each) for each in formats])
    file = File(client, tmp_path / "set.yaml")
    await file.write(BLOCK)
    for words in ("速", "1枚を破"):
        contents = (await file.hover(words)).contents
        assert (contents.kind, "```" in contents.value) == (kind, kind == "markdown")


@pytest.mark.parametrize(
    ("methods", "status"), [(["shutdown", "exit"], 0), (["exit"], 1), ([], 1), (["shutdown"], 0)]
)
async def test_the_status_is_1_unless_the_client_asked_for_a_shutdown(methods, status):
    messages = [{"id": 0, "method": "initialize", "params": {"capabilities": {}}}]
    messages += [{"method": each} | ({"id": 1} if each == "shutdown" else {}) for each in methods]
    bodies = [json.dumps({"jsonrpc": "2.0", **each}) for each in messages]
    sent = "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies).encode()
    command = [sys.executable, "-m", "cardlang", "lsp"]
    done = subprocess.run(command, input=sent, capture_output=True)
    assert (done.returncode, done.stderr) == (status, b"")
