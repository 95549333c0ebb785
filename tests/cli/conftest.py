import pytest

from tests.cli.running import Runner


@pytest.fixture
def cardlang(tmp_path, monkeypatch, capsys) -> Runner:
    """Runs the command in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDLANG_TRACEBACK", "1")
    return Runner(capsys)
