"""A report: one zip file with all that is needed to see a bug again."""

import json
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

import msgspec
import tomlkit

from fps.session.session import Session
from fps.session.session_events import Reported
from fps.sim import queries
from fps.storage import archives, build_info, recording_files, saves
from fps.storage.folders import home

Files = dict[str, bytes]


def write(session: Session, path: Path | None = None, crash: BaseException | None = None) -> Path:
    """Raises `InputError` if the file cannot be written."""
    files: Files = {}
    if crash:
        session.journal.note("".join(traceback.format_exception(crash)))
    parts: list[Callable[[], Files]] = [
        lambda: {"versions.json": _json(build_info.versions() | {"arguments": sys.argv[1:]})},
        lambda: {"settings.toml": _settings(session)},
        lambda: session.watcher.evidence() if session.watcher else {},
    ]
    if session.started:
        parts += [
            lambda: _recording(session, crash is not None),
            lambda: _game(session, crash is not None),
        ]
    for part in parts:
        try:
            files |= part()
        except Exception:  # what is broken must not cost the rest
            session.journal.note(f"Part of the report is missing:\n{traceback.format_exc()}")
    files["log.txt"] = session.journal.text().encode(errors="replace")
    level = session.game.world.level_id if session.started else ""
    path = path or archives.dated(home() / "reports", "crash" if crash else level, ".zip")
    archives.write(path, archives.zipped(files), "report")
    if not crash:
        session.tell(Reported(path.absolute()))
    return path.absolute()


def _recording(session: Session, crashed: bool) -> Files:
    timeline = session.timeline
    return {
        archives.RECORDING: recording_files.pack(
            timeline.recording if crashed else timeline.so_far()
        )
    }


def _game(session: Session, crashed: bool) -> Files:
    game = session.timeline.last_whole() if crashed else session.game
    return {archives.SAVE: saves.pack(game), "state.json": _json(queries.describe(game))}


def _settings(session: Session) -> bytes:
    return tomlkit.dumps(msgspec.to_builtins(session.preferences.now)).encode()


def _json(value: object) -> bytes:
    return json.dumps(value, indent=1).encode() + b"\n"
