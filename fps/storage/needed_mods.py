"""Says which of the mods that a save, recording or report names are not in use, and the cure."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading import bug_report_files
from fps.content.loading.file_kinds import shell_quote
from fps.content.schema.manifest import ModId, ModIds
from fps.storage import mods_folder
from fps.storage.recordings.recording import Keyframe, Recording

_REASONS_WORST_FIRST = "mod_missing", "mod_off", "mod_version"


class ModShortfall(NamedTuple):
    """What is wrong with the mods in use, for one stored file."""

    reason: str  # a key of [refused] in the language files
    names: str  # of the mods, as the file has them
    problem: str
    cure: str

    @property
    def is_missing(self) -> bool:
        """Whether a mod is not in use at all, as opposed to being in another version."""
        return self.reason != "mod_version"

    def error(self, path: Path) -> InputError:
        return InputError(path, self.problem, self.cure)


class _Lack(NamedTuple):
    """One mod that is not in use."""

    mod: ModId
    reason: str
    state: str
    copy: Path | None  # of this very version, in the mods folder

    @classmethod
    def of(cls, mod: ModId, in_use: ModIds, installed: Sequence[mods_folder.InstalledMod]) -> Self:
        versions = [found for found in installed if found.mod_id.is_same_mod(mod)]
        copy = next((found.path for found in versions if found.mod_id.version == mod.version), None)
        if used := next((other for other in in_use if other.is_same_mod(mod)), None):
            return cls(mod, "mod_version", f"but another version is in use ({used})", copy)
        if copy:
            is_on = copy.name in mods_folder.read_enabled()
            state = "not in use here" if is_on else "turned off"
            return cls(mod, "mod_off", f"which is in the mods folder but {state}", copy)
        other = f" (the mods folder has {versions[0].mod_id})" if versions else ""
        return cls(mod, "mod_missing", f"which is missing{other}", copy)


class _NamesMods(msgspec.Struct):
    mods: ModIds = ()


def named_in(document: bytes | msgspec.Raw) -> ModIds:
    """Return the mods that a JSON object, such as a stored tuning, names."""
    with suppress(msgspec.DecodeError, ValueError, RecursionError):
        return msgspec.json.decode(document, type=_NamesMods).mods
    return ()


def of_recording(recording: Recording) -> ModIds:
    """A mod that was given another version during the recording is named by its last."""
    latest = {mod.name: mod for tuning in recording.tunings for mod in named_in(tuning)}
    return tuple(latest.values())


def find_shortfall(path: Path, needed: ModIds, in_use: ModIds) -> ModShortfall | None:
    lacking = [
        mod
        for mod in needed
        if not any(mod.is_same_mod(other) and mod.version == other.version for other in in_use)
    ]
    if not lacking:
        return None
    installed = mods_folder.installed()
    each = [_Lack.of(mod, in_use, installed) for mod in lacking]
    reason = min((lack.reason for lack in each), key=_REASONS_WORST_FIRST.index)
    names = ", ".join(str(lack.mod) for lack in each if lack.reason == reason)
    problem = "it needs " + "; and ".join(f"the mod {lack.mod}, {lack.state}" for lack in each)
    return ModShortfall(reason, names, problem, _cure(path, each))


def check_recording(recording: Recording, library: Library) -> ModShortfall | None:
    """Return which of a recording's mods are lacking, or raise if it cannot be played like that.

    A recording carries its tuning and its levels, but not a mod's models, sounds or acts.
    """
    path = Path(recording.source)
    if not (needed := of_recording(recording)):
        return None
    if shortfall := find_shortfall(path, needed, library.mods):
        keyframes = {e.tuning_index: e for e in recording.entries if isinstance(e, Keyframe)}
        try:
            for keyframe in keyframes.values():
                recording.restore_game(keyframe)
        except InputError:
            raise shortfall.error(path) from None
    return shortfall


def _cure(path: Path, lacks: list[_Lack]) -> str:
    if bug_report_files.holds_layers(path):
        return f"The report holds a copy of its mods: add --config {shell_quote(path)}"
    cures = []
    if absent := " and ".join(str(lack.mod) for lack in lacks if not lack.copy):
        place = mods_folder.folder()
        cures.append(f"Put {absent} in {place}, and use Mods in the game, or else --config.")
    if at_hand := [lack for lack in lacks if lack.copy]:
        names = " and ".join(str(lack.mod) for lack in at_hand)
        options = " ".join(f"--config {shell_quote(lack.copy)}" for lack in at_hand if lack.copy)
        cures.append(f"In the game, turn on {names} under Mods. To a command, add {options}")
    return " ".join(cures)
