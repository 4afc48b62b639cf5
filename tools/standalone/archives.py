"""Packs a build into one file."""

import shutil
import tarfile
from pathlib import Path, PurePosixPath


def pack(folder: Path, into: Path, zipped: bool) -> Path:
    """A zip is for Windows. A tar keeps the program's executable bit, whoever unpacks it."""
    into.mkdir(exist_ok=True)
    if zipped:
        return Path(shutil.make_archive(str(into / folder.name), "zip", folder.parent, folder.name))
    path = into / f"{folder.name}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=_for_anyone)
    return path


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """The modes are not read from the disk, since Windows has none."""
    entry.mode = 0o755 if entry.isdir() or PurePosixPath(entry.name).name == "fps" else 0o644
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry
