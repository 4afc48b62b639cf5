"""Keeps generated textures on disk, since reading one takes a tenth as long as painting it."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from fps.content import paths
from fps.content.assets.cache_entries import read_entry, write_entry
from fps.storage import build_info

T = TypeVar("T")
_MAX_ENTRIES = 96  # of about 2 MB each; every edit of a material makes another
_VIEW = Path(__file__).parents[2]


def cached_texture(recipe: object, paint: Callable[[], T], kind: type[T]) -> T:
    """Return what `paint` makes. Its `recipe` is plain data that says what it depends on."""
    digest = hashlib.blake2b(_painters_digest() + msgspec.msgpack.encode(recipe), digest_size=20)
    path = paths.cache_root() / "textures" / f"{digest.hexdigest()}.texels"
    if payload := read_entry(path):
        with suppress(msgspec.DecodeError):
            return msgspec.msgpack.decode(payload, type=kind)
    texture = paint()
    write_entry(path, msgspec.msgpack.encode(texture))
    _remove_oldest(path.parent)
    return texture


@cache
def _painters_digest() -> bytes:
    """Return a value that changes with the code that paints, so that no entry can be stale."""
    if paths.FROZEN:
        return build_info.name().encode()
    sources = [*sorted(_VIEW.glob("materials/*.py")), Path(__file__).with_name("noise.py")]
    return hashlib.blake2b(b"".join(path.read_bytes() for path in sources)).digest()


def _remove_oldest(folder: Path) -> None:
    with suppress(OSError):  # another running game may be doing the same
        entries = sorted(folder.glob("*.texels"), key=lambda path: path.stat().st_mtime)
        for path in entries[:-_MAX_ENTRIES]:
            path.unlink()
