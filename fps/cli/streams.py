"""Standard streams that never raise, so that a message that cannot be printed ends nothing."""

import io
import os
import sys
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _LossyFile(io.RawIOBase):
    """Drops what cannot be written, so that nothing is left to fail again at exit."""

    def __init__(self, stream: io.TextIOWrapper) -> None:
        self._stream = stream  # collecting it would close the file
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


def protect() -> None:
    """Replace the standard streams. A missing one becomes the null device.

    They are opened in order, so each takes its own descriptor, and no later file can: the engine
    would write its messages into that file.
    """
    if sys.stdin is None:
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: PTH123, SIM115 - open for good
    sys.stdout = _lossy(sys.stdout)
    sys.stderr = _lossy(sys.stderr)


def write_error(stream: TextIO) -> OSError | None:
    """Return why the latest write to a stream was dropped."""
    file = getattr(getattr(stream, "buffer", None), "raw", None)
    return file.error if isinstance(file, _LossyFile) else None


def _lossy(stream: TextIO | None) -> TextIO:
    if stream is None or stream.closed:
        stream = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115 - open for good
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    return io.TextIOWrapper(
        io.BufferedWriter(_LossyFile(stream)),
        stream.encoding,
        errors="backslashreplace",  # a console may have no accents
        line_buffering=True,
    )
