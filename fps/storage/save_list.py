"""Lists, describes and deletes the save slots. A slot's thumbnail is a JPEG beside its file."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from fps.content.errors import InputError, os_error_reason
from fps.content.loading.files import read_text
from fps.content.schema.values import LargeCount
from fps.core.units import MAX_SAVE_BYTES
from fps.storage import saves, slot_names
from fps.storage.disk.atomic_files import write_atomically
from fps.storage.playthrough import Playthrough


class SaveSlot(NamedTuple):
    """What a menu shows of a save, read without loading the game."""

    name: str
    written: float  # seconds since 1970
    level_id: str | None  # None if the save is damaged
    level_name: str
    tick: int
    path: Path
    playthrough: Playthrough | None  # None in a save from a release that had no playthroughs
    won: bool = False

    @property
    def thumbnail(self) -> bytes:
        with suppress(OSError):
            return _thumbnail_path(self.name).read_bytes()
        return b""


class _SavedLevel(msgspec.Struct):
    name: str = ""


class _SavedState(msgspec.Struct):
    tick: LargeCount = 0
    status: str = ""


class _SaveHeader(msgspec.Struct):
    level_id: str
    level: _SavedLevel
    state: _SavedState
    playthrough: Playthrough | None = None


def list_slots() -> list[SaveSlot]:
    """Return every slot, the newest first."""
    found = []
    for name, path in slot_names.slot_files(saves.locate(saves.QUICK).parent).items():
        with suppress(OSError):  # another running game may have just removed it
            found.append(describe(path)._replace(name=name))
    return sorted(found, key=lambda slot: (-slot.written, slot.name))


def set_thumbnail(name: str, jpeg: bytes | None) -> None:
    """Write a slot's thumbnail, or remove it. It is only decoration, so a failure is ignored."""
    with suppress(OSError):
        if jpeg:
            write_atomically(_thumbnail_path(name), jpeg)
        else:
            _thumbnail_path(name).unlink(missing_ok=True)


def delete(name: str) -> None:
    path = saves.locate(name)
    try:
        path.unlink()
    except OSError as error:
        problem = f"it could not be deleted ({os_error_reason(error)})"
        raise saves.SaveError("delete_failed", path, problem, "Check the name.") from None
    # Use the path, because with the save gone the name may resolve to another file.
    with suppress(OSError):
        path.with_suffix(".jpg").unlink()


def _thumbnail_path(name: str) -> Path:
    return saves.locate(name).with_suffix(".jpg")


def describe(path: Path) -> SaveSlot:
    """Return a summary of a save, even a damaged one. Raises `OSError` if the file is missing."""
    written = path.stat().st_mtime
    try:
        header = msgspec.json.decode(read_text(path, MAX_SAVE_BYTES), type=_SaveHeader)
    except (InputError, msgspec.DecodeError, RecursionError):
        return SaveSlot(
            path.stem,
            written,
            level_id=None,
            level_name="",
            tick=0,
            path=path,
            playthrough=Playthrough(),
        )
    return SaveSlot(
        path.stem,
        written,
        level_id=header.level_id,
        level_name=header.level.name,
        tick=header.state.tick,
        path=path,
        playthrough=header.playthrough,
        won=header.state.status == "won",
    )
