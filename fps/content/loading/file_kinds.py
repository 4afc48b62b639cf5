"""Tells what a file is from its contents, so that a command given the wrong one can say so."""

import io
import json
import os
import re
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path

from fps.content.errors import InputError
from fps.content.loading import bug_report_files, files
from fps.content.loading.toml import documents
from fps.content.schema.level import Level
from fps.content.schema.manifest import Manifest
from fps.content.schema.settings import Settings
from fps.core.units import MAX_CONFIG_BYTES, MAX_RECORDING_BYTES

GZIP_MAGIC = b"\x1f\x8b"
_PICTURE_MAGICS = (b"\x89PNG", b"\xff\xd8\xff")
# A script that starts a game has such a line. In TOML it could only be inside a string.
_START_COMMAND = re.compile(r"^[ \t]*(level[ \t]+[^=\s]|load\b(?![ \t]*=))", re.I | re.M)
_LOG_START = re.compile(r"Ceniza \d|\d\d:\d\d:\d\d |\nThe latest events:")
_TOML_LINE = re.compile(r"^[ \t]*(\[|[^\s#]+[ \t]*=)", re.M)
_MOD_ENTRY = re.compile(rb"\.toml|\.TOML|[Mm]odels[/\\]|[Ss]ounds[/\\]|[Ff]onts[/\\]")
_ZIP_SAMPLE_BYTES = 2**20
_JSON_HEAD_LENGTH = 200  # characters of damaged JSON that are searched for keys


class FileKind(Enum):
    """Each value is the kind's name in messages, and advice in which {} is the file's path."""

    SAVE = "a save", "Open it with `fps --load {}`, or with `load` in the console."
    RECORDING = "a recording", "Watch it with `fps replay {}`; Enter there takes over."
    REPORT = "a report", "Watch it with `fps replay {0}`, or play on with `fps --load {0}`."
    SCRIPT = "a console script", "Run it with `fps script {}`."
    LEVEL = "a level", "Play it with `fps --level {}`."
    CONFIG = "a config file", "Give its folder to `fps --config`, or run `fps check {}`."
    CONFIG_FOLDER = "a config folder", "Play with it by `fps --config {}`."
    MOD = "a mod", "Play with it by `fps --config {}`, or put it in the mods folder."
    PROGRESS = "a player's progress", "The game reads it as progress.json in its own folder."
    STATE = "the output of `state`", "It is only for reading; a save is what the game loads."
    DIAGNOSTICS = "a log or a list of versions", "It is only for reading, in a text editor."
    ZIP = "a zip file with no report in it", "Unpack it, and give one of its files."
    PICTURE = "a picture", "Open it in a picture viewer."


def identify(path: Path) -> FileKind | None:
    """Return a file's kind, even if it is damaged, or None if that cannot be told."""
    try:
        if path.is_dir():
            return _folder_kind(path)
        if path.is_file():  # a pipe can be read only once
            return identify_bytes(_read_sample(path))
    except (InputError, OSError):
        pass
    return None


def identify_bytes(raw: bytes) -> FileKind | None:
    if raw.startswith(GZIP_MAGIC):
        return FileKind.RECORDING
    if raw.startswith(bug_report_files.ZIP_MAGIC):
        return _zip_kind(raw)
    if raw.startswith(_PICTURE_MAGICS):
        return FileKind.PICTURE
    try:
        text = files.decode("", raw, MAX_RECORDING_BYTES)
    except InputError:
        return None
    if text.lstrip().startswith("{"):
        return _json_kind(text)
    if _LOG_START.match(text):
        return FileKind.DIAGNOSTICS
    if not _TOML_LINE.search(text):
        return FileKind.SCRIPT if _START_COMMAND.search(text) else None
    return _toml_kind(text) if len(raw) <= MAX_CONFIG_BYTES else None


@contextmanager
def expect_kind(path: Path, *kinds: FileKind) -> Iterator[None]:
    """If reading fails because the file is of another kind, raise an error that says so."""
    try:
        yield
    except InputError:
        kind = identify(path)
        if kind is None or kind in kinds:
            raise
        raise WrongKindError(path, kind, kinds[0].value[0]) from None


class WrongKindError(InputError):
    def __init__(self, source: Path | str, kind: FileKind, wanted: str) -> None:
        name, cure = kind.value
        quoted = shell_quote(source) if isinstance(source, Path) else "FILE"
        super().__init__(source, f"it is {name}, not {wanted}", cure.format(quoted))


def shell_quote(path: Path) -> str:
    """Return a path as it is typed in a shell. A bare name would be taken for a save slot."""
    text = str(path) if path.suffix or path.is_dir() else explicit_path(path)
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)


def explicit_path(path: Path) -> str:
    """Return a path in a form that cannot be taken for the name of a save slot or a level."""
    return f".{os.sep}{path}" if len(path.parts) == 1 and not path.anchor else str(path)


def _read_sample(path: Path) -> bytes:
    """Return a file's bytes or, of a huge zip, its start and its end, where its index is."""
    raw = files.read_bytes(path, MAX_RECORDING_BYTES)
    if len(raw) <= MAX_RECORDING_BYTES or not raw.startswith(bug_report_files.ZIP_MAGIC):
        return raw
    with files.open_input(path) as file:
        file.seek(-_ZIP_SAMPLE_BYTES, os.SEEK_END)
        return raw[:_ZIP_SAMPLE_BYTES] + file.read()


def _zip_kind(raw: bytes) -> FileKind:
    """A zip names each file beside its data, so even the start of one tells what it is."""
    if _MOD_ENTRY.search(raw) and not bug_report_files.names_report_file(raw):
        return FileKind.MOD
    return FileKind.REPORT if bug_report_files.may_be_report(io.BytesIO(raw)) else FileKind.ZIP


def _folder_kind(folder: Path) -> FileKind | None:
    if bug_report_files.find_unpacked_report(folder):
        return FileKind.REPORT
    candidates = (folder, *(folder / name for name in files.CONFIG_SUBFOLDERS))
    return FileKind.CONFIG_FOLDER if any(map(files.toml_files, candidates)) else None


def _json_kind(text: str) -> FileKind | None:
    try:
        keys = set(json.loads(text))
    except (ValueError, RecursionError):  # the file may be cut off
        keys = set(re.findall(r'"(\w+)"\s*:', text[:_JSON_HEAD_LENGTH]))
    if keys & {"cues", "tunings"}:
        return FileKind.RECORDING
    if keys & {"level_id", "state"}:
        return FileKind.SAVE
    if keys & {"reached", "scores"}:
        return FileKind.PROGRESS
    if keys >= {"build", "python"} or keys >= {"renderer", "driver"}:
        return FileKind.DIAGNOSTICS
    return FileKind.STATE if keys >= {"tick", "checksum"} else None


def _toml_kind(text: str) -> FileKind | None:
    try:
        table = documents.parse(Path(), text).table
    except InputError:
        return None
    if "version" in table and table.keys() <= set(Manifest.__struct_fields__):
        return FileKind.CONFIG
    level_keys = set(Level.__struct_fields__)
    values = {key for key, value in table.items() if not isinstance(value, dict)}
    if values & level_keys or table.keys() <= level_keys:
        return FileKind.LEVEL
    has_tables = len(values) < len(table)
    return FileKind.CONFIG if has_tables or values & set(Settings.__struct_fields__) else None
