"""Downloads a platform's wheels, at the versions and checksums of uv.lock."""

import os
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from packaging.markers import Marker

_SYSTEMS = {  # marker values, by the first word of a wheel tag
    "manylinux": {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"},
    "macosx": {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"},
    "win": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"},
}


@dataclass(frozen=True)
class Wheel:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name.split("-")[0]

    @property
    def version(self) -> str:
        return self.path.name.split("-")[1]

    @cached_property
    def files(self) -> list[str]:
        with zipfile.ZipFile(self.path) as archive:
            return [name for name in archive.namelist() if not name.endswith("/")]

    @cached_property
    def modules(self) -> set[str]:
        code = (name for name in self.files if name.endswith((".py", ".so", ".pyd")))
        return {name.split(".")[0].removesuffix("/__init__").replace("/", ".") for name in code}

    def read(self, name: str) -> bytes:
        with zipfile.ZipFile(self.path) as archive:
            return archive.read(name)


def export_requirements() -> str:
    """Return the game's runtime packages from uv.lock, in pip's requirements format."""
    options = ["--frozen", "--no-dev", "--no-emit-project"]
    # The balance report's page needs Jinja2. Its plots need matplotlib, which builds leave out.
    options += ["--extra=balance", "--prune=matplotlib"]
    options += ["--no-header", "--no-annotate"]
    uv = os.environ.get("UV", "uv")  # `uv run` sets it
    return subprocess.check_output([uv, "export", *options], text=True)


def filter_requirements(requirements: str, tag: str) -> str:
    """Evaluate each line's marker for the tag's system. pip would use the system it runs on."""
    system = _SYSTEMS[tag.split("_")[0]]
    lines = []
    for line in requirements.replace("\\\n", "").splitlines():
        requirement, option, hashes = line.partition("--hash")
        package, _, marker = requirement.partition(";")
        if not marker or Marker(marker).evaluate(system):
            lines.append(f"{package.strip()} {option}{hashes}".strip())
    return "\n".join(lines)


def download(requirements: Path, tags: list[str], folder: Path) -> list[Wheel]:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
    command += ["--only-binary=:all:", f"--requirement={requirements}", f"--dest={folder}"]
    subprocess.run([*command, *(f"--platform={tag}" for tag in tags)], check=True)
    return [Wheel(path) for path in sorted(folder.glob("*.whl"))]
