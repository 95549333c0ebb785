"""`cardlang studio`, as a designer's browser meets it."""

import mimetypes
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit

import pytest
import yaml
from playwright.sync_api import expect

from tests.tools.editor.browsing import photograph

SET = """# House-made cards.
game: gundam-war
cards:
  - id: MY-1
    name: 試作砲撃機  # A working title.
    type: UNIT
    色: 青
    格闘力: 2
    射撃力: 1
    防御力: 4
    text: |
      (戦闘フェイズ):《(1)》敵軍ユニット1枚に2ダメージを与える。
  - {id: MY-2, name: 哨戒艇, type: UNIT, 色: 青, 格闘力: 0, 射撃力: 1, 防御力: 3, text: 高機動}
"""
CARDLANG = [sys.executable, "-m", "cardlang"]


@contextmanager
def serving(cards, *options, program=CARDLANG):
    """The printed address, and the process."""
    command = [*program, "studio", cards, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0], server
        finally:
            server.terminate()


def ask(address, path="", method="GET", **headers):
    """As the studio's own page would, unless the headers say otherwise."""
    url = urlsplit(urljoin(address, path))
    own = {"Origin": f"http://{url.netloc}"} if method == "POST" else {}
    with closing(HTTPConnection(url.netloc)) as connection:
        sent = {name: value for name, value in (own | headers).items() if value}
        connection.request(method, url.path, "{}" if method == "POST" else None, sent)
        response = connection.getresponse()
        response.text = response.read().decode()
    return response


@pytest.fixture
def cards(tmp_path):
    (tmp_path / "cards.yaml").write_text(SET, encoding="utf-8")
    return tmp_path / "cards.yaml"


@pytest.fixture
def address(server, cards):
    return server.open(cards)


def rewrite(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def save(page):
    page.keyboard.press("Control+s")
    expect(page.locator("#message")).to_have_text("Saved cards.yaml.")


def test_a_new_card_goes_from_a_typo_to_the_file(visit, address, cards):
    page = visit(address)
    page.check("#every")
    expect(page.locator("#problems li").first).to_be_in_viewport(ratio=1)
    page.uncheck("#every")
    assert page.locator("[name=色] + datalist option").count() == 7
    page.click("#new")
    page.select_option("[name=type]", "COMMAND")
    page.fill("[name=name]", "<b>𠮷</b>")
    expect(page.locator("#face .name")).to_have_text("<b>𠮷</b>")
    page.fill("#text", "(常時):敵軍ユニツト1枚に2ダメージを")
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "あた", "selectionStart": 2, "selectionEnd": 2})
    ime.send("Input.insertText", {"text": "与"})
    page.locator("#completions").get_by_role("button", name="与える", exact=True).click()
    page.keyboard.insert_text("。")
    expect(page.locator("#problems li.error button")).to_be_enabled()
    expect(page.locator("#marks mark.error").first).to_be_visible()
    expect(page.locator("#filters button")).to_have_text(["All 3", "✓ 2", "! 0", "✗ 1"])
    photograph(page, "typo")
    page.click("#problems li.error button")
    expect(page.locator("#text")).to_have_value("(常時):敵軍ユニット1枚に2ダメージを与える。")
    expect(page.locator("#reading")).to_contain_text("2点のダメージ")
    expect(page.locator("#python")).to_be_hidden()
    page.click("#inner summary")
    page.locator(".phrase", has_text="do deal_damage").hover()
    expect(page.locator("#python .linked").last).to_contain_text("yield from deal_damage")
    page.focus("[name=name]")
    page.keyboard.insert_text("!")
    save(page)
    expect(page.locator("[name=name]")).to_be_focused()
    expect(page.locator("[name=name]")).to_have_value(re.compile("𠮷"))
    saved = cards.read_text(encoding="utf-8")
    assert saved.startswith(SET) and "!" in saved and "ユニット1枚に2" in saved


def test_cards_are_copied_reverted_deleted_and_reworded(visit, address, cards):
    page = visit(address)
    page.click("#copy")
    expect(page.locator("[name=id]")).to_have_value("MY-3")
    page.fill("#text", "すごいことが起きる。")
    page.click("#cards button >> nth=0")
    page.fill("[name=格闘力]", "9")
    page.click("#revert")
    expect(page.locator("[name=格闘力]")).to_have_value("2")
    page.click("#delete")
    expect(page.locator("#cards .deleted")).to_have_count(1)
    page.click("#next-error")
    page.click("#plays-as")
    page.fill("[name=plays_as]", "速攻")
    expect(page.locator("#filters button").last).to_have_text("✗ 0")
    save(page)
    first, second = yaml.safe_load(cards.read_bytes())["cards"]
    assert (first["id"], second["id"], second["plays_as"]) == ("MY-2", "MY-3", "速攻")


