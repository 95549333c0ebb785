import gc
import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.commands import Runner

os.environ["CARDLANG_LANG"] = "en"

# Seven packs stay in memory, and the collector would go over them again and again.
gc.set_threshold(100_000, 20, 100)

# A shell's background job starts with Ctrl-C ignored, and the tests that send it would hang.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared() -> Path:
    """The folder of real cards and scenarios, which may not be kept in this repository."""
    beside = Path(__file__).resolve().parents[2] / "shared"
    folder = Path(os.environ.get("CARDLANG_SHARED") or beside)
    if not folder.is_dir():
        pytest.skip(f"needs the real cards in {folder}; set CARDLANG_SHARED if they are elsewhere")
    return folder


@pytest.fixture
def cardlang(tmp_path, monkeypatch, capsys) -> Runner:
    """Runs the command in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDLANG_TRACEBACK", "1")
    return Runner(capsys)
