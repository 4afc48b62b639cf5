"""Collects what Panda3D and our own modules log, and notices when drawing has failed."""

import atexit
import logging
import re
from collections import Counter
from enum import IntEnum

from panda3d import core

_MOST_REPEATS, _MOST_LINES = 3, 1000  # of one line; of different lines
_DRAWING_ERROR = re.compile(r":display(:gsg[\w:]*)?\((error|fatal)\)|fps\.view[\w.]*\(ERROR\)")
_POLLED_ERROR = re.compile(r"GL error 0x|OpenGL errors? ha")


class Failure(IntEnum):
    NONE = 0
    POLLED = 1  # Panda3D asks for GL errors once a second, so this one may be that old
    IMMEDIATE = 2  # a buffer or a shader could not be made


class EngineLog(logging.Handler):
    """There is one in a process. A player has no terminal, so nothing goes to standard error."""

    def __init__(self) -> None:
        super().__init__()
        self._stream = core.StringStream()
        self._pending: list[str] = []
        self._counts = Counter[str]()
        self._failure = Failure.NONE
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
        lines, self._pending = self._pending, []
        return lines

    def take_failure(self) -> Failure:
        """Return the worst failure to draw since the last call."""
        self._read_stream()
        failure, self._failure = self._failure, Failure.NONE
        return failure

    def _read_stream(self) -> None:
        if self._stream.get_data_size():
            text = bytes(self._stream.get_data()).decode(errors="replace")
            self._stream.clear_data()
            for line in filter(str.strip, text.splitlines()):
                self._add(line)

    def _add(self, line: str) -> None:
        if _DRAWING_ERROR.match(line):
            failure = Failure.POLLED if _POLLED_ERROR.search(line) else Failure.IMMEDIATE
            self._failure = max(self._failure, failure)
        if line in self._counts or len(self._counts) < _MOST_LINES:
            self._counts[line] += 1
            if self._counts[line] < _MOST_REPEATS:
                self._pending.append(line)
            elif self._counts[line] == _MOST_REPEATS:
                self._pending.append(f"{line} (further repeats are not logged)")

    def _detach(self) -> None:
        core.Notify.ptr().set_ostream_ptr(None, False)
