"""Identifies this build of the game, and the libraries and system that it runs on."""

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

STAMP_FILE = "build.txt"  # in a standalone build, holds a checksum of its programs and libraries
# The config is left out, because a recording holds its own tuning and level.
_GAMEPLAY_PACKAGES = ("core", "content", "sim", "storage")


@cache
def name() -> str:
    """Return the version, and a checksum of everything that affects how a recording replays."""
    # The engine counts, because shots are traced by Bullet, which is compiled into Panda3D.
    engine = core.PandaSystem.get_version_string(), sys.platform, platform.machine()
    checksum = zlib.crc32(repr(engine).encode())
    for path in _gameplay_files():
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{fps.__version__}+{checksum:08x}"


def _gameplay_files() -> Iterable[Path]:
    if paths.FROZEN:
        return paths.DATA.glob(STAMP_FILE)
    package = Path(fps.__file__).parent
    code = (path for folder in _GAMEPLAY_PACKAGES for path in (package / folder).rglob("*.py"))
    models = paths.MODELS.glob("*.glb")  # they count, because a model's triangles stop shots
    return [*sorted(code), *sorted(models)]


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
