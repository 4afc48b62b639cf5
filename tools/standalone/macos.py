"""Turns a frozen build into a macOS application bundle. It can run on any system."""

import hashlib
import plistlib
import struct
from collections.abc import Iterator
from pathlib import Path

from tools.standalone.errors import BuildError

CPUS = {"x86_64": 0x01000007, "arm64": 0x0100000C}
_THIN_MAGIC = b"\xcf\xfa\xed\xfe"  # the start of a Mach-O file that has code for one processor
_LC_CODE_SIGNATURE = 0x1D
_CODE_DIRECTORY_MAGIC = 0xFADE0C02
_AD_HOC_FLAG = 0x2
_MACH_HEADER_SIZE = 32
_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}


def make_bundle(folder: Path, app: Path, cpu: str, version: str, icon: bytes) -> None:
    """Move `folder` into `app`. Every file stays beside the program, where Panda3D looks for it."""
    for path in [path for path in folder.iterdir() if path.is_file()]:
        if path.suffix in (".so", ".dylib", ""):
            _prepare_binary(path, CPUS[cpu])
    contents = app / "Contents"
    (contents / "Resources").mkdir(parents=True)
    folder.rename(contents / "MacOS")
    picture = b"ic08" + struct.pack(">I", 8 + len(icon)) + icon  # a PNG, 256 pixels square
    icns = b"icns" + struct.pack(">I", 8 + len(picture)) + picture
    (contents / "Resources" / "icon.icns").write_bytes(icns)
    info = {
        "CFBundleName": app.stem,
        "CFBundleIdentifier": "game.ceniza",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "fps",
        "CFBundleIconFile": "icon",
        "LSApplicationCategoryType": "public.app-category.action-games",
        "LSMinimumSystemVersion": "14.0",
        "NSHighResolutionCapable": False,  # Panda3D 1.10 draws one pixel for each point
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))


def _cpu_slices(data: bytes) -> dict[int, slice]:
    """Return the byte range of each processor's code in a Mach-O file."""
    if data.startswith(_THIN_MAGIC):
        return {struct.unpack_from("<I", data, 4)[0]: slice(0, len(data))}
    (count,) = struct.unpack_from(">I", data, 4)
    entries = struct.iter_unpack(">5I", data[8 : 8 + 20 * count])
    return {cpu: slice(start, start + size) for cpu, _, start, size, _ in entries}


def renew_signature(code: bytes, name: str) -> bytes:
    """Renew an ad hoc signature. Freezing invalidates it, and Apple silicon needs a valid one."""
    result = bytearray(code)
    for start in _code_directory_offsets(code):
        flags, hash_offset, _, _, page_count, code_limit, hash_size, hash_type, _, page_bits = (
            struct.unpack_from(">6I4B", code, start + 12)
        )
        signed = memoryview(code)[:code_limit]
        page_size = 1 << page_bits
        pages = (signed[n * page_size : (n + 1) * page_size] for n in range(page_count))
        hashes = b"".join(_HASHES[hash_type](page).digest() for page in pages)
        table = start + hash_offset
        result[table : table + page_count * hash_size] = hashes
        if result != code and not flags & _AD_HOC_FLAG:
            raise BuildError(f"{name} was changed after its maker signed it.")
    return bytes(result)


def _code_directory_offsets(code: bytes) -> Iterator[int]:
    """Yield the offset of each code directory in a Mach-O file's signature."""
    (command_count,) = struct.unpack_from("<I", code, 16)
    position = _MACH_HEADER_SIZE
    for _ in range(command_count):
        command, size, signature = struct.unpack_from("<3I", code, position)
        position += size
        if command == _LC_CODE_SIGNATURE:
            (blob_count,) = struct.unpack_from(">I", code, signature + 8)
            blob_index = code[signature + 12 :][: 8 * blob_count]
            for _, offset in struct.iter_unpack(">2I", blob_index):
                (magic,) = struct.unpack_from(">I", code, signature + offset)
                if magic == _CODE_DIRECTORY_MAGIC:
                    yield signature + offset


def _prepare_binary(path: Path, cpu: int) -> None:
    """Reduce a library to one processor's code, and give that code a valid signature."""
    data = path.read_bytes()
    slices = _cpu_slices(data)
    if path.name == "libCg.dylib":  # its licence forbids any change, and only Intel code uses it
        if cpu not in slices:
            path.unlink()
        return
    if cpu not in slices:
        raise BuildError(f"{path.name} has no code for this processor.")
    code = renew_signature(data[slices[cpu]], path.name)
    if path.suffix:
        path.write_bytes(code)
    else:  # the program keeps its size, because it finds its frozen modules by their file offset
        path.write_bytes(data[: slices[cpu].start] + code + data[slices[cpu].stop :])
