"""Checks that a folder is within a mod's limits, and that no link in it leads outside."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from fps.content.errors import InputError, unreadable
from fps.content.loading.files import is_junk
from fps.content.mods import limits
from fps.core.units import MAX_MOD_FILES


def check_contents(root: Path, entries: Iterable[Path]) -> None:
    """Check these entries of a mod's folder, and all that is under them.

    Hidden entries, such as `.git`, are skipped. Zips do not count, since one may be the mod itself.
    """
    pending = list(entries)
    files = folders = size = 0
    while pending:
        path = pending.pop()
        if is_junk(path.name):
            continue
        try:
            status = path.lstat()
            is_junction = getattr(status, "st_reparse_tag", None)  # Windows only
            if stat.S_ISLNK(status.st_mode) or is_junction:
                check_inside(root, path)
            if stat.S_ISDIR(status.st_mode):
                pending += path.iterdir()
                folders += 1
            elif path.suffix.lower() != ".zip":
                files += 1
                size += status.st_size
        except FileNotFoundError:  # an editor is replacing it
            continue
        except OSError as error:
            raise unreadable(path, error, "Make it readable, or take it out.") from None
        limits.check_totals(root, max(files, folders - MAX_MOD_FILES), size)


def check_file(root: Path, path: Path) -> None:
    """Check a file that the game is going to read. To read a pipe or a device would block."""
    check_inside(root, path)
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path's, this never raises
        cure = "Put the file itself there, or remove it."
        raise InputError(path, "it is not an ordinary file, nor a link to one", cure)


def check_inside(root: Path, path: Path) -> None:
    if not is_inside(root, path):
        cure = "Put a copy of the file or folder there, in place of the link."
        raise InputError(path, "it is a link that leads outside the mod", cure)


def is_inside(root: Path, path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))
