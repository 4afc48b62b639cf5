"""Writes and reads saves, which are readable JSON with a format version.

Reading a save never runs code. A `reference` is the name of a slot or the path of a file.
"""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from fps.content.errors import (
    BadValueError,
    InputError,
    MissingFileError,
    format_key_path,
    os_error_reason,
)
from fps.content.loading.convert import convert
from fps.content.loading.file_kinds import (
    FileKind,
    WrongKindError,
    expect_kind,
    explicit_path,
    identify,
)
from fps.content.loading.files import decode
from fps.content.schema.manifest import ModIds
from fps.content.schema.tuning import Tuning
from fps.core.units import MAX_SAVE_BYTES
from fps.sim import snapshot
from fps.sim.game import Game
from fps.sim.world import World
from fps.storage import needed_mods, slot_names
from fps.storage.disk import archives
from fps.storage.disk.atomic_files import write_atomically
from fps.storage.disk.folders import home
from fps.storage.migrations import upgrade_snapshot
from fps.storage.playthrough import Playthrough

FORMAT = 2
QUICK = "quick"
PREVIOUS_QUICK = "quick-previous"
LEVEL_START = "level-start"
LEVEL_WON = "level-won"
AUTOMATIC = (QUICK, PREVIOUS_QUICK, LEVEL_START, LEVEL_WON)
_HEADER_KEYS = "format", "playthrough", "mods"
_TRY_ANOTHER_SAVE = f"Load another save, such as {PREVIOUS_QUICK} or {LEVEL_START}."


class _SaveFile(snapshot.Snapshot, kw_only=True):
    format: int
    playthrough: Any = None  # `save_list.describe` reads it
    mods: Any = ()  # a list that is damaged counts as empty


class SaveError(InputError):
    def __init__(
        self, reason: str, path: Path, problem: str, cure: str, line: int = 0, key: str = ""
    ) -> None:
        super().__init__(path, problem, cure, line, key)
        self.reason = reason  # a key of [refused] in the language files
        self.subject = ""  # what a player is shown under that, if not the whole message


class MissingModError(SaveError):
    def __init__(self, path: Path, shortfall: needed_mods.ModShortfall) -> None:
        super().__init__(shortfall.reason, path, shortfall.problem, shortfall.cure)
        self.subject = shortfall.names


def is_slot(reference: str) -> bool:
    """Say whether a reference is a slot's name. One with a dot or a folder in it is a path."""
    return slot_names.is_name(reference)


def locate(reference: str) -> Path:
    if is_slot(reference):
        return slot_names.file_for(home() / "saves", reference, AUTOMATIC)
    return Path(reference)


def exists(reference: str) -> bool:
    return os.access(locate(reference), os.R_OK)


def pack(game: Game, playthrough: Playthrough | None = None) -> bytes:
    header = {"format": FORMAT, "playthrough": playthrough or Playthrough()}
    mods = {"mods": game.world.tuning.mods} if game.world.tuning.mods else {}
    document = header | mods | msgspec.structs.asdict(snapshot.view(game))
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def write(game: Game, reference: str, playthrough: Playthrough | None = None) -> None:
    """Save a game. The quicksave that this replaces is kept as the previous quicksave."""
    path = locate(reference)
    data = pack(game, playthrough)
    try:
        backup_path = locate(PREVIOUS_QUICK) if path == locate(QUICK) else None
        write_atomically(path, data, backup_path)
    except (OSError, ValueError) as error:
        problem = f"the game could not be saved ({os_error_reason(error)})"
        cure = "Free some space, or choose a folder that you may write to. No save was changed."
        raise SaveError("save_failed", path, problem, cure) from None


def read(reference: str, tuning: Tuning) -> tuple[Game, list[str]]:
    """Return the game in a save or a report, and the kinds left out as the tuning lacks them."""
    return load(reference, tuning, running=None)[:2]


