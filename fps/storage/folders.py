"""Where the game keeps its files, and how it writes one without risking the last."""

import os
import tempfile
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("FPS_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Ceniza", appauthor=False)


def write_whole(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    """Replace a file in one step: a crash or a full disk leaves the old one as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    part = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as and path.is_file():
            write_whole(keep_old_as, path.read_bytes())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
