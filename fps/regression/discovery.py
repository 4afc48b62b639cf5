"""Finds the tests among the files and folders that are given."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from fps.content.errors import InputError, unreadable
from fps.content.loading.file_kinds import FileKind, WrongKindError, identify
from fps.storage.recordings import recording_files

SCRIPT_SUFFIX = ".fps"
_IGNORED_PREFIXES = ".", "_"  # of hidden files, and of those that are only there for scripts


@dataclass(frozen=True)
class RegressionTest:
    path: Path  # as it was given
    is_script: bool  # or else it is a recording or a report

    @property
    def name(self) -> str:
        return self.path.as_posix()


def find_tests(
    paths: list[Path], output: Path | None, warn: Callable[[str], None]
) -> list[RegressionTest]:
    """Return each test once. What an earlier run left in the `output` folder is not a test."""
    by_path = {path: _at_path(path, output) for path in paths}
    if not any(by_path.values()):
        cure = f"End a script's name in {SCRIPT_SUFFIX}, or give the file itself."
        raise InputError(", ".join(map(str, paths)), "there is no test there", cure)
    found: dict[str, RegressionTest] = {}
    for path, tests in by_path.items():
        if not tests:
            warn(f"{path}: there is no test there.")
        for test in tests:
            found.setdefault(os.path.realpath(test.path), test)
    return list(found.values())


def _at_path(path: Path, output: Path | None) -> list[RegressionTest]:
    if not os.access(path, os.F_OK):
        raise InputError(path, "there is no such file or folder", "Check the path.")
    return list(_in_folder(path, output)) if path.is_dir() else [_named_file(path)]


def _named_file(path: Path) -> RegressionTest:
    if test := _by_suffix(path):
        return test
    kind = identify(path)
    if kind not in (FileKind.SCRIPT, FileKind.RECORDING, FileKind.REPORT, None):
        raise WrongKindError(path, kind, "a script or a recording")
    return RegressionTest(path, is_script=kind in (FileKind.SCRIPT, None))


def _by_suffix(path: Path) -> RegressionTest | None:
    """The name decides, so that a damaged test fails and is not overlooked. A zip may be a mod."""
    suffix = path.suffix.lower()
    if suffix == SCRIPT_SUFFIX:
        return RegressionTest(path, is_script=True)
    may_be_report = suffix == ".zip" and identify(path) in (FileKind.REPORT, None)
    if suffix == recording_files.SUFFIX or may_be_report:
        return RegressionTest(path, is_script=False)
    return None


def _in_folder(top: Path, output: Path | None) -> Iterator[RegressionTest]:
    skipped = output and os.path.realpath(output)
    for folder, subfolders, files in os.walk(top, onerror=_raise_unreadable):
        subfolders[:] = [
            name for name in _visible(subfolders) if os.path.realpath(Path(folder, name)) != skipped
        ]
        yield from filter(None, (_by_suffix(Path(folder, name)) for name in _visible(files)))


def _visible(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith(_IGNORED_PREFIXES))


def _raise_unreadable(error: OSError) -> None:
    raise unreadable(error.filename, error, "Give a folder that you may read.")