def load(reference: str, tuning: Tuning, running: World | None) -> tuple[Game, list[str], ModIds]:
    """Return what `read` does, and the mods that it names. A `running` game makes this quicker."""
    path = locate(reference)
    try:
        with expect_kind(path, FileKind.SAVE, FileKind.REPORT):
            return _read(path, tuning, running)
    except WrongKindError as error:
        raise SaveError("save_damaged", path, error.problem, error.cure) from None
    except SaveError as error:
        if error.reason == "save_missing" and is_slot(reference) and os.path.lexists(reference):
            as_path = explicit_path(Path(reference))
            cure = f"A plain name is a slot; for the file here, write {as_path}."
            raise SaveError(error.reason, path, error.problem, cure) from None
        if error.reason == "save_missing" and is_slot(path.stem) and exists(path.stem):
            cure = f"A name with a dot or a folder is a path; for the slot, write {path.stem}."
            raise SaveError(error.reason, path, error.problem, cure) from None
        raise


def read_snapshot(reference: str, tuning: Tuning) -> snapshot.Snapshot:
    """Return a save as it is stored. The tuning serves only to check that it loads."""
    read(reference, tuning)
    document = upgrade_snapshot(_parse(locate(reference)))
    keys = document.keys() & snapshot.Snapshot.__struct_fields__
    return convert({key: document[key] for key in keys}, snapshot.Snapshot)


def read_mods(reference: str) -> ModIds:
    """Return the mods that a save or a report names."""
    return _named_mods(_parse(locate(reference)))


def mod_shortfall(reference: str, in_use: ModIds) -> needed_mods.ModShortfall | None:
    """Return which of the mods that a save or a report names are not in use."""
    return needed_mods.find_shortfall(locate(reference), read_mods(reference), in_use)


def _named_mods(document: dict[str, object]) -> ModIds:
    return needed_mods.named_in(msgspec.json.encode({"mods": document.get("mods", ())}))


def _read(path: Path, tuning: Tuning, running: World | None) -> tuple[Game, list[str], ModIds]:
    try:
        saved = _decode_as_written(path) or _decode_leniently(path)
        return *snapshot.restore(saved, tuning, running), _named_mods({"mods": saved.mods})
    except BadValueError as error:
        if shortfall := needed_mods.find_shortfall(path, _named_mods(_parse(path)), tuning.mods):
            raise MissingModError(path, shortfall) from None
        problem = f"the save is damaged: {error.problem}"
        key = format_key_path(error.path)
        raise SaveError("save_damaged", path, problem, _TRY_ANOTHER_SAVE, key=key) from None


def _decode_as_written(path: Path) -> _SaveFile | None:
    """Decode a save that is as `pack` makes it. This takes a fraction of the time and memory."""
    with suppress(InputError, msgspec.DecodeError, ValueError, RecursionError):
        data = archives.read(path, archives.SAVE, MAX_SAVE_BYTES)
        if (saved := msgspec.json.decode(data, type=_SaveFile)).format == FORMAT:
            return saved
    return None


def _decode_leniently(path: Path) -> _SaveFile:
    """Decode an older or an edited save, or else raise an error that says what is wrong with it."""
    document = _parse(path)
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise SaveError("save_damaged", path, "it is not a save of this game", _TRY_ANOTHER_SAVE)
    if version > FORMAT:
        problem = f"it is from a newer game (format {version}; this one reads up to {FORMAT})"
        raise SaveError("save_newer", path, problem, "Update the game to open it.")
    header = {key: document.pop(key) for key in _HEADER_KEYS if key in document}
    saved = convert(upgrade_snapshot(document), snapshot.Snapshot)
    return _SaveFile(**msgspec.structs.asdict(saved), **header)


def _parse(path: Path) -> dict[str, Any]:
    try:
        data = archives.read(path, archives.SAVE, MAX_SAVE_BYTES)
        document = json.loads(decode(path, data, MAX_SAVE_BYTES))
        msgspec.json.encode(document)  # this rejects a lone surrogate, which `json` accepts
    except MissingFileError:
        cure = "Save first (F5), or check the name."
        raise SaveError("save_missing", path, "there is no such save", cure) from None
    except InputError as error:
        cure = error.cure if identify(path) is FileKind.REPORT else _TRY_ANOTHER_SAVE
        raise SaveError("save_damaged", path, error.problem, cure) from None
    except (ValueError, RecursionError) as error:
        problem = "the save is damaged or cut off"
        line = getattr(error, "lineno", 0)
        raise SaveError("save_damaged", path, problem, _TRY_ANOTHER_SAVE, line) from None
    return document if isinstance(document, dict) else {}
