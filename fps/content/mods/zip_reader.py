"""Reads a zip that is not trusted. Every entry is checked before any is unpacked."""

import io
import re
import shutil
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import IO

from fps.content.errors import InputError
from fps.content.loading.files import is_junk, open_input
from fps.content.mods import limits

Entries = dict[PurePosixPath, zipfile.ZipInfo]

_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, RuntimeError)
_REPACK = "Ask its author to pack it again with `fps pack`."
_ENCRYPTED_FLAG = 0x1
_UTF8_FLAG = 0x800
_MODE_SHIFT = 16  # a Unix mode is the upper half of an entry's attributes
_MAX_INDEX_BYTES = 4 * 2**20  # ample for the most files that a mod may have
_MAX_DEPTH = 16
_MAX_NAME_BYTES = 255
_CHUNK_BYTES = 2**18
# On Windows these names are devices, and a colon names a drive or a stream.
_UNPORTABLE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\.|$)|:", re.I)


class ModZip:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self._path, self._archive = path, archive
        self.entries = _checked_entries(path, archive.infolist(), _REPACK)
        # Entries that overlap would have the same bytes read again and again.
        size, infos = path.stat().st_size, self.entries.values()
        is_outside = any(not 0 <= info.header_offset < size for info in infos)
        if is_outside or sum(info.compress_size for info in infos) > size:
            raise InputError(path, "it is damaged or cut off", "Get the file again.")

    def unpack(self, folder: Path) -> None:
        """Write the files into an empty folder. A failure to write raises `OSError`."""
        for name in self.entries:
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            with self._open(name) as source, target.open("xb") as file:
                shutil.copyfileobj(source, file, _CHUNK_BYTES)

    def read(self, name: PurePosixPath, limit: int) -> bytes:
        """Read at most one byte more than the limit."""
        with self._open(name) as source:
            return source.read(limit + 1)

    @contextmanager
    def _open(self, name: PurePosixPath) -> Iterator[IO[bytes]]:
        """zipfile stops at the size that an entry declares, and its checksum then fails."""
        try:
            with self._archive.open(self.entries[name]) as source:
                yield source
        except _DAMAGE:
            problem = (
                f"{name} in it is damaged, or is larger than it claims"
                f" (a mod's limit is {limits.SIZE_LIMIT} unpacked)"
            )
            raise InputError(self._path, problem, "Get the file again.") from None


class _IndexGuard(io.BufferedReader):
    """zipfile reads a zip's index in one piece, and would take seconds over a huge one."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MAX_INDEX_BYTES:
            raise limits.too_many_files(Path(self.name))
        return super().read(size)


@contextmanager
def open_zip(path: Path) -> Iterator[ModZip]:
    with open_input(path):  # for its message, if the file cannot be read
        file = _IndexGuard(io.FileIO(path))
    with file:
        try:
            archive = zipfile.ZipFile(file)
        except (*_DAMAGE, OSError):
            cure = "Get the file again. A .7z or a .rar must be unpacked first."
            raise InputError(path, "it is damaged or cut off, or is not a zip", cure) from None
        yield ModZip(path, archive)


def check_packed(folder: Path, data: bytes) -> None:
    """Raise if the game would refuse the zip that has just been made of a folder."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _checked_entries(folder, archive.infolist(), "Rename it.")


def _checked_entries(path: Path, infos: list[zipfile.ZipInfo], cure: str) -> Entries:
    """Return the files by their safe names, without those that a system adds by itself."""
    entries: Entries = {}
    spellings: dict[str, PurePosixPath] = {}
    size = 0
    for info in infos:
        text = _decoded_name(info)
        name = PurePosixPath(text)
        if problem := _name_problem(name):
            raise InputError(path, f"its entry {text[:_MAX_NAME_BYTES]!r} {problem}", cure)
        if text.endswith("/") or not name.parts or any(map(is_junk, name.parts)):
            continue
        if problem := _storage_problem(info) or _clash(name, entries, spellings):
            raise InputError(path, f"its entry {text!r} {problem}", cure)
        entries[name] = info
        size += info.file_size
        limits.check_totals(path, len(entries), size)
    return entries


def _decoded_name(info: zipfile.ZipInfo) -> str:
    """Finder writes UTF-8 without saying so, Explorer a DOS code page, and PowerShell `\\`."""
    name = info.filename
    if not info.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeEncodeError):
            raw = name.encode("cp437")
            try:
                name = raw.decode()
            except UnicodeDecodeError:
                name = raw.decode("cp850")
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _name_problem(name: PurePosixPath) -> str:
    if name.is_absolute() or ".." in name.parts or re.match(r"\w:", str(name)):
        return "would be unpacked outside the mod"
    if any(map(is_junk, name.parts)):
        return ""
    if len(name.parts) > _MAX_DEPTH or len(str(name).encode()) > _MAX_NAME_BYTES:
        return "has too long a path"
    has_controls = any(unicodedata.category(char) == "Cc" for char in str(name))
    if has_controls or any(map(_UNPORTABLE.search, name.parts)):
        return "has a name that not every system allows"
    return ""


def _storage_problem(info: zipfile.ZipInfo) -> str:
    if stat.S_ISLNK(info.external_attr >> _MODE_SHIFT):
        return "is a link, which a mod's zip may not hold"
    if info.flag_bits & _ENCRYPTED_FLAG:
        return "is encrypted with a password"
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed in an unusual way, and the game reads only Deflate"
    return ""


def _clash(name: PurePosixPath, entries: Entries, spellings: dict[str, PurePosixPath]) -> str:
    """Say which earlier name is the same file or folder on a system that ignores case."""
    for path in (name, *name.parents):
        key = "/".join(part.rstrip(". ") for part in path.parts).casefold()
        first = spellings.get(key)
        if first and (first != path or path == name or first in entries):
            return f"cannot be told from {str(first)!r}"
        spellings[key] = path
    return ""
