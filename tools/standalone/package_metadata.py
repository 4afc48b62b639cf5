"""Copies the metadata of the packages that read their own version as they are imported."""

from fnmatch import fnmatch
from pathlib import Path

from tools.standalone.wheels import Wheel

_PACKAGES = ("junitparser",)


def copy_metadata(folder: Path, wheels: list[Wheel]) -> None:
    """It goes beside the program, which is where the launcher points `sys.path`."""
    for wheel in wheels:
        for name in wheel.files:
            if any(fnmatch(name, f"{package}-*.dist-info/METADATA") for package in _PACKAGES):
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(wheel.read(name))
