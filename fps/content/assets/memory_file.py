"""Gives bytes to the parts of Panda3D that take only a file's name."""

import itertools
import weakref
from functools import cache

from panda3d.core import Filename, VirtualFileMountRamdisk, VirtualFileSystem

_numbers = itertools.count()  # Panda3D caches by name, so none is used twice


class MemoryFile:
    """A file that exists for as long as this object does."""

    def __init__(self, data: bytes, suffix: str) -> None:
        files = VirtualFileSystem.get_global_ptr()
        self.name = Filename(_folder(), Filename(f"{next(_numbers)}{suffix}"))
        files.write_file(self.name, data, False)
        weakref.finalize(self, files.delete_file, self.name)


@cache
def _folder() -> Filename:
    folder = Filename("/memory-files")
    VirtualFileSystem.get_global_ptr().mount(VirtualFileMountRamdisk(), folder, 0)
    return folder
