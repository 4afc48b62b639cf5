"""Names files by date, as recordings, reports and logs are named, and removes the oldest."""

import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

_MAX_LABEL_LENGTH = 30
_GENERATED_STEM = f"[0-9][0-9][0-9][0-9]-*-{'[0-9a-f]' * 4}"  # a glob for what `new_path` makes


def new_path(folder: Path, label: str, suffix: str) -> Path:
    """Return a dated path. Its random ending stops two running games from choosing the same."""
    safe_label = re.sub(r"[^a-z0-9_]+", "-", label.lower())[:_MAX_LABEL_LENGTH].strip("-")
    parts = time.strftime("%Y-%m-%d-%H%M%S"), safe_label, secrets.token_hex(2)
    return folder / ("-".join(filter(None, parts)) + suffix)


def newest_first(folder: Path, suffix: str) -> list[Path]:
    """Return the files that `new_path` named. A file that a person has renamed is left out."""
    found = []
    for path in folder.glob(_GENERATED_STEM + suffix):
        with suppress(OSError):  # another running game may have just removed it
            found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def prune(folder: Path, suffix: str, keep: int) -> None:
    """Delete all but the newest `keep` dated files."""
    for path in newest_first(folder, suffix)[keep:]:
        with suppress(OSError):
            path.unlink()
