"""Finds and reads the files that a person gives the game, however an editor saved them."""

import re
import string
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from fps.content.errors import InputError, MissingFileError, unreadable

CONFIG_SUBFOLDERS = "levels", "lang"
ASSET_SUBFOLDERS = "models", "sounds", "fonts"

# With the byte order in the name, a mark is decoded as text, and so is written back as it was.
_ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be", "cp1252"]
# The detector picks the encoding that reads most like prose. A level's map or a row of hashes is
# far from prose in any encoding, so the detector is shown white space in place of punctuation.
# Two carriage returns make no character in UTF-16, which keeps a map from passing for that.
_SYMBOLS = string.punctuation.replace("#", "").encode()
_WITHOUT_PUNCTUATION = bytes.maketrans(b"#" + _SYMBOLS, b" " + b"\r" * len(_SYMBOLS))
_MAX_NOISE = 2.0  # text full of invisible marks scores over 1; UTF-16 read as bytes scores 4
# Invisible characters, which come with pasted text and concatenated files.
INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")
_EDITOR_FILE_PREFIXES = ".", "~$", "#"  # of lock, swap and autosave files
_SYSTEM_NAMES = "__macosx", "thumbs.db", "desktop.ini", "icon\r"


def normalise_name(name: str) -> str:
    """Return a name in lower case, with no outer spaces and with composed accents."""
    return unicodedata.normalize("NFC", name.strip().lower())


@contextmanager
def open_input(path: Path) -> Iterator[BinaryIO]:
    """Open a file. A failure to find or read it raises `InputError`."""
    try:
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise MissingFileError(path, "there is no such file", "Check the path.") from None
    except (OSError, ValueError) as error:
        raise unreadable(path, error, "Give a file that you may read.") from None


def check_size(source: Path | str, raw: bytes, limit: int, cure: str) -> bytes:
    """Return the bytes unchanged, or raise `InputError` if there are more than the limit."""
    if len(raw) > limit:
        raise InputError(source, f"it is larger than the limit of {limit // 2**20} MiB", cure)
    return raw


def read_bytes(path: Path, limit: int) -> bytes:
    """Read at most one byte more than the limit, so that `check_size` can refuse the file."""
    with open_input(path) as file:
        return file.read(limit + 1)


def read_text(path: Path, limit: int) -> str:
    return decode(path, read_bytes(path, limit), limit)


def decode(source: Path | str, raw: bytes, limit: int) -> str:
    """Return bytes as text with plain line ends and spaces, and no byte-order mark."""
    text, _ = decode_verbatim(source, raw, limit)
    return normalise_whitespace(text.removeprefix("\ufeff"))


def decode_verbatim(source: Path | str, raw: bytes, limit: int) -> tuple[str, str]:
    """Return the text, with any byte-order mark, and the encoding that gives the same bytes."""
    check_size(source, raw, limit, "Make it smaller.")
    matches = charset_normalizer.from_bytes(
        raw.translate(_WITHOUT_PUNCTUATION),
        cp_isolation=_ENCODINGS,
        threshold=_MAX_NOISE,
        preemptive_behaviour=False,  # a "coding:" comment may be out of date
    )
    # Other encodings are hardly ever valid UTF-8, though in a short file one may score better.
    as_utf8 = (found for found in matches if found.encoding == "utf_8" and b"\0" not in raw)
    match = next(as_utf8, matches.best())
    if match is not None and "\0" not in str(match):
        with suppress(UnicodeDecodeError):  # the detector did not see the real bytes
            return raw.decode(match.encoding), match.encoding
    raise InputError(source, "it is not a text file, or is damaged", "Save it as UTF-8 text.")


def normalise_whitespace(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def is_config_file_name(name: str) -> bool:
    return name.lower().endswith(".toml") and not name.startswith(_EDITOR_FILE_PREFIXES)


def is_junk(name: str) -> bool:
    """Say whether a file or folder is hidden, or is one that a system or an editor adds."""
    is_autosave = name.startswith("#") and name.endswith("#")
    return is_autosave or name.startswith((".", "~$")) or name.lower() in _SYSTEM_NAMES


def toml_files(folder: Path) -> dict[str, Path]:
    return files_by_name(folder, [".toml"])


def files_by_name(folder: Path, suffixes: Sequence[str]) -> dict[str, Path]:
    """Return a folder's files of some types by normalised name. Names may be in any case."""
    files: dict[str, Path] = {}
    try:
        folder = find_ignoring_case(folder.parent, folder.name)
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise unreadable(folder, error, "Give a folder that you may read.") from None
    for path in paths:
        if path.suffix.lower() in suffixes and not path.name.startswith(_EDITOR_FILE_PREFIXES):
            first = files.setdefault(normalise_name(path.stem), path)
            if first != path:
                problem = f"the game cannot tell it from {first.name}"
                raise InputError(path, problem, "Remove or rename one of the two.")
    return files


def find_ignoring_case(folder: Path, name: str) -> Path:
    """Return `folder / name`, or an existing entry whose name differs only in case."""
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    matches = (
        path for path in folder.iterdir() if normalise_name(path.name) == normalise_name(name)
    )
    return min(matches, default=folder / name)
