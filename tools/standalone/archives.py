"""Packs a build into one archive."""

import shutil
import tarfile
from pathlib import Path, PurePosixPath


def pack(folder: Path, out: Path, zipped: bool) -> Path:
    """Write a zip, for Windows, or else a tar, which preserves the program's executable bit."""
    out.mkdir(exist_ok=True)
    if zipped:
        return Path(shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name))
    path = out / f"{folder.name}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=_normalise_entry)
    return path


def _normalise_entry(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Clear the owner, and set fixed modes, because a build made on Windows has none on disk."""
    entry.mode = 0o755 if entry.isdir() or PurePosixPath(entry.name).name == "fps" else 0o644
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
