"""Which build of the game this is, and what it runs on."""

import platform
import sys
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
import scipy
from panda3d import core

import fps
from fps.content import files

STAMP = "build.txt"  # in a standalone build: a checksum of its programs and libraries


@cache
def name() -> str:
    """Return the version, and a checksum of all that decides how a game plays out."""
    code = b"".join(path.read_bytes() for path in sorted(_sources()))
    libraries = np.__version__, scipy.__version__, sys.platform, platform.machine()
    return f"{fps.__version__}+{zlib.crc32(code + repr(libraries).encode()):08x}"


def _sources() -> Iterable[Path]:
    if files.FROZEN:
        return files.DATA.glob(STAMP)
    package = Path(fps.__file__).parent
    return (path for part in ("core", "sim") for path in (package / part).rglob("*.py"))


def versions() -> dict[str, str]:
    return {
        "build": name(),
        "system": platform.platform(),
        "python": platform.python_version(),
        "panda3d": core.PandaSystem.get_version_string(),
        "numpy": np.__version__,
        "scipy": scipy.__version__,
        "msgspec": msgspec.__version__,
    }
