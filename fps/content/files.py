"""Finds the shipped data, and reads text files however an editor saved them."""

import codecs
from pathlib import Path

from fps.content.errors import InputError, MissingFileError

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the data inside the package; a checkout has it beside the package.
DATA = _PACKAGE if (_PACKAGE / "config").is_dir() else _PACKAGE.parent
CONFIG = DATA / "config"
MODELS = DATA / "models"
SOUNDS = DATA / "sounds"


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except FileNotFoundError:
        raise MissingFileError(path, "there is no such file", "Check the path.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        cure = "Give a file that you may read."
        raise InputError(path, f"it cannot be read ({cause})", cure) from None
    return decode(path, raw, limit)


def decode(source: Path | str, raw: bytes, limit: int) -> str:
    """Return UTF-8, UTF-16 or Windows-1252 bytes as text with plain line ends and spaces."""
    if len(raw) > limit:
        problem = f"it is larger than the limit of {limit // 2**20} MiB"
        raise InputError(source, problem, "Make it smaller.")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    raise InputError(source, "it is not a text file", "Save it as UTF-8 text.")


def toml_files(folder: Path) -> dict[str, Path]:
    """Return a folder's TOML files by their lower-case names."""
    try:
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        problem = f"it cannot be read ({error.strerror})"
        raise InputError(folder, problem, "Give a folder that you may read.") from None
    visible = (path for path in paths if not path.name.startswith("."))
    return {path.stem.lower(): path for path in visible if path.suffix.lower() == ".toml"}
