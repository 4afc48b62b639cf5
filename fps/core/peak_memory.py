"""Measures this process's peak memory use."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path


class _Counters(ctypes.Structure):
    """Windows' PROCESS_MEMORY_COUNTERS."""

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("page_faults", ctypes.c_uint32),
        ("peak_working_set", ctypes.c_size_t),
        ("others", ctypes.c_size_t * 7),
    )


def peak_megabytes() -> float:
    """Return the peak of resident memory, in units of 2**20 bytes."""
    if sys.platform == "win32":
        counters = _Counters(ctypes.sizeof(_Counters))
        this_process = ctypes.c_void_p(-1)
        read = ctypes.windll.kernel32.K32GetProcessMemoryInfo
        if not read(this_process, ctypes.byref(counters), counters.size):
            raise ctypes.WinError()
        return float(counters.peak_working_set / 2**20)
    import resource  # Windows has none

    with suppress(OSError, IndexError):  # on Linux, getrusage may give the parent's peak instead
        return int(Path("/proc/self/status").read_bytes().split(b"VmHWM:")[1].split()[0]) / 2**10
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
