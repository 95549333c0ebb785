"""`cardlang studio`, as a designer's browser meets it."""

import os
import re
import shutil
import subprocess
import sys
from http.client import HTTPConnection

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


@pytest.fixture
def port(tmp_path):
    (tmp_path / "cards.yaml").write_text(SET, encoding="utf-8")
    command = [*CARDLANG, "studio", str(tmp_path / "cards.yaml"), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield int(re.search(r"//127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        finally:
            server.terminate()


@pytest.fixture
def page(request):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs chromium on the PATH")
    port = request.getfixturevalue("port")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.set_default_timeout(60_000)
        page.goto(f"http://127.0.0.1:{port}/")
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


def test_only_its_own_host_and_origin_are_answered(port):
    def status(method, path, **headers):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request(method, path, "{}", headers)
        return connection.getresponse().status

    assert status("GET", "/") == 200
    assert status("GET", "/", Host="example.invalid") == 403
    assert status("POST", "/api/load", Origin=f"http://127.0.0.1:{port}") == 200
    assert status("POST", "/api/load", Origin="http://example.invalid") == 403
    assert status("POST", "/api/load") == 403


def test_problems_stay_in_sight_on_a_laptop_with_every_field_shown(page):
    expect(page.locator("#cards button")).to_have_count(2)
    page.check("#every")
    expect(page.locator("#problems li").first).to_be_in_viewport(ratio=1)
