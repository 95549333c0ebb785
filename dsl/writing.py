"""Writing a file so that it is either wholly new or untouched."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path

from .diagnostics import Diagnostic, InputError, Location
from .messages import tr


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replace `path`, making its folders. Text is written as UTF-8 with its own line ends.

    An existing file keeps its permissions, and a symbolic link keeps pointing at it.
    """
    data = content.encode("utf-8") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must not be replaced by a file.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        message = tr("cannot write this file: {reason}", reason=error.strerror or error)
        raise InputError(Diagnostic("unwritable-file", message, Location(str(path)))) from error


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".cardlang-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
