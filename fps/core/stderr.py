"""Silences native libraries, which write to file descriptor 2 and not through `sys.stderr`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_STDERR = 2


@contextmanager
def muted_stderr() -> Iterator[None]:
    if sys.__stderr__ is None:  # a Windows program with no console
        yield
        return
    sys.stderr.flush()
    original, sink = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(sink, _STDERR)
    try:
        yield
    finally:
        os.dup2(original, _STDERR)
        os.close(original)
        os.close(sink)
