"""Writing a file so that it is either wholly new or untouched."""

from __future__ import annotations

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replace `path`, making its folders. Text is written as UTF-8 with its own line ends.

    An existing file keeps its permissions, owner, group and links. A read-only one is refused.
    """
    data = content.encode("utf-8") if isinstance(content, str) else content
    check_writable(path)
    with _reported(path):
        if is_stream(path):
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)


def is_stream(path: Path) -> bool:
    """A pipe or a device, which is written to and never replaced."""
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))


def check_writable(path: Path) -> None:
    """Raise what `write_atomic` would, as far as that can be told without writing."""
    if is_stream(path):
        return
    with _reported(path):
        target = Path(os.path.realpath(path))
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        # Root has access to any file, so the mode counts too.
        if target.exists() and not (
            os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR
        ):
            raise PermissionError(errno.EACCES, tr("it is read-only"))
        TemporaryFile(dir=next(filter(os.path.exists, target.parents))).close()


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        message = tr("cannot write this file: {reason}", reason=reason)
        raise InputError(Diagnostic("unwritable-file", message, Location(str(path)))) from error


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".cardlang-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists() and not _take_on(draft, target):
                _overwrite(target, data)
                return
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _take_on(draft: Path, target: Path) -> bool:
    """Give the draft the target's owner and permissions. False if it cannot stand in for it."""
    old, new = target.stat(), draft.stat()
    if old.st_nlink > 1:
        return False
    try:
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            shutil.chown(draft, old.st_uid, old.st_gid)
    except OSError:
        return False
    shutil.copystat(target, draft)  # With any access control list.
    os.utime(draft)
    return True


def _overwrite(target: Path, data: bytes) -> None:
    """In place. The old bytes keep their room until the new are safe, so they can be put back."""
    old = target.read_bytes()
    try:
        _write_over(target, data)
    except BaseException:
        _write_over(target, old)
        raise


def _write_over(target: Path, data: bytes) -> None:
    with target.open("r+b") as stream:
        stream.write(data)
        stream.truncate()
        os.fsync(stream.fileno())
