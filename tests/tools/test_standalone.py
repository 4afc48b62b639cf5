"""The steps of a standalone build that can be tested without making a whole build."""

import configparser
import hashlib
import plistlib
import re
import struct
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from fps.content import paths
from fps.storage import build_info
from tools.standalone import archives, launcher, licences, macos, modules, wheels
from tools.standalone.errors import BuildError

ARM, INTEL = macos.CPUS["arm64"], macos.CPUS["x86_64"]


@pytest.fixture
def wheel(tmp_path):
    def make(name, *licence_files):
        path = tmp_path / f"{name}-1.0-py3-none-any.whl"
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(f"{name}/__init__.py", "")
            for file in licence_files:
                archive.writestr(f"{name}-1.0.dist-info/{file}", f"terms of {name}")
        return wheels.Wheel(path)

    return make


def mach_o(cpu, flags=2):
    """Return a Mach-O file with two pages of code and a signature whose hashes are out of date."""
    header = struct.pack("<8I", 0xFEEDFACF, cpu, 0, 2, 1, 16, 0, 0)
    code = (header + struct.pack("<4I", 0x1D, 16, 5000, 0)).ljust(5000, b"x")
    directory = struct.pack(">9I4BI", 0xFADE0C02, 108, 0, flags, 44, 0, 0, 2, 5000, 32, 2, 0, 12, 0)
    return code + struct.pack(">5I", 0xFADE0CC0, 128, 1, 0, 20) + directory + bytes(64)


def fat_binary(*cpus):
    size, start = len(mach_o(ARM)), 8 + 20 * len(cpus)
    table = [struct.pack(">5I", cpu, 0, start + n * size, size, 0) for n, cpu in enumerate(cpus)]
    return b"".join([struct.pack(">2I", 0xCAFEBABE, len(cpus)), *table, *map(mach_o, cpus)])


def test_each_shipped_package_has_its_licence_included_and_unshipped_ones_do_not(wheel):
    available = [wheel("old", "LICENSE.txt"), wheel("new", "licenses/a/TERMS"), wheel("idle")]
    available += [wheel("font", "COPYING"), wheel("panda3d", "LICENSE")]
    shipped = {"title.ttf": "font", "libp3openal_audio.dll": "panda3d"}
    found = licences.gather_licences(available, {"old", "new"}, shipped)
    folders = {path.split("/")[0] for path in found}
    assert folders == {"old", "new", "font", "panda3d", "python", "others", "README.txt"}
    assert found["new/a/TERMS"] == b"terms of new"
    assert b"LIBRARY GENERAL PUBLIC" in found["others/lgpl-2.txt"]
    assert b"Frank Wen" in found["others/fluid-soundfont.txt"]


def test_a_shipped_package_with_no_licence_stops_the_build(wheel):
    with pytest.raises(BuildError, match=r"bare-1\.0.* carries no licence"):
        licences.gather_licences([wheel("bare")], {"bare"}, {})


@pytest.mark.parametrize("library", ["libp3ffmpeg.so", "fmodex64.dll", "libreadline.so.6"])
def test_an_unlisted_panda3d_library_stops_the_build(wheel, library):
    with pytest.raises(BuildError, match=f"{library} has no licence"):
        licences.gather_licences([wheel("panda3d", "LICENSE")], set(), {library: "panda3d"})


def test_requirements_are_chosen_for_the_target_platform():
    locked = "a==1 \\\n  --hash=x\nb==2 ; sys_platform == 'win32' \\\n  --hash=y\n"
    assert wheels.filter_requirements(locked, "win_amd64") == "a==1 --hash=x\nb==2 --hash=y"
    assert wheels.filter_requirements(locked, "macosx_14_0_arm64") == "a==1 --hash=x"


def test_a_build_has_loaded_modules_and_those_c_may_load_but_no_unused_subpackage():
    available = {"scipy", "scipy._lib.hidden", "scipy.stats", "scipy.stats.big", "scipy.ndimage"}
    available |= {"scipy.ndimage.x", "numpy", "numpy._core._exceptions", "numpy._core.tests"}
    loaded = ["scipy", "scipy._lib.hidden", "scipy.ndimage", "numpy", "json"]
    assert modules.unused_subpackages(available, loaded, ["scipy"]) == {"scipy.stats"}
    assert modules.required_modules(available, loaded, []) == {
        *loaded[:-1],
        "numpy._core._exceptions",
    }


