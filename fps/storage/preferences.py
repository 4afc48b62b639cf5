"""The player's options, kept between runs in a TOML file that a person may edit."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from fps.content.errors import InputError, cause
from fps.content.library import Library
from fps.content.loading import cross_checks
from fps.content.loading.convert import convert
from fps.content.loading.files import read_text
from fps.content.loading.toml import documents, editing
from fps.content.loading.toml.documents import Document
from fps.content.loading.toml.salvage import Salvaged, salvage
from fps.content.schema.settings import Settings
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.atomic_files import set_aside, write_whole

_LATER_ACTIONS = "cannons", "wing_"


def settings_path() -> Path:
    chosen = os.environ.get("FPS_HOME")
    folder = Path(chosen) if chosen else platformdirs.user_config_path("Ceniza", appauthor=False)
    return folder / "settings.toml"


class Preferences:
    """The defaults, under the player's file, under what the command line gave for this run."""

    def __init__(
        self,
        library: Library,
        report: Callable[[str, str], None],
        given: dict[str, Any] | None = None,
    ) -> None:
        """`report` is told the reason and the detail of each trouble with the file."""
        self._library, self._report = library, report
        self._path: Path | None = settings_path()
        self._given = {key: value for key, value in (given or {}).items() if value is not None}
        self._file = Salvaged("", [])
        self._stamp: object = None  # of the file, when it was last read or written
        self._glimpsed: object = None  # its stamp at the last look
        self._unwritten: dict[str, Any] = {}  # changes that the file lacks
        self._kept = self._read(self._path)

    @property
    def now(self) -> Settings:
        return msgspec.structs.replace(self._kept, **self._given) if self._given else self._kept

    def is_given(self, option: str) -> bool:
        """Say whether the command line sets an option."""
        return option in self._given

    def rebase(self, library: Library) -> None:
        """Take up other defaults."""
        self._library = library
        self._kept = self._read(self._path) if self._path else self._kept

    def file_has_rested(self) -> bool:
        """Say whether the file is as at the last call, so that no editor is half way through it."""
        before, self._glimpsed = self._glimpsed, self._path and _stamp(self._path)
        return before == self._glimpsed

    def refresh(self) -> bool:
        """Read the file again if someone has edited it, and say whether any option changed."""
        before = self._kept
        # An editor may remove the file for a moment as it saves.
        if self._path and _stamp(self._path) not in (self._stamp, None):
            self._kept = self._read(self._path)
        return self._kept != before

    def change(self, **options: Any) -> None:
        """Set options, or with `keys={action: [...]}` bindings. Raises `BadValueError`."""
        self.refresh()
        self._kept = _overlaid(self._kept, options)
        self._given = {key: value for key, value in self._given.items() if key not in options}
        values = {key: _kept_value(self._kept, key, value) for key, value in options.items()}
        self._unwritten = documents.merge(self._unwritten, values)
        self._write()

    def _read(self, path: Path, report: bool = True) -> Settings:
        """A key with a mistake has its default, and the rest of the file holds."""
        defaults = settings = self._library.settings

        def accept(document: Document) -> None:
            nonlocal settings
            with documents.blaming([document]):
                settings = _unclashed(_overlaid(defaults, document.table), document.table)

        known = {str(mistake.error) for mistake in self._file.mistakes}
        self._file, self._stamp = Salvaged("", []), _stamp(path)
        try:
            if self._stamp:
                self._file = salvage(path, read_text(path, MAX_CONFIG_BYTES), accept)
        except InputError as error:
            self._set_aside(path, error)
            settings = defaults
        for mistake in self._file.mistakes:
            if report and str(mistake.error) not in known:
                self._report("settings_mistake", str(mistake.error))
        return _overlaid(settings, self._unwritten)

    def _set_aside(self, path: Path, error: InputError) -> None:
        if aside := set_aside(path):
            self._report("settings_damaged", f"{error} The file is now {aside.name}.")
        else:
            self._path = None  # it must not be overwritten, so changes last for this run only
            self._report("settings_damaged", str(error))

    def _write(self) -> None:
        """Change only the changed keys, so that a person's comments, order and mistakes stay."""
        if self._path is None:
            return
        values = self._unwritten
        replaced = [("", key) for key in values] + [("keys", key) for key in values.get("keys", ())]
        file = self._file if self._file.text else Salvaged(self._template(), [])
        text = file.edited(lambda sound: editing.rewrite(sound, values), replaced)
        try:
            write_whole(self._path, text.encode())
        except OSError as error:
            detail = f"{self._path}: the options could not be kept ({cause(error)})."
            self._report("settings_failed", detail)
        else:
            self._unwritten = {}
            self._kept = self._read(self._path, report=False)

    def _template(self) -> str:
        """The shipped file, less the line that points an editor to a schema beside that one."""
        shipped = documents.read(self._library.shipped["settings"]).text
        return editing.rewrite(
            re.sub(r"\A#:schema.*\n", "", shipped), msgspec.to_builtins(self._kept)
        )


def _stamp(path: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def _overlaid(settings: Settings, table: documents.Table) -> Settings:
    """Raises `BadValueError`."""
    result = convert(documents.merge(msgspec.to_builtins(settings), table), Settings)
    cross_checks.settings(result)
    return result


def _unclashed(settings: Settings, table: documents.Table) -> Settings:
    """An action that is newer than a file gives up a default key that the file uses."""
    own, clashes = table.get("keys", {}), settings.keys.clashes()
    yielding = {
        action: [key for key in keys if key not in clashes]
        for action, keys in settings.keys.by_action().items()
        if action.startswith(_LATER_ACTIONS) and action not in own
    }
    return msgspec.structs.replace(
        settings, keys=msgspec.structs.replace(settings.keys, **yielding)
    )


def _kept_value(settings: Settings, key: str, given: Any) -> Any:
    value = msgspec.to_builtins(getattr(settings, key))
    return {name: value[name] for name in given} if isinstance(given, dict) else value
