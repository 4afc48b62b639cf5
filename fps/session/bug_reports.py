"""Writes a bug report: one zip file with everything that is needed to reproduce a bug."""

import json
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

import msgspec
import tomlkit
from msgspec.structs import asdict

from fps.content.library import Library
from fps.content.loading.bug_report_files import LAYERS_FOLDER
from fps.content.mods import contents
from fps.content.mods.manifests import MANIFEST_NAME
from fps.session.session import Session
from fps.session.session_events import ReportWritten
from fps.sim import queries
from fps.storage import build_info, saves
from fps.storage.disk import archives, dated_files
from fps.storage.disk.folders import home
from fps.storage.recordings import recording_files

_Members = dict[str, bytes]
_MAX_LAYER_BYTES = 32 * 2**20  # of all the mods together, so that a report can still be sent
_MAX_LAYER_FILES = 4000


def write(session: Session, path: Path | None = None, crash: BaseException | None = None) -> Path:
    """Write a report and return its path. Raises `InputError` if it cannot be written."""
    files: _Members = {}
    if crash:
        session.log.write("".join(traceback.format_exception(crash)))
    parts: list[Callable[[], _Members]] = [
        lambda: {"versions.json": _encode_json(_versions(session.library))},
        lambda: {"settings.toml": _settings_toml(session)},
        lambda: session.window.report_files() if session.window else {},
        lambda: _layer_members(session),
    ]
    if session.started:
        parts += [
            lambda: _recording_member(session, crash is not None),
            lambda: _game_members(session, crash is not None),
        ]
    for part in parts:
        try:
            files |= part()
        except Exception:  # one broken part must not lose the others
            session.log.write(f"Part of the report is missing:\n{traceback.format_exc()}")
    files["log.txt"] = session.log.text().encode(errors="replace")
    level = session.game.world.level_id if session.started else ""
    path = path or dated_files.new_path(home() / "reports", "crash" if crash else level, ".zip")
    archives.write(path, archives.zip_files(files), "report")
    if not crash:
        session.publish(ReportWritten(path.absolute()))
    return path.absolute()


def _versions(library: Library) -> dict[str, object]:
    mods = {"mods": msgspec.to_builtins(library.mods)} if library.mods else {}
    return {**build_info.versions(), "arguments": sys.argv[1:], **mods}


def _layer_members(session: Session) -> _Members:
    """Return a copy of each mod and config folder, so that --config can be given the report."""
    files: dict[str, Path] = {}
    manifests: _Members = {}
    for number, layer in enumerate(session.library.layers, 1):
        folder = f"{LAYERS_FOLDER}/{number}"
        own = contents.game_files(layer)
        if mod := layer.needed_as():  # its name may be that of its folder, which is not kept
            own = {name: path for name, path in own.items() if name.lower() != MANIFEST_NAME}
            manifests[f"{folder}/{MANIFEST_NAME}"] = tomlkit.dumps(asdict(mod)).encode()
        files |= {f"{folder}/{name}": path for name, path in own.items()}
        manifests[f"{folder}/source.txt"] = f"{layer.source}\n".encode(errors="replace")
    size = sum(path.stat().st_size for path in files.values())
    if size > _MAX_LAYER_BYTES or len(files) > _MAX_LAYER_FILES:
        session.log.write("The mods are too large to be copied into this report.")
        return {}
    return contents.read_all(files) | manifests


def _recording_member(session: Session, crashed: bool) -> _Members:
    timeline = session.timeline
    recording = timeline.recording if crashed else timeline.recording_so_far()
    return {archives.RECORDING: recording_files.pack(recording)}


def _game_members(session: Session, crashed: bool) -> _Members:
    game = session.timeline.game_before_crash() if crashed else session.game
    return {archives.SAVE: saves.pack(game), "state.json": _encode_json(queries.describe(game))}


def _settings_toml(session: Session) -> bytes:
    return tomlkit.dumps(msgspec.to_builtins(session.preferences.current)).encode()


def _encode_json(value: object) -> bytes:
    return json.dumps(value, indent=1).encode() + b"\n"
