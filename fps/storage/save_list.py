"""The saves in their folder, as a list to choose from. A save's picture is a file beside it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from fps.content.errors import InputError, cause
from fps.content.loading.files import read_text
from fps.content.schema.values import Whole
from fps.core.units import MAX_SAVE_BYTES
from fps.storage import saves, slot_names
from fps.storage.atomic_files import write_whole
from fps.storage.playthrough import Playthrough


class Slot(NamedTuple):
    name: str
    written: float  # seconds since 1970
    level_id: str | None  # None if the save is damaged
    level_name: str
    tick: int
    path: Path
    playthrough: Playthrough | None  # None in a save from a release that kept none
    won: bool = False

    @property
    def picture(self) -> bytes:
        with suppress(OSError):
            return _picture_path(self.name).read_bytes()
        return b""


class _Level(msgspec.Struct):
    name: str = ""


class _State(msgspec.Struct):
    tick: Whole = 0
    status: str = ""


class _Heading(msgspec.Struct):
    level_id: str
    level: _Level
    state: _State
    playthrough: Playthrough | None = None


def listing() -> list[Slot]:
    """Return every slot, the latest first."""
    found = []
    for name, path in slot_names.slot_files(saves.locate(saves.QUICK).parent).items():
        with suppress(OSError):  # another game may remove one meanwhile
            found.append(describe(path)._replace(name=name))
    return sorted(found, key=lambda slot: (-slot.written, slot.name))


def set_picture(name: str, jpeg: bytes | None) -> None:
    """A picture is only an ornament, so failing to write or remove one is no error."""
    with suppress(OSError):
        if jpeg:
            write_whole(_picture_path(name), jpeg)
        else:
            _picture_path(name).unlink(missing_ok=True)


def delete(name: str) -> None:
    path = saves.locate(name)
    try:
        path.unlink()
    except OSError as error:
        problem = f"it could not be deleted ({cause(error)})"
        raise saves.SaveError("delete_failed", path, problem, "Check the name.") from None
    with suppress(OSError):  # by its path: with the save gone, the name may mean another file
        path.with_suffix(".jpg").unlink()


def _picture_path(name: str) -> Path:
    return saves.locate(name).with_suffix(".jpg")


def describe(path: Path) -> Slot:
    """Raises `OSError` if there is no such file."""
    written = path.stat().st_mtime
    try:
        heading = msgspec.json.decode(read_text(path, MAX_SAVE_BYTES), type=_Heading)
    except (InputError, msgspec.DecodeError, RecursionError):
        return Slot(path.stem, written, None, "", 0, path, Playthrough())
    where = heading.level_id, heading.level.name, heading.state.tick
    return Slot(
        path.stem, written, *where, path, heading.playthrough, heading.state.status == "won"
    )
