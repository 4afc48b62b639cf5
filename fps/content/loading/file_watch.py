"""Notices which config files were saved, and says what changed in them."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import to_builtins

from fps.content.errors import dotted

Stamps = dict[str, tuple[int, int, int]]
_LONGEST = 24  # letters of a value that is worth quoting


class Watch:
    """Compares the files' stamps, which works for any way of saving and on any kind of disk."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = list(folders)
        self._file: Path | None = None
        self._accepted = self._tried = self._glimpsed = self._stamps()

    def include(self, file: Path | None) -> None:
        """Watch one file outside the folders too, in place of the last."""
        before = self._stamps()
        self._file = file
        after = self._stamps()
        for stamps in (self._accepted, self._tried, self._glimpsed):
            for name in before.keys() - after.keys():
                stamps.pop(name, None)
            stamps |= {name: after[name] for name in after.keys() - before.keys()}

    def due(self) -> bool:
        """Say whether files have changed, and have then rested since the last call."""
        before, self._glimpsed = self._glimpsed, self._stamps()
        return before == self._glimpsed != self._tried

    def touched(self) -> list[Path]:
        """Return the files that were saved, added or removed since the last `accept`."""
        self._tried = now = self._stamps()
        names = sorted(now.keys() | self._accepted.keys())
        return [Path(name) for name in names if now.get(name) != self._accepted.get(name)]

    def accept(self) -> None:
        self._accepted = self._tried

    def _stamps(self) -> Stamps:
        names = [name for folder in self._folders for name in _listed(str(folder))]
        stamps = {}
        for name in [*names, str(self._file)] if self._file else names:
            with suppress(OSError):  # an editor may be renaming it
                status = os.stat(name)  # noqa: PTH116 - pathlib would treble the cost
                stamps[name] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps


def _listed(folder: str) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name.lower()
            if name in ("levels", "lang"):
                yield from _listed(entry.path)
            elif name.endswith(".toml") and not name.startswith((".", "~", "#")):
                yield entry.path


def differences(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """Return a line for each key that differs between two sets of files."""
    return [
        f"{name}.toml: {change}"
        for name in new
        if old.get(name) != new[name]
        for change in _walk(to_builtins(old.get(name, {})), to_builtins(new[name]), ())
    ]


def _walk(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _walk(old.get(key), new.get(key), (*path, key))
    elif old is None or new is None:
        if old is not new:
            yield f"{dotted(path)} {'added' if old is None else 'removed'}"
    elif old != new:
        before, after = _written(old), _written(new)
        short = max(len(before), len(after)) <= _LONGEST
        yield f"{dotted(path)} {before} -> {after}" if short else f"{dotted(path)} changed"


def _written(value: object) -> str:
    return f"{value:.10g}" if isinstance(value, float) else msgspec.json.encode(value).decode()
