"""run.py explains missing wheels in one sentence, and accepts every host that uv can run on."""

import ast
import itertools
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

import run

LOCK = tomllib.loads((run.ROOT / "uv.lock").read_text(encoding="utf-8"))
LINUX = run.Host("Linux", (2, 36), "x86_64", "CPython", (3, 12), bits=64, free_threaded=False)
WINDOWS = LINUX._replace(system="Windows", release=())
MAC = LINUX._replace(system="Darwin", release=(15, 0), processor="arm64")
VERSIONS = [(3, minor) for minor in range(9, 17)]
SYSTEMS = [
    *(
        LINUX._replace(processor=processor, release=release)
        for processor in ("x86_64", "arm64", "riscv64", "ppc64le")
        for release in ((), (2, 17), (2, 26), (2, 27), (2, 28), (2, 39))
    ),
    *(MAC._replace(release=(major, 0)) for major in (11, 12, 15)),
    *(MAC._replace(processor="x86_64", release=macos) for macos in ((10, 15), (11, 0), (15, 0))),
    LINUX._replace(processor="i686", bits=32),
    WINDOWS,
    WINDOWS._replace(processor="arm64"),
    WINDOWS._replace(processor="win32", bits=32),
]


def problem(host):
    return run.system_problem(host) or run.python_problem(host)


def platform_tags(host):
    if host.system == "Windows":
        return [{"x86_64": "win_amd64", "arm64": "win_arm64", "win32": "win32"}[host.processor]]
    if host.system == "Darwin":
        return list(tags.mac_platforms(host.release, host.processor))
    processor = host.processor.replace("arm64", "aarch64")
    if not host.release:
        return [f"musllinux_1_2_{processor}"]
    numbered = [f"manylinux_2_{minor}_{processor}" for minor in range(host.release[1] + 1)]
    return [*numbered, f"manylinux2014_{processor}"]


@cache
def wheel_tags(name, version):
    (package,) = (
        entry
        for entry in LOCK["package"]
        if (entry["name"], entry.get("version")) == (name, version)
    )
    files = (wheel["url"].rsplit("/", 1)[1] for wheel in package["wheels"])
    return {tag for file in files for tag in parse_wheel_filename(file)[3]}


def dependencies_of(package, environment):
    """Yield the direct and indirect dependencies of a package in the lock file."""
    for wanted in package.get("dependencies", []):
        if "marker" not in wanted or Marker(wanted["marker"]).evaluate(environment):
            for other in LOCK["package"]:
                keys = wanted.keys() & {"name", "version"}
                if all(other.get(key) == wanted[key] for key in keys):
                    yield other
                    yield from dependencies_of(other, environment)


def has_wheels(host):
    version = ".".join(map(str, host.version))
    if version not in SpecifierSet(LOCK["requires-python"]):
        return False
    digits = version.replace(".", "")
    platforms = platform_tags(host)
    if host.implementation == "PyPy":
        interpreter_tags = tags.generic_tags(f"pp{digits}", [f"pypy{digits}_pp73"], platforms)
    else:
        interpreter_tags = tags.cpython_tags(
            host.version, [f"cp{digits}{'t' * host.free_threaded}"], platforms
        )
    usable = {*interpreter_tags, *tags.compatible_tags(host.version, platforms=platforms)}
    environment = {
        "python_full_version": f"{version}.0",
        "sys_platform": {"Windows": "win32"}.get(host.system, host.system.lower()),
    }
    (game,) = (package for package in LOCK["package"] if package["name"] == "fps")
    packages = dependencies_of(game, environment)
    return all(usable & wheel_tags(package["name"], package["version"]) for package in packages)


def test_a_python_is_accepted_exactly_if_the_lock_file_has_its_wheels():
    builds = [("CPython", False), ("CPython", True), ("PyPy", False)]
    for system, version, (name, free) in itertools.product((LINUX, WINDOWS, MAC), VERSIONS, builds):
        host = system._replace(version=version, implementation=name, free_threaded=free)
        assert (not problem(host)) == has_wheels(host), host


