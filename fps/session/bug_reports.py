"""Writes a bug report: one zip file with everything that is needed to reproduce a bug."""

import json
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

import msgspec
import tomlkit

from fps.session.session import Session
from fps.session.session_events import ReportWritten
from fps.sim import queries
from fps.storage import archives, build_info, dated_files, saves
from fps.storage.folders import home
from fps.storage.recordings import recording_files

_Members = dict[str, bytes]


def write(session: Session, path: Path | None = None, crash: BaseException | None = None) -> Path:
    """Write a report and return its path. Raises `InputError` if it cannot be written."""
    files: _Members = {}
    if crash:
        session.log.write("".join(traceback.format_exception(crash)))
    parts: list[Callable[[], _Members]] = [
        lambda: {
            "versions.json": _encode_json(build_info.versions() | {"arguments": sys.argv[1:]})
        },
        lambda: {"settings.toml": _settings_toml(session)},
        lambda: session.window.report_files() if session.window else {},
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
