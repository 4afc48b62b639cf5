"""Gathers the licence of everything in a build, and stops the build if one is missing."""

import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Collection, Mapping
from fnmatch import fnmatch
from pathlib import Path

from tools.standalone.errors import BuildError
from tools.standalone.wheels import Wheel

NOTICES = Path(__file__).parent / "notices"
_ALWAYS_INCLUDED = ("fluid-soundfont", "python-incorporated")
_CPP_RUNTIME = ("vcruntime140", "msvcp140")  # numpy's wheel has a renamed copy of the second
_LICENCE_PATH = re.compile(
    r"(?:\.dist-info|^_soundfile_data)/(?:licenses/(.+)|((?:licen[cs]e|copying|notice)[^/]*))$",
    re.I,
)
_PREFACE = """\
Ceniza contains the work of others. Their licences are in this folder.

The fonts are Chakra Petch, by Cadson Demak, Russo One, by Jovanny Lemonad, and Noto Sans, by The
Noto Project Authors, all under the SIL Open Font License 1.1. The music is played on the Fluid R3
GM SoundFont, (c) 2000-2002, 2008 Frank Wen and (c) 2008 Toby Smithe, under the MIT licence.

Mods' sounds are decoded by libsndfile, under the LGPL 2.1, with mpg123 and LAME (LGPL) and Xiph's
FLAC, Ogg, Vorbis and Opus (BSD). It is one file in data/_soundfile_data/, which you may replace.
"""


def gather_licences(
    wheels: list[Wheel], modules: Collection[str], libraries: Mapping[str, str]
) -> dict[str, bytes]:
    """Return the contents of licences/, by path. `libraries` maps a shipped file to its wheel."""
    files = {"python/LICENSE.txt": _read_python_licence()}
    lines = [f"python/: Python {platform.python_version()}'s library, with Panda3D's interpreter"]
    for wheel in wheels:
        if wheel.name in libraries.values() or not wheel.modules.isdisjoint(modules):
            files |= _read_wheel_licences(wheel)
            lines.append(f"{wheel.name}/: {wheel.name} {wheel.version}")
    panda_libraries = [library for library, wheel in libraries.items() if wheel == "panda3d"]
    notices = {notice for library in panda_libraries for notice in _notices_for(library)}
    if any(library.lower().startswith(_CPP_RUNTIME) for library in libraries):
        notices.add("microsoft-cpp-runtime")
    for notice in sorted(notices.union(_ALWAYS_INCLUDED)):
        files[f"others/{notice}.txt"] = (NOTICES / f"{notice}.txt").read_bytes()
        lines.append(f"others/{notice}.txt")
    return files | {"README.txt": "\n".join([_PREFACE, *lines, ""]).encode()}


def _read_wheel_licences(wheel: Wheel) -> dict[str, bytes]:
    found = filter(None, map(_LICENCE_PATH.search, wheel.files))
    files = {f"{wheel.name}/{match[1] or match[2]}": wheel.read(match.string) for match in found}
    if not any(text.strip() for text in files.values()):
        raise BuildError(f"{wheel.path.name} carries no licence. Leave it out in setup.cfg.")
    return files


def _notices_for(library: str) -> list[str]:
    """Return the notices for the third-party code in one of Panda3D's libraries."""
    if library.endswith((".so", ".pyd")) and not library.startswith("lib"):
        return []  # an extension module that belongs to Python or to Panda3D
    table = tomllib.loads(NOTICES.with_suffix(".toml").read_text(encoding="utf-8"))["libraries"]
    for pattern, notices in table.items():
        if fnmatch(library.lower(), pattern):
            return list(notices)
    raise BuildError(f"{library} has no licence. Leave it out, or add it to notices.toml.")


def _read_python_licence() -> bytes:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder) / "LICENSE.txt").is_file():
            return path.read_bytes()
    raise BuildError("This Python has no LICENSE.txt. Build with one from python.org or uv.")
