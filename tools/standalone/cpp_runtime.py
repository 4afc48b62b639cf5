"""Gives the Windows build Microsoft's C++ runtime, or else a note that says where to get it.

Microsoft lets only a licensed user of Visual Studio distribute it. So it is never downloaded: the
publisher names their own copy. docs/builds.md has the terms.
"""

import struct
from pathlib import Path

from tools.standalone.errors import BuildError

LIBRARIES = ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll")
NOTE_FILE = "READ ME FIRST.txt"
_NOTE = """\
Ceniza needs Microsoft's Visual C++ Redistributable, which many other programs install too.

If Windows says that VCRUNTIME140.dll, VCRUNTIME140_1.dll or MSVCP140.dll was not found, install
it from https://aka.ms/vc14/vc_redist.x64.exe and start Ceniza.exe again.

Ceniza necesita Visual C++ Redistributable de Microsoft. Si Windows dice que falta uno de esos
archivos, instálalo desde esa dirección y vuelve a abrir Ceniza.exe.
"""
_CURE = r"Give Visual Studio's folder VC\Redist\MSVC\VERSION\x64\Microsoft.VC143.CRT."
_X86_64 = 0x8664
_HEADER_POINTER = 0x3C  # the offset at which a DLL has the offset of its PE header
_PE_HEADER = struct.Struct("<4sH20xBB")  # the signature, the processor and the linker's version

Version = tuple[int, int]


def read(source: Path) -> dict[str, bytes]:
    """Return the runtime's libraries in a folder, by name."""
    files = {path.name.lower(): path for path in source.glob("*")}
    if missing := [name for name in LIBRARIES if name not in files]:
        raise BuildError(f"{source} has no {', '.join(missing)}. {_CURE}")
    runtime = {name: files[name].read_bytes() for name in LIBRARIES}
    for name, code in runtime.items():
        if _linker_version(code) is None:
            raise BuildError(f"{files[name]} is not a library for x86-64. {_CURE}")
    return runtime


def install(runtime: dict[str, bytes], folder: Path) -> None:
    """Put the runtime beside the program. It must be as new as the build's C++ code."""
    binaries = (path.read_bytes() for path in folder.iterdir() if path.suffix in (".dll", ".pyd"))
    versions = (_linker_version(code) for code in binaries if b"msvcp140" in code.lower())
    needed = max(filter(None, versions), default=(0, 0))
    for name, code in runtime.items():
        if (version := _linker_version(code)) and version < needed:
            problem = "{} is version {}.{}, and the build needs {}.{} or later"
            raise BuildError(f"{problem.format(name, *version, *needed)}. Update Visual Studio.")
        (folder / name).write_bytes(code)


def write_note(folder: Path) -> None:
    (folder / NOTE_FILE).write_text(_NOTE, encoding="utf-8-sig", newline="\r\n")


def _linker_version(code: bytes) -> Version | None:
    """Return the version of the tools that made a DLL, or None if it is not one for x86-64."""
    try:
        (start,) = struct.unpack_from("<I", code, _HEADER_POINTER)
        signature, processor, major, minor = _PE_HEADER.unpack_from(code, start)
    except struct.error:
        return None
    return (major, minor) if (signature, processor) == (b"PE\0\0", _X86_64) else None
