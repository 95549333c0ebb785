import os

import pytest

from cardlang.diagnostics.diagnostic import InputError
from cardlang.files.writing import write_atomic


def test_text_is_utf8_with_its_own_line_ends(tmp_path):
    path = tmp_path / "new" / "out.py"
    write_atomic(path, "枚\r\n\n")
    assert path.read_bytes() == "枚\r\n\n".encode()
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_leaves_the_old_file_alone(save, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = save("out.py", "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_atomic(path, "new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot write"):
        write_atomic(tmp_path, "new")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions and links")
def test_permissions_and_links_are_kept(save):
    target = save("set.yaml", "old")
    target.chmod(0o640)
    link = target.with_name("link.yaml")
    link.symlink_to(target)
    write_atomic(link, b"new")
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o640)
