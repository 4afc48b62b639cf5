"""Silences what native libraries print, which `sys.stderr` has no say in."""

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
    kept, sink = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(sink, _STDERR)
    try:
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
        os.close(sink)
