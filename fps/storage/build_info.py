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
from fps.content import paths

STAMP = "build.txt"  # in a standalone build: a checksum of its programs and libraries
_DECIDING = ("core", "content", "sim", "storage")  # a recording brings its own tuning and level


@cache
def name() -> str:
    """Return the version, and a checksum of all that decides how a game plays out."""
    # Bullet, which comes compiled inside Panda3D, traces the shots.
    engine = core.PandaSystem.get_version_string(), sys.platform, platform.machine()
    checksum = zlib.crc32(repr(engine).encode())
    for path in _sources():
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{fps.__version__}+{checksum:08x}"


def _sources() -> Iterable[Path]:
    if paths.FROZEN:
        return paths.DATA.glob(STAMP)
    package = Path(fps.__file__).parent
    code = (path for part in _DECIDING for path in (package / part).rglob("*.py"))
    return [*sorted(code), *sorted(paths.MODELS.glob("*.glb"))]  # a model's triangles stop shots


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
