"""Make a standalone build for each platform, in dist/: `python run.py build [PLATFORM...]`."""

import argparse
import configparser
import hashlib
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import fps
from fps.storage.build_info import STAMP_FILE
from tools.standalone import (
    archives,
    cpp_runtime,
    fonts,
    freezing,
    licences,
    macos,
    package_metadata,
    sound_decoder,
    wheels,
)
from tools.standalone.errors import BuildError

WORK = Path("build/standalone").absolute()
DIST = Path("dist").absolute()
_DATA_FOLDERS = ("config", "models", "sounds", "fps")
_NO_RUNTIME = "Players will need Microsoft's C++ runtime. For --cpp-runtime, see docs/builds.md."


def _trace_imports() -> list[str]:
    """Return the name of every module that a short run of the game loads."""
    folder = WORK / "import_trace"
    folder.mkdir()
    command = [sys.executable, "-m", "tools.standalone.import_trace", str(folder)]
    if (result := subprocess.run(command, capture_output=True, text=True)).returncode:
        raise BuildError(f"The game does not run:\n{result.stderr}")
    return (folder / "modules.txt").read_text(encoding="utf-8").split()


def _verify_data(folder: Path) -> None:
    shipped = {path.name for path in folder.rglob("*")}
    data_files = (path for name in _DATA_FOLDERS for path in Path(name).rglob("[!.]*.*"))
    for path in data_files:
        if path.suffix not in (".py", ".pyc", ".typed") and path.name not in shipped:
            raise BuildError(f"{path} is not in the build. Add it to setup.cfg's include_patterns.")


def _write_checksum(folder: Path) -> None:
    """Write the checksum from which reports and recordings take the build's name."""
    checksum = hashlib.sha256()
    for path in sorted(path for path in folder.iterdir() if path.is_file()):
        checksum.update(path.read_bytes())
    (folder / STAMP_FILE).write_text(f"{checksum.hexdigest()}\n", encoding="ascii")


def _build(
    name: str, setup: configparser.ConfigParser, loaded: list[str], runtime: dict[str, bytes]
) -> Path:
    """Build for one platform, and return the archive. Only Windows uses `runtime`."""
    tags = setup["platforms"][name].split()
    work = WORK / name
    root = work / f"Ceniza-{fps.__version__}-{name}"
    work.mkdir()
    requirements = work / "requirements.txt"
    pinned = wheels.filter_requirements(wheels.export_requirements(), tags[0])
    requirements.write_text(pinned, encoding="utf-8")
    downloaded = wheels.download(requirements, tags, work / "wheels")
    plan = freezing.FreezePlan(
        tag=tags[0],
        wheels=downloaded,
        requirements=requirements,
        loaded=loaded,
        trimmed=setup["modules"]["trimmed"].split(),
        left_out=setup["modules"]["left_out"].split(),
    )
    with (WORK / f"{name}.log").open("w", encoding="utf-8") as log, redirect_stdout(log):
        frozen = freezing.freeze(plan, work)
    _verify_data(frozen.folder)
    origins = frozen.libraries | fonts.copy_fonts(frozen.folder)
    origins |= sound_decoder.copy_decoder(frozen.folder, downloaded)
    package_metadata.copy_metadata(frozen.folder, downloaded)
    if name == "windows" and runtime:
        cpp_runtime.install(runtime, frozen.folder)
        origins |= dict.fromkeys(runtime, "microsoft")
    elif name == "windows":
        cpp_runtime.write_note(frozen.folder)
        print(_NO_RUNTIME, file=sys.stderr)
    _write_checksum(frozen.folder)
    if name.startswith("macos"):
        cpu = name.removeprefix("macos-")
        icon = Path("fps/app/icon.png").read_bytes()
        macos.make_bundle(frozen.folder, root / "Ceniza.app", cpu, fps.__version__, icon)
    else:
        frozen.folder.rename(root)
    for relative_path, text in licences.gather_licences(
        downloaded, frozen.modules, origins
    ).items():
        path = root / "licences" / relative_path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text)
    archive = archives.pack(root, DIST, zipped=name == "windows")
    shutil.rmtree(work)
    return archive


def _parse_arguments(known: list[str]) -> tuple[list[str], Path | None]:
    """Return the platforms, and the C++ runtime's folder. "macos" means both macOS builds."""
    parser = argparse.ArgumentParser("python run.py build", description="Make standalone builds.")
    parser.add_argument(
        "names", nargs="*", metavar="PLATFORM", help=f"{', '.join(known)}; the default is all"
    )
    parser.add_argument(
        "--cpp-runtime",
        type=Path,
        metavar="FOLDER",
        help="put Microsoft's C++ runtime from this folder into the Windows build. "
        "Only a licensed user of Visual Studio may distribute it: see docs/builds.md",
    )
    arguments = parser.parse_args()
    requested = arguments.names
    groups = {
        word: [name for name in known if word in (name, name.split("-")[0])] for word in requested
    }
    if unknown := [word for word, names in groups.items() if not names]:
        parser.error(f"no platform named {', '.join(unknown)}; choose from {', '.join(known)}")
    platforms = list(dict.fromkeys(name for names in groups.values() for name in names)) or known
    if arguments.cpp_runtime and "windows" not in platforms:
        parser.error("--cpp-runtime is only for the windows build; add that, or leave this out")
    return platforms, arguments.cpp_runtime


def main() -> None:
    setup = configparser.ConfigParser()
    setup.read("setup.cfg", encoding="utf-8")
    platforms, runtime_folder = _parse_arguments(list(setup["platforms"]))
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    try:
        runtime = cpp_runtime.read(runtime_folder) if runtime_folder else {}
        loaded = _trace_imports()
        for name in platforms:
            print(f"Building for {name}.", file=sys.stderr)
            archive = _build(name, setup, loaded, runtime)
            print(f"{archive} ({archive.stat().st_size / 1e6:.0f} MB)", flush=True)
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"The build failed. {error}")
    shutil.rmtree(WORK)


if __name__ == "__main__":
    main()
