"""Copies libsndfile into a build. soundfile opens it by path, so the freezer does not see it."""

from pathlib import Path

from tools.standalone.errors import BuildError
from tools.standalone.wheels import Wheel

_PACKAGE = "_soundfile_data"


def copy_decoder(folder: Path, wheels: list[Wheel]) -> dict[str, str]:
    """Return the name of the wheel that it came from, by its file's name."""
    for wheel in wheels:
        for name in wheel.files:
            if name.startswith(f"{_PACKAGE}/libsndfile"):
                path = folder / "data" / name  # beside the frozen package's `__file__`
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(wheel.read(name))
                return {path.name: wheel.name}
    raise BuildError("soundfile's wheel has no libsndfile. Check the platform's tags in setup.cfg.")
