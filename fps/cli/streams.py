"""Standard streams that never raise, so that a message that cannot be printed stops no command."""

import io
import os
import sys
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _LossyFile(io.RawIOBase):
    """Discards what cannot be written, so that no buffered data is left to fail again at exit."""

    def __init__(self, stream: io.TextIOWrapper) -> None:
        self._stream = stream  # if it were garbage collected, it would close the file
        self._file: Any = getattr(stream.buffer, "raw", stream.buffer)  # `python -u` has no buffer
        self.error: OSError | None = None  # of the latest write

    def write(self, data: "ReadableBuffer") -> int:
        try:
            written: int | None = self._file.write(data)
        except OSError as error:
            self.error = error
        else:
            self.error = None if written is not None else BlockingIOError("it takes no more")
        return memoryview(data).nbytes if self.error or written is None else written

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()


def protect_standard_streams() -> None:
    """Replace the standard streams. A missing one becomes the null device.

    The missing ones are opened in order, so that each takes its usual descriptor. Otherwise a later
    file could take descriptor 2, and the engine would write its messages into that file.
    """
    if sys.stdin is None:
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: PTH123, SIM115 - never closed
    sys.stdout = _make_lossy(sys.stdout)
    sys.stderr = _make_lossy(sys.stderr)


def last_write_error(stream: TextIO) -> OSError | None:
    """Return why the latest write to a stream was discarded, or None if it succeeded."""
    file = getattr(getattr(stream, "buffer", None), "raw", None)
    return file.error if isinstance(file, _LossyFile) else None


def _make_lossy(stream: TextIO | None) -> TextIO:
    if stream is None or stream.closed:
        stream = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115 - never closed
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    return io.TextIOWrapper(
        io.BufferedWriter(_LossyFile(stream)),
        stream.encoding,
        errors="backslashreplace",  # a console may have no accents
        line_buffering=True,
    )
