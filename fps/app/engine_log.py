"""Collects what Panda3D and our own modules log, and notices when drawing has failed."""

import atexit
import logging
import re
from collections import Counter
from enum import IntEnum

from panda3d import core

_MAX_REPEATS = 3  # of any one line
_MAX_DISTINCT_LINES = 1000
_DRAWING_ERROR = re.compile(r":display(:gsg[\w:]*)?\((error|fatal)\)|fps\.view[\w.]*\(ERROR\)")
_POLLED_ERROR = re.compile(r"GL error 0x|OpenGL errors? ha")


class DrawFailure(IntEnum):
    NONE = 0
    POLLED = 1  # Panda3D asks for GL errors once a second, so it may be a second old
    IMMEDIATE = 2  # a buffer or a shader could not be made


class EngineLog(logging.Handler):
    """Make only one in a process. It avoids standard error, which a player never sees."""

    def __init__(self) -> None:
        super().__init__()
        self._stream = core.StringStream()
        self._pending: list[str] = []
        self._counts = Counter[str]()
        self._failure = DrawFailure.NONE
        core.Notify.ptr().set_ostream_ptr(self._stream, False)
        atexit.register(self._detach)  # Panda3D holds no reference to the stream
        self.setFormatter(logging.Formatter("%(name)s(%(levelname)s): %(message)s"))
        logger = logging.getLogger("fps")
        logger.setLevel(logging.INFO)
        logger.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self._add(self.format(record))

    def take_lines(self) -> list[str]:
        """Return the lines since the last call."""
        self._read_stream()
        lines = self._pending
        self._pending = []
        return lines

    def take_failure(self) -> DrawFailure:
        """Return the worst drawing failure since the last call."""
        self._read_stream()
        failure = self._failure
        self._failure = DrawFailure.NONE
        return failure

    def _read_stream(self) -> None:
        if self._stream.get_data_size():
            text = bytes(self._stream.get_data()).decode(errors="replace")
            self._stream.clear_data()
            for line in filter(str.strip, text.splitlines()):
                self._add(line)

    def _add(self, line: str) -> None:
        if _DRAWING_ERROR.match(line):
            failure = DrawFailure.POLLED if _POLLED_ERROR.search(line) else DrawFailure.IMMEDIATE
            self._failure = max(self._failure, failure)
        if line in self._counts or len(self._counts) < _MAX_DISTINCT_LINES:
            self._counts[line] += 1
            if self._counts[line] < _MAX_REPEATS:
                self._pending.append(line)
            elif self._counts[line] == _MAX_REPEATS:
                self._pending.append(f"{line} (further repeats are not logged)")

    def _detach(self) -> None:
        core.Notify.ptr().set_ostream_ptr(None, False)
