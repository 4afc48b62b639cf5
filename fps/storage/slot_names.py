"""Gives each slot a file name that every system can hold, and finds the slot's file again."""

import hashlib
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

_SUFFIX = ".json"
_NAME = re.compile(r"[\w-]+(?: [\w-]+)*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_DEVICE_ESCAPE = "~"  # added after a device's name; a slot's name cannot contain it
_MAX_NAME_BYTES = 120  # a file's name has at most 255, and a whole path on Windows 260
_HASH_DIGITS = 8  # of the hash that replaces the end of a longer name


def is_name(text: str) -> bool:
    """Say whether text is a slot's name. Combining marks are allowed, though `\\w` omits them."""
    letters = (letter for letter in text if not unicodedata.category(letter).startswith("M"))
    return bool(_NAME.fullmatch("".join(letters)))


def slot_files(folder: Path) -> dict[str, Path]:
    """Return the folder's saves by the names of their slots."""
    found = {}
    with suppress(OSError):  # there is no folder before the first save
        for path in sorted(folder.iterdir()):
            name = path.stem.removesuffix(_DEVICE_ESCAPE)
            if path.suffix == _SUFFIX and is_name(name):
                found[name] = path
    return found


def file_for(folder: Path, name: str, automatic: Collection[str]) -> Path:
    """Return a slot's file. Names that differ only in case or Unicode form are one slot.

    An existing file is used whatever its name, because Linux allows con.json, and Boss.json beside
    boss.json. The folder is listed to find it, because on Windows con.json always seems to exist.
    """
    if name in automatic:
        return folder / f"{name}{_SUFFIX}"
    existing = slot_files(folder)
    if name in existing:
        return existing[name]
    if _fold(name) in automatic:
        return folder / f"{_fold(name)}{_SUFFIX}"
    short = _shorten(unicodedata.normalize("NFC", name))
    spellings = {_fold(name), _fold(short)}
    for other, path in existing.items():
        if _fold(other) in spellings:
            return path
    escape = _DEVICE_ESCAPE if _WINDOWS_DEVICE.fullmatch(short) else ""
    return folder / f"{short}{escape}{_SUFFIX}"


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name.casefold())


def _shorten(name: str) -> str:
    """Shorten a long name. The result is a valid name too, and is the one that is listed."""
    if len(name.encode()) <= _MAX_NAME_BYTES:
        return name
    folded = _fold(name).encode()
    start = folded[: _MAX_NAME_BYTES - _HASH_DIGITS - 1].decode(errors="ignore").rstrip()
    return f"{start}-{hashlib.sha256(folded).hexdigest()[:_HASH_DIGITS]}"
