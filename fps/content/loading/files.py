"""Finds and reads the files that a person gives the game, however an editor saved them."""

import codecs
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from fps.content.errors import InputError, MissingFileError, cause

_MARKS = {  # UTF-32 first, since one of its marks begins as one of UTF-16's does
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_EDITORS_OWN = (".", "~$", "#")  # how the names of lock, swap and autosave files begin


def fold(name: str) -> str:
    """Return the one spelling of a name, whatever its case, margins and form of accents."""
    return unicodedata.normalize("NFC", name.strip().lower())


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """Open a file. A failure to find or read it raises `InputError`."""
    try:
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise MissingFileError(path, "there is no such file", "Check the path.") from None
    except (OSError, ValueError) as error:
        cure = "Give a file that you may read."
        raise InputError(path, f"it cannot be read ({cause(error)})", cure) from None


def within(source: Path | str, raw: bytes, limit: int, cure: str) -> bytes:
    if len(raw) > limit:
        raise InputError(source, f"it is larger than the limit of {limit // 2**20} MiB", cure)
    return raw


def read_bytes(path: Path, limit: int) -> bytes:
    """Return at most one byte more than the limit, which is enough to tell that it is passed."""
    with reading(path) as file:
        return file.read(limit + 1)


def read_text(path: Path, limit: int) -> str:
    return decode(path, read_bytes(path, limit), limit)


def decode(source: Path | str, raw: bytes, limit: int) -> str:
    """Return bytes as text with plain line ends and spaces, and no byte-order mark."""
    text, _ = decode_verbatim(source, raw, limit)
    return plain_whitespace(text.removeprefix("\ufeff"))


def decode_verbatim(source: Path | str, raw: bytes, limit: int) -> tuple[str, str]:
    """Return the text, mark included, and the encoding that turns it back into the same bytes."""
    within(source, raw, limit, "Make it smaller.")
    for encoding in _encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text, encoding
    raise InputError(source, "it is not a text file, or is damaged", "Save it as UTF-8 text.")


def plain_whitespace(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def toml_files(folder: Path) -> dict[str, Path]:
    """Return a folder's TOML files by their folded names. The folder's own may be in any case."""
    files: dict[str, Path] = {}
    try:
        folder = as_spelt(folder.parent, folder.name)
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        problem = f"it cannot be read ({cause(error)})"
        raise InputError(folder, problem, "Give a folder that you may read.") from None
    for path in paths:
        if path.suffix.lower() == ".toml" and not path.name.startswith(_EDITORS_OWN):
            first = files.setdefault(fold(path.stem), path)
            if first != path:
                problem = f"the game cannot tell it from {first.name}"
                raise InputError(path, problem, "Remove or rename one of the two.")
    return files


def as_spelt(folder: Path, name: str) -> Path:
    """Return the path of a name in a folder, in another letter case if only that is there."""
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    alike = (path for path in folder.iterdir() if fold(path.name) == fold(name))
    return min(alike, default=folder / name)


def _encodings(raw: bytes) -> list[str]:
    if marked := [name for mark, name in _MARKS.items() if raw.startswith(mark)]:
        return marked[:1]
    if b"\0" in raw[:2]:  # UTF-16 with no mark: half of its first character is 0
        return ["utf-16-le" if raw[0] else "utf-16-be"]
    return ["utf-8", "cp1252"]
