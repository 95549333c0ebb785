"""One browser and one server for a module's tests of the studio, and a designer's clicks."""

import os
import shutil
import socket
from contextlib import contextmanager
from functools import cache
from threading import Thread

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from cardlang.compiler.loader import Loader
from cardlang.files.sets import declared_game
from cardlang.tools.editor.studio.access import Access
from cardlang.tools.editor.studio.server import application
from cardlang.tools.editor.studio.workbench import Workbench

PATIENCE = 30_000
loader_for = cache(Loader)


def bench_of(path):
    """Each game is loaded once."""
    return Workbench(path, loader_for(declared_game(path)), path.with_name("tests.yaml"))


class Server:
    """Serves whichever set was opened last."""

    def __init__(self, port):
        self.port = port

    def open(self, path):
        access = Access(self.port)
        self.app = application(bench_of(path), access)
        return access.address

    async def __call__(self, scope, receive, send):
        await self.app(scope, receive, send)


@contextmanager
def running_server():
    listener = socket.create_server(("127.0.0.1", 0))
    served = Server(listener.getsockname()[1])
    server = uvicorn.Server(uvicorn.Config(served, log_config=None, lifespan="off"))
    thread = Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    yield served
    server.should_exit = True
    thread.join()


@contextmanager
def running_browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs chromium on the PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        context = browser.new_context(viewport={"width": 1280, "height": 720})
        context.set_default_timeout(PATIENCE)
        yield context
        browser.close()


def photograph(page, name):
    """Set CARDLANG_SCREENSHOTS to a folder to see what the test sees."""
    if folder := os.environ.get("CARDLANG_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


class Table:
    """Each click waits for the table to be drawn again."""

    def __init__(self, page):
        self.page = page

    def wait(self):
        self.page.wait_for_selector("#table[aria-busy=false]")

    def click(self, selector, text=None):
        self.page.locator(selector, has_text=text).first.click()
        self.wait()

    def card(self, name):
        return self.page.locator("#board .card", has_text=name).first

    def pick(self, *names):
        for name in names:
            self.click("#board .card.lit[aria-pressed=false]", name)

    def place(self, name, where):
        self.page.fill("#find", name)
        self.click("#found button", name)
        self.click(where)

    def set(self, mark, value):
        control = self.page.locator(f'[data-mark="{mark}"]')
        control.fill(str(value))
        control.press("Tab")
        self.wait()
