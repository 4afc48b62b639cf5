"""The limits on a mod's size, for a folder and a zip alike."""

from pathlib import Path

from fps.content.errors import InputError
from fps.core.units import MAX_MOD_BYTES, MAX_MOD_FILES

SIZE_LIMIT = f"{MAX_MOD_BYTES // 2**20} MiB"
_CURE = "Take out what the game does not read, or split it into two mods."


def check_totals(mod: Path, files: int, size: int) -> None:
    if files > MAX_MOD_FILES:
        raise too_many_files(mod)
    if size > MAX_MOD_BYTES:
        raise InputError(mod, f"it is larger than a mod's limit of {SIZE_LIMIT} unpacked", _CURE)


def too_many_files(mod: Path) -> InputError:
    return InputError(mod, f"it holds more than a mod's limit of {MAX_MOD_FILES:,} files", _CURE)