def test_leaving_out_a_package_that_the_game_loads_stops_the_build():
    with pytest.raises(BuildError, match=r"The game loads direct\.directtools"):
        modules.required_modules(
            {"direct.directtools"}, ["direct.directtools"], ["direct.directtools"]
        )


def test_a_mac_application_has_one_processors_libraries_with_valid_signatures(tmp_path):
    (folder := tmp_path / "frozen").mkdir()
    (folder / "fps").write_bytes(fat_binary(INTEL, ARM) + b"modules")
    (folder / "libpanda.dylib").write_bytes(fat_binary(INTEL, ARM))
    (folder / "libCg.dylib").write_bytes(fat_binary(INTEL))
    macos.make_bundle(folder, tmp_path / "Ceniza.app", "arm64", "1.0", b"png")
    contents = tmp_path / "Ceniza.app/Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    code = mach_o(ARM)
    hashes = hashlib.sha256(code[:4096]).digest() + hashlib.sha256(code[4096:5000]).digest()
    assert {path.name: path.read_bytes() for path in (contents / "MacOS").iterdir()} == {
        "libpanda.dylib": code[:-64] + hashes,
        info["CFBundleExecutable"]: fat_binary(INTEL, ARM)[:-64] + hashes + b"modules",
    }
    icns = (contents / "Resources" / f"{info['CFBundleIconFile']}.icns").read_bytes()
    assert icns == b"icns\0\0\0\x13ic08\0\0\0\x0bpng"


def test_a_publishers_signature_is_never_rewritten():
    with pytest.raises(BuildError, match="changed after its maker signed it"):
        macos.renew_signature(mach_o(ARM, flags=0), "libpython.dylib")


def test_the_archive_makes_the_program_executable_whatever_its_mode_on_disk(tmp_path):
    (folder := tmp_path / "game").mkdir()
    for name in ("fps", "icon.png"):
        (folder / name).touch(0o600)
    with tarfile.open(archives.pack(folder, tmp_path / "dist", zipped=False)) as archive:
        modes = {entry.name: entry.mode for entry in archive}
    assert modes == {"game": 0o755, "game/fps": 0o755, "game/icon.png": 0o644}


def test_builds_with_different_checksums_have_different_names(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "FROZEN", True)
    monkeypatch.setattr(paths, "DATA", tmp_path)
    names = []
    for stamp in ("aa", "ab", "aa"):
        (tmp_path / build_info.STAMP_FILE).write_text(stamp)
        names.append(build_info.name.__wrapped__())
    assert names[0] == names[2] != names[1]


def test_without_a_locale_the_launcher_restarts_once_in_utf8_and_keeps_the_language():
    again = launcher.utf8_environment("ascii", {"LANG": "es_ES.UTF-8"})
    assert (again["LC_ALL"], again["LANGUAGE"]) == ("C.UTF-8", "es_ES.UTF-8")
    assert launcher.utf8_environment("ascii", again) is None
    assert launcher.utf8_environment("utf-8", {}) is None


def test_a_launch_from_the_finder_uses_the_system_language(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert launcher.mac_language_environment({}) == {}
    (path := tmp_path / "Library/Preferences/.GlobalPreferences.plist").parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["es-MX", "en"]}, fmt=plistlib.FMT_BINARY))
    assert launcher.mac_language_environment({}) == {"LANGUAGE": "es-MX"}
    assert launcher.mac_language_environment({"LANG": "en_GB"}) == {}


@pytest.mark.parametrize(
    ("exception", "shown"),
    [(SystemExit(0), []), (SystemExit(2), ["too old"]), (OSError("no DLL"), ["OSError: no DLL"])],
)
def test_a_program_with_no_console_shows_why_it_failed(monkeypatch, exception, shown):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)

    def game():
        sys.stderr.write("too old\n")
        raise exception

    alerts = []
    with pytest.raises(SystemExit):
        launcher.run_without_console(game, alerts.append)
    assert [alert.splitlines()[-1] for alert in alerts] == shown


def test_only_the_plots_need_a_package_that_builds_leave_out():
    root = Path(__file__).parents[2]
    setup = configparser.ConfigParser()
    setup.read(root / "setup.cfg")
    names = "|".join(map(re.escape, setup["modules"]["left_out"].split()))
    imported = re.compile(rf"^(?:import|from) (?:{names})\b", re.MULTILINE)
    users = [
        path for path in (root / "fps").rglob("*.py") if imported.search(path.read_text("utf-8"))
    ]
    assert [path.name for path in users] == ["plots.py"]