def test_a_second_tab_and_the_file_merge_and_only_a_real_conflict_shows(visit, address, cards):
    first, second = visit(address), visit(address)
    first.fill("[name=格闘力]", "5")
    expect(first.locator("#face .stats")).to_contain_text("5 /")
    rewrite(cards, "cards:\n", "cards:\n  - {id: MY-0, name: 割り込み, type: UNIT}\n")
    rewrite(cards, "防御力: 4", "防御力: 8")
    second.fill("[name=射撃力]", "6")
    expect(second.locator("#face .stats")).to_have_text("5 / 6 / 8")
    expect(second.locator(".conflict")).to_have_count(0)

    rewrite(cards, "格闘力: 2", "格闘力: 7")
    first.keyboard.press("Control+s")
    expect(first.locator("#message")).to_contain_text("changed in two places")
    first.reload()
    expect(first.locator(".conflict button")).to_have_text(["5", "7"])
    first.click(".conflict button >> text=5")
    save(first)
    added, edited, _ = yaml.safe_load(cards.read_bytes())["cards"]
    assert [added["id"], edited["格闘力"], edited["射撃力"], edited["防御力"]] == ["MY-0", 5, 6, 8]
    assert [each.name for each in cards.parent.iterdir()] == ["cards.yaml"]


def test_what_is_typed_before_and_after_the_server_dies_is_kept(visit, cards):
    with serving(cards, "--no-browser") as (address, process):
        page = visit(address)
        page.fill("[name=格闘力]", "5")
        expect(page.locator("#face .stats")).to_contain_text("5 /")
        process.kill()
    page.fill("[name=射撃力]", "6")
    expect(page.locator("#message")).to_contain_text("has stopped")
    page.close()
    rewrite(cards, "防御力: 4", "防御力: 8")
    with serving(cards, "--no-browser") as (address, _):
        expect(visit(address).locator("#face .stats")).to_have_text("5 / 6 / 8")


def test_only_its_own_host_and_origin_are_answered(address):
    assert ask(address).status == 200
    assert ask(address, Host="example.invalid").status == 403
    assert ask(address, "api/load", "POST").status == 200
    assert ask(address, "api/load", "POST", Origin="http://example.invalid").status == 403
    assert ask(address, "api/load", "POST", Origin=None).status == 403


def test_every_request_needs_the_token(address):
    token = urlsplit(address).path.strip("/")
    calls = ("load", "sync", "review", "save", "start", "move", "scenario")
    routes = [("", "GET"), ("static/editor.js", "GET"), *((f"api/{c}", "POST") for c in calls)]
    for start in ("/", f"/{token[:-1]}/", f"/{token}x/", "/%E7%8C%AB%FF/"):
        for route, method in routes:
            refused = ask(address, start + route, method)
            assert refused.status == 403
            assert token not in refused.text + str(refused.headers)
    assert all(ask(address, *each).status in (200, 400) for each in routes)


def test_the_token_goes_into_no_cookie_and_no_other_sites_referer(address):
    page = ask(address)
    assert page.headers["Referrer-Policy"] == "same-origin"
    assert "Set-Cookie" not in page.headers


def test_a_browser_is_started_with_an_address_that_works_once(cards):
    script = (
        "import webbrowser; from cardlang.tools.cli import main\n"
        "webbrowser.open = lambda url: print(url, flush=True); main()"
    )
    with serving(cards, program=[sys.executable, "-c", script]) as (address, process):
        given = process.stdout.readline().strip()
        assert urlsplit(address).path not in given
        assert urljoin(given, ask(given).headers["Location"]) == address
        assert [ask(given).status, ask(address).status] == [403, 200]


def test_media_types_do_not_depend_on_the_system(address, monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    served = [ask(address, f"static/{name}") for name in ("dom.js", "studio.css")]
    assert [each.headers.get_content_type() for each in served] == ["text/javascript", "text/css"]
