"""The player's options, kept between runs in a TOML file that a person may edit."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from fps.content import documents, editing, references
from fps.content.convert import convert
from fps.content.errors import InputError, cause
from fps.content.library import Library
from fps.content.settings import Settings
from fps.storage.folders import set_aside, write_whole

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
        self._text = ""
        self._kept = self._read(self._path)

    @property
    def now(self) -> Settings:
        return msgspec.structs.replace(self._kept, **self._given) if self._given else self._kept

    def rebase(self, library: Library) -> None:
        """Take up other defaults."""
        self._library = library
        self._kept = self._read(self._path) if self._path else self._kept

    def change(self, **options: Any) -> None:
        """Set options, or with `keys={action: [...]}` bindings. Raises `BadValueError`."""
        table = documents.merge(msgspec.to_builtins(self._kept), options)
        settings = convert(table, Settings)
        references.settings(settings)
        self._kept = settings
        self._given = {key: value for key, value in self._given.items() if key not in options}
        self._write(options)

    def _read(self, path: Path) -> Settings:
        defaults = self._library.settings
        if not os.access(path, os.F_OK):
            return defaults
        try:
            document = documents.read(path)
            with documents.blaming([document]):
                settings = convert(
                    documents.merge(msgspec.to_builtins(defaults), document.table), Settings
                )
                references.settings(settings)
        except InputError as error:
            self._set_aside(path, error)
            return defaults
        self._text = document.text
        return _unclashed(settings, document.table)

    def _set_aside(self, path: Path, error: InputError) -> None:
        if aside := set_aside(path):
            self._report("settings_damaged", f"{error} The file is now {aside.name}.")
        else:
            self._path = None  # it must not be overwritten, so changes last for this run only
            self._report("settings_damaged", str(error))

    def _write(self, options: dict[str, Any]) -> None:
        """Change only these keys, so that a person's comments and order stay."""
        if self._path is None:
            return
        values = {key: _kept_value(self._kept, key, value) for key, value in options.items()}
        self._text = editing.rewrite(self._text or self._template(), values)
        try:
            write_whole(self._path, self._text.encode())
        except OSError as error:
            detail = f"{self._path}: the options could not be kept ({cause(error)})."
            self._report("settings_failed", detail)

    def _template(self) -> str:
        """The shipped file, less the line that points an editor to a schema beside that one."""
        shipped = documents.read(self._library.shipped["settings"]).text
        return editing.rewrite(
            re.sub(r"\A#:schema.*\n", "", shipped), msgspec.to_builtins(self._kept)
        )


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