@pytest.mark.parametrize("system", SYSTEMS, ids=lambda host: "-".join(map(str, host[:3])))
def test_a_system_is_accepted_exactly_if_the_lock_file_has_its_wheels_for_every_python(system):
    hosts = [
        system._replace(version=version)
        for version in VERSIONS
        if run.OLDEST_PYTHON <= version <= run.NEWEST_PYTHON
    ]
    assert (not problem(system)) == all(map(has_wheels, hosts))


@pytest.mark.parametrize(
    ("host", "cause", "advice"),
    [
        (LINUX._replace(version=(3, 10)), "Python 3.10", "install Python 3.11 to 3.14"),
        (LINUX._replace(version=(3, 15)), "Python 3.15", "install Python 3.11 to 3.14"),
        (LINUX._replace(implementation="PyPy"), "PyPy", "install CPython"),
        (LINUX._replace(version=(3, 13), free_threaded=True), "free-threaded", "the usual build"),
        (WINDOWS._replace(processor="win32", bits=32), "32-bit", "64-bit Python"),
        (WINDOWS._replace(processor="arm64"), "Windows on Arm", "x86-64 build"),
        (LINUX._replace(release=()), "musl", "Debian"),
        (LINUX._replace(release=(2, 17)), "glibc 2.17", "glibc 2.27 or later"),
        (LINUX._replace(processor="armv7l", bits=32), "armv7l", "64-bit system"),
        (MAC._replace(release=(11, 7)), "macOS 11.7", "macOS 12 or later"),
        (LINUX._replace(system="FreeBSD"), "FreeBSD", "Windows, macOS or Linux"),
    ],
)
def test_a_host_for_which_uv_has_no_python_gets_a_one_sentence_error(
    monkeypatch, host, cause, advice
):
    monkeypatch.setattr(run, "_succeeds", lambda _: False)
    with pytest.raises(SystemExit) as caught:
        run.choose_python("uv", host)
    first, second = caught.value.code.split(": ")
    assert cause in first
    assert advice in second
    assert ". " not in caught.value.code


def test_a_python_without_wheels_is_accepted_if_uv_finds_another(monkeypatch):
    monkeypatch.setattr(run, "_succeeds", lambda _: True)
    assert run.choose_python("uv", LINUX._replace(version=(3, 8))) == []


def test_on_windows_on_arm_uv_is_asked_for_an_x86_python(monkeypatch):
    monkeypatch.setattr(run, "_succeeds", lambda command: "windows-x86_64" in command[-1])
    option, python = run.choose_python("uv", WINDOWS._replace(processor="arm64"))
    assert (option, python) == ("--python", "cpython-3.14-windows-x86_64-none")


def test_this_python_is_used_if_it_has_wheels_and_the_one_that_uv_prefers_has_not(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "_succeeds", lambda command: command[-1] == sys.executable)
    assert run.choose_python("uv", LINUX) == ["--python", sys.executable]


def test_an_x86_python_under_emulation_on_arm_is_accepted(monkeypatch):
    monkeypatch.setattr(run.platform, "system", lambda: "Windows")
    monkeypatch.setattr(run.platform, "machine", lambda: "ARM64")
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: "win-amd64")
    assert run.detect_host().processor == "x86_64"
    assert problem(run.detect_host()) == ""


def test_the_host_of_these_tests_is_accepted():
    assert problem(run.detect_host()) == ""


def test_run_py_parses_on_python_3_6_and_evaluates_no_newer_annotation():
    tree = ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    evaluated = [
        *(node for node in tree.body if node not in functions),
        *(part for function in functions for part in (function.args, function.returns)),
    ]
    names = {
        inner.value.id
        for node in evaluated
        for inner in ast.walk(node)
        if isinstance(inner, ast.Subscript) and isinstance(inner.value, ast.Name)
    }
    assert not names & {"list", "tuple", "dict", "set"}


def test_a_python_too_old_for_uv_prints_the_error_and_installs_nothing(tmp_path):
    (tmp_path / "run.py").write_bytes(Path(run.__file__).read_bytes())
    code = "import run, sys; sys.version_info = (3, 6, 15); run.main([])"
    command = [sys.executable, "-B", "-c", code]
    result = subprocess.run(command, cwd=tmp_path, env={"PATH": ""}, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "no wheels for Python 3.6" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["run.py"]
