"""Reads and writes the files of a disk cache, each of which starts with a checksum.

A cache is only a shortcut: an entry that cannot be read counts as missing, and one that cannot be
written is skipped.
"""

import secrets
import zlib
from contextlib import suppress
from pathlib import Path

_CHECKSUM_SIZE = 4  # bytes


def read_entry(path: Path) -> memoryview | None:
    """Return None if the entry is missing or damaged."""
    try:
        entry = memoryview(path.read_bytes())
    except OSError:
        return None
    checksum, payload = entry[:_CHECKSUM_SIZE], entry[_CHECKSUM_SIZE:]
    return payload if checksum == _checksum(path, payload) else None


def write_entry(path: Path, payload: bytes) -> None:
    """Write an entry in one step, so that another process sees all of it or none."""
    temporary = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary.write_bytes(_checksum(path, payload) + payload)
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()


def _checksum(path: Path, payload: bytes | memoryview) -> bytes:
    """It covers the name too, so that an entry is not valid under another entry's name."""
    return zlib.crc32(payload, zlib.crc32(path.stem.encode())).to_bytes(_CHECKSUM_SIZE, "little")
