import ntpath
import os
from pathlib import Path
from types import SimpleNamespace

from cardlang.files import paths


def test_a_path_is_named_from_the_folder(tmp_path, monkeypatch):
    assert paths.relative(tmp_path / "a" / "b", tmp_path / "c") == Path(os.pardir, "a", "b")
    monkeypatch.chdir(tmp_path)
    assert paths.relative(tmp_path / "a") == Path("a")


def test_a_path_on_another_drive_stays_absolute(monkeypatch):
    monkeypatch.setattr(paths, "os", SimpleNamespace(path=ntpath))
    assert paths.relative(r"D:\games\mine", r"C:\saves") == Path(r"D:\games\mine")
    assert paths.relative(r"C:\games\mine", r"C:\saves") == Path(r"..\games\mine")
