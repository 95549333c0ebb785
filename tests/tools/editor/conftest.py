import pytest


@pytest.fixture(autouse=True)
def own_tables(monkeypatch, tmp_path_factory):
    """No table is left in the user's cache, nor taken up from it."""
    folder = tmp_path_factory.mktemp("tables")
    monkeypatch.setattr("cardlang.tools.editor.studio.table.tables.folder", lambda: folder)


@pytest.fixture(scope="module")
def server():
    from tests.tools.editor.browsing import running_server

    with running_server() as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    from tests.tools.editor.browsing import running_browser

    with running_browser() as context:
        yield context


@pytest.fixture
def visit(browser):
    """Opens an address in a new tab, once its cards are checked. No script may raise."""
    errors = []

    def opened(address):
        page = browser.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        page.wait_for_selector("#progress", state="hidden")
        return page

    yield opened
    for page in browser.pages:
        page.close()
    assert errors == []
