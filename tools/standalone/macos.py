"""Makes a frozen folder into a macOS application, on any system."""

import hashlib
import plistlib
import struct
from collections.abc import Iterator
from pathlib import Path

from tools.standalone.errors import BuildError

CPUS = {"x86_64": 0x01000007, "arm64": 0x0100000C}
_THIN = b"\xcf\xfa\xed\xfe"  # how a file with one processor's code begins
_CODE_SIGNATURE, _CODE_DIRECTORY, _AD_HOC = 0x1D, 0xFADE0C02, 0x2
_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}


def bundle(folder: Path, app: Path, cpu: str, version: str, icon: bytes) -> None:
    """Everything stays beside the program, which is where Panda3D's console stub looks."""
    for path in [path for path in folder.iterdir() if path.is_file()]:
        if path.suffix in (".so", ".dylib", ""):
            _fit(path, CPUS[cpu])
    contents = app / "Contents"
    (contents / "Resources").mkdir(parents=True)
    folder.rename(contents / "MacOS")
    picture = b"ic08" + struct.pack(">I", 8 + len(icon)) + icon  # a PNG, 256 pixels square
    icns = b"icns" + struct.pack(">I", 8 + len(picture)) + picture
    (contents / "Resources" / "icon.icns").write_bytes(icns)
    facts = {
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
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))


def slices(data: bytes) -> dict[int, slice]:
    """Return where each processor's code is in a Mach-O file."""
    if data.startswith(_THIN):
        return {struct.unpack_from("<I", data, 4)[0]: slice(0, len(data))}
    (count,) = struct.unpack_from(">I", data, 4)
    entries = struct.iter_unpack(">5I", data[8 : 8 + 20 * count])
    return {cpu: slice(start, start + size) for cpu, _, start, size, _ in entries}


def resigned(code: bytes, name: str) -> bytes:
    """Renew an ad hoc signature. Freezing edits the code, and Apple silicon then refuses it."""
    result = bytearray(code)
    for start in _code_directories(code):
        flags, table, _, _, pages, end, size, kind, _, power = struct.unpack_from(
            ">6I4B", code, start + 12
        )
        signed, page = memoryview(code)[:end], 1 << power
        hashes = (_HASHES[kind](signed[n * page : (n + 1) * page]) for n in range(pages))
        result[start + table : start + table + pages * size] = b"".join(h.digest() for h in hashes)
        if result != code and not flags & _AD_HOC:
            raise BuildError(f"{name} was changed after its maker signed it.")
    return bytes(result)


def _code_directories(code: bytes) -> Iterator[int]:
    (commands,), at = struct.unpack_from("<I", code, 16), 32
    for _ in range(commands):
        kind, size, signature = struct.unpack_from("<3I", code, at)
        at += size
        if kind == _CODE_SIGNATURE:
            (count,) = struct.unpack_from(">I", code, signature + 8)
            for _, offset in struct.iter_unpack(">2I", code[signature + 12 :][: 8 * count]):
                if struct.unpack_from(">I", code, signature + offset)[0] == _CODE_DIRECTORY:
                    yield signature + offset


def _fit(path: Path, cpu: int) -> None:
    """Keep one processor's code, with a true signature."""
    data = path.read_bytes()
    parts = slices(data)
    if path.name == "libCg.dylib":  # its licence forbids any change, and only Intel code uses it
        if cpu not in parts:
            path.unlink()
        return
    if cpu not in parts:
        raise BuildError(f"{path.name} has no code for this processor.")
    code = resigned(data[parts[cpu]], path.name)
    if path.suffix:
        path.write_bytes(code)
    else:  # the program finds its frozen modules by their place in the whole file
        path.write_bytes(data[: parts[cpu].start] + code + data[parts[cpu].stop :])
