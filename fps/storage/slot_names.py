"""Gives each slot a file name that every system can hold, and finds the slot's file again."""

import hashlib
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

_SUFFIX = ".json"
_NAME = re.compile(r"[\w-]+(?: [\w-]+)*")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)  # on Windows
_ESCAPE = "~"  # follows a device's name; no slot's own name has it
_LONGEST = 120  # bytes of a name; a file's has at most 255, and on Windows a whole path 260
_DIGITS = 8  # of the checksum that stands for the rest of a longer name


def is_name(text: str) -> bool:
    """Accents and vowel signs are part of a word, though `\\w` leaves them out."""
    letters = (letter for letter in text if not unicodedata.category(letter).startswith("M"))
    return bool(_NAME.fullmatch("".join(letters)))


def slot_files(folder: Path) -> dict[str, Path]:
    """Return the folder's saves by the names of their slots."""
    found = {}
    with suppress(OSError):  # there is no folder before the first save
        for path in sorted(folder.iterdir()):
            name = path.stem.removesuffix(_ESCAPE)
            if path.suffix == _SUFFIX and is_name(name):
                found[name] = path
    return found


def file_for(folder: Path, name: str, automatic: Collection[str]) -> Path:
    """Return a slot's file. Letter case and the form of accents make no other slot.

    A file that is there is used whatever its name, since Linux allows con.json, and Boss.json
    beside boss.json. It is found in the folder's list, since on Windows con.json always exists.
    """
    if name in automatic:
        return folder / f"{name}{_SUFFIX}"
    existing = slot_files(folder)
    if name in existing:
        return existing[name]
    if _folded(name) in automatic:
        return folder / f"{_folded(name)}{_SUFFIX}"
    short = _shortened(unicodedata.normalize("NFC", name))
    spellings = {_folded(name), _folded(short)}
    for other, path in existing.items():
        if _folded(other) in spellings:
            return path
    return folder / f"{short}{_ESCAPE if _DEVICE.fullmatch(short) else ''}{_SUFFIX}"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.casefold())


def _shortened(name: str) -> str:
    """The short form is a slot's name too, and is the one that is listed."""
    if len(name.encode()) <= _LONGEST:
        return name
    folded = _folded(name).encode()
    start = folded[: _LONGEST - _DIGITS - 1].decode(errors="ignore").rstrip()
    return f"{start}-{hashlib.sha256(folded).hexdigest()[:_DIGITS]}"
