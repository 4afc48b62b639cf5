"""Opens the file to which a run in a window writes its log."""

import faulthandler
from contextlib import suppress
from typing import TextIO

from fps.storage.disk import dated_files
from fps.storage.disk.folders import home

_MAX_LOG_FILES = 20


def open_log_file() -> TextIO | None:
    """Return a new file, if one can be made. It also gets the stack of a crash in a driver."""
    file = None
    with suppress(OSError):
        path = dated_files.new_path(home() / "logs", "", ".log")
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("w", encoding="utf-8", errors="replace", buffering=1)
        faulthandler.enable(file)
        dated_files.prune(path.parent, ".log", keep=_MAX_LOG_FILES)
    return file
