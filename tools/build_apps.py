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
from fps.storage.build_info import STAMP
from tools.standalone import archives, fonts, freezing, licences, macos, wheels
from tools.standalone.errors import BuildError

WORK, DIST = Path("build/standalone").absolute(), Path("dist").absolute()
_DATA = ("config", "models", "sounds", "fps")


def _rehearse() -> list[str]:
    folder = WORK / "rehearsal"
    folder.mkdir()
    command = [sys.executable, "-m", "tools.standalone.rehearsal", str(folder)]
    if (result := subprocess.run(command, capture_output=True, text=True)).returncode:
        raise BuildError(f"The game does not run:\n{result.stderr}")
    return (folder / "modules.txt").read_text(encoding="utf-8").split()


def _verify_data(folder: Path) -> None:
    shipped = {path.name for path in folder.rglob("*")}
    for path in (path for part in _DATA for path in Path(part).rglob("[!.]*.*")):
        if path.suffix not in (".py", ".pyc", ".typed") and path.name not in shipped:
            raise BuildError(f"{path} is not in the build. Add it to setup.cfg's include_patterns.")


def _stamp(folder: Path) -> None:
    checksum = hashlib.sha256()
    for path in sorted(path for path in folder.iterdir() if path.is_file()):
        checksum.update(path.read_bytes())
    (folder / STAMP).write_text(f"{checksum.hexdigest()}\n", encoding="ascii")


def _build(name: str, setup: configparser.ConfigParser, loaded: list[str]) -> Path:
    tags, work = setup["platforms"][name].split(), WORK / name
    top = work / f"Ceniza-{fps.__version__}-{name}"
    work.mkdir()
    requirements = work / "requirements.txt"
    requirements.write_text(wheels.for_system(wheels.locked(), tags[0]), encoding="utf-8")
    fetched = wheels.fetch(requirements, tags, work / "wheels")
    trimmed, left_out = (setup["modules"][key].split() for key in ("trimmed", "left_out"))
    plan = freezing.Plan(tags[0], fetched, requirements, loaded, trimmed, left_out)
    with (WORK / f"{name}.log").open("w", encoding="utf-8") as log, redirect_stdout(log):
        frozen = freezing.freeze(plan, work)
    _verify_data(frozen.folder)
    origins = frozen.libraries | fonts.add(frozen.folder)
    _stamp(frozen.folder)
    if name.startswith("macos"):
        cpu, icon = name.removeprefix("macos-"), Path("fps/app/icon.png").read_bytes()
        macos.bundle(frozen.folder, top / "Ceniza.app", cpu, fps.__version__, icon)
    else:
        frozen.folder.rename(top)
    for place, text in licences.gather(fetched, frozen.modules, origins).items():
        (top / "licences" / place).parent.mkdir(parents=True, exist_ok=True)
        (top / "licences" / place).write_bytes(text)
    archive = archives.pack(top, DIST, zipped=name == "windows")
    shutil.rmtree(work)
    return archive


def main() -> None:
    setup = configparser.ConfigParser()
    setup.read("setup.cfg", encoding="utf-8")
    known = list(setup["platforms"])
    parser = argparse.ArgumentParser("python run.py build", description="Make standalone builds.")
    parser.add_argument(
        "names", nargs="*", metavar="PLATFORM", help=f"{', '.join(known)}; all unless given"
    )
    asked = parser.parse_args().names
    groups = {
        word: [name for name in known if word in (name, name.split("-")[0])] for word in asked
    }
    if unknown := [word for word, names in groups.items() if not names]:
        parser.error(f"no platform named {', '.join(unknown)}; choose from {', '.join(known)}")
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    try:
        loaded = _rehearse()
        for name in dict.fromkeys(name for names in groups.values() for name in names) or known:
            print(f"Building for {name}.", file=sys.stderr)
            archive = _build(name, setup, loaded)
            print(f"{archive} ({archive.stat().st_size / 1e6:.0f} MB)", flush=True)
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"The build failed. {error}")
    shutil.rmtree(WORK)


if __name__ == "__main__":
    main()
