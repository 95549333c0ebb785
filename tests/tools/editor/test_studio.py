"""`cardlang studio`, as a designer's browser meets it."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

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
def serving(folder, *options, program=CARDLANG):
    """The printed address, and the rest of the output."""
    (folder / "cards.yaml").write_text(SET, encoding="utf-8")
    command = [*program, "studio", folder / "cards.yaml", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0], server.stdout
        finally:
            server.terminate()


@pytest.fixture
def address(tmp_path):
    with serving(tmp_path, "--no-browser") as (printed, _):
        yield printed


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
def page(request):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs chromium on the PATH")
    address = request.getfixturevalue("address")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.set_default_timeout(60_000)
        page.goto(address)
        yield page
        browser.close()
    assert errors == []


def photograph(page, name):
    """Set CARDLANG_SCREENSHOTS to a folder to see what the test sees."""
    if folder := os.environ.get("CARDLANG_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def test_a_card_goes_from_a_typo_to_a_passing_scenario(page, tmp_path):
    expect(page.locator("#cards button")).to_have_count(2)
    page.click("#new")
    page.select_option("[name=type]", "COMMAND")
    page.fill("[name=name]", "<b>𠮷</b>")
    expect(page.locator("#face .name")).to_have_text("<b>𠮷</b>")
    page.fill("[name=name]", "援護射撃")
    page.fill("#text", "(常時):敵軍ユニツト1枚に2ダメージを")
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "あた", "selectionStart": 2, "selectionEnd": 2})
    ime.send("Input.insertText", {"text": "与"})
    page.locator("#completions").get_by_role("button", name="与える", exact=True).click()
    page.keyboard.insert_text("。")
    expect(page.locator("#marks mark.error").first).to_be_visible()
    expect(page.locator("#problems li.error button")).to_be_enabled()
    photograph(page, "typo")
    page.click("#problems li.error button")
    expect(page.locator("#text")).to_have_value("(常時):敵軍ユニット1枚に2ダメージを与える。")
    page.locator(".phrase", has_text="do deal_damage").hover()
    expect(page.locator("#python .linked").last).to_contain_text("yield from deal_damage")
    photograph(page, "reading")

    page.click("#sandbox-tab")
    page.select_option("#place-player", "p2")
    for card in ("MY-1", "MY-2"):
        page.select_option("#place-card", card)
        page.click("#placing button")
    expect(page.locator("#board")).to_contain_text("哨戒艇")
    page.get_by_role("button", name="p1: play 援護射撃").click()
    page.locator("#actions").get_by_role("button", name="哨戒艇").click()
    expect(page.locator("#log")).to_contain_text("2 damage to 哨戒艇")
    page.fill("#scenario-name", "援護射撃 deals 2 damage")
    photograph(page, "sandbox")
    page.click("#recording button")
    expect(page.locator("#message")).to_contain_text("cardlang test")

    cards, scenarios = tmp_path / "cards.yaml", tmp_path / "cards.scenarios.yaml"
    saved = cards.read_text(encoding="utf-8")
    assert saved.startswith(SET)
    assert subprocess.run([*CARDLANG, "test", scenarios]).returncode == 0
    cards.write_text(saved.replace("に2ダメージ", "に1ダメージ"), encoding="utf-8")
    assert subprocess.run([*CARDLANG, "test", scenarios]).returncode == 1

    page.fill("#search", "高機動")
    expect(page.locator("#cards button")).to_have_count(1)
    page.fill("[name=name]", "上書き")
    page.click("#save")
    expect(page.locator("#message")).to_contain_text("changed on disk")
    assert "上書き" not in cards.read_text(encoding="utf-8")


def test_only_its_own_host_and_origin_are_answered(address):
    assert ask(address).status == 200
    assert ask(address, Host="example.invalid").status == 403
    assert ask(address, "api/load", "POST").status == 200
    assert ask(address, "api/load", "POST", Origin="http://example.invalid").status == 403
    assert ask(address, "api/load", "POST", Origin=None).status == 403


def test_every_request_needs_the_token(address):
    token = urlsplit(address).path.strip("/")
    calls = ("load", "check", "complete", "save", "play", "scenario")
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


def test_a_browser_is_started_with_an_address_that_works_once(tmp_path):
    script = (
        "import webbrowser; from cardlang.tools.cli import main\n"
        "webbrowser.open = lambda url: print(url, flush=True); main()"
    )
    with serving(tmp_path, program=[sys.executable, "-c", script]) as (address, output):
        given = output.readline().strip()
        assert urlsplit(address).path not in given
        assert urljoin(given, ask(given).headers["Location"]) == address
        assert [ask(given).status, ask(address).status] == [403, 200]


def test_media_types_do_not_depend_on_the_system(tmp_path):
    script = (
        "import mimetypes; from cardlang.tools.cli import main\n"
        "[mimetypes.add_type('text/plain', each) for each in ('.js', '.css')]; main()"
    )
    with serving(tmp_path, "--no-browser", program=[sys.executable, "-c", script]) as (address, _):
        served = [ask(address, f"static/{name}") for name in ("shared.js", "studio.css")]
    assert [each.headers.get_content_type() for each in served] == ["text/javascript", "text/css"]


def test_problems_stay_in_sight_on_a_laptop_with_every_field_shown(page):
    expect(page.locator("#cards button")).to_have_count(2)
    page.check("#every")
    expect(page.locator("#problems li").first).to_be_in_viewport(ratio=1)
