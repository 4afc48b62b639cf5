"""The player's options, kept between runs in a TOML file that a person may edit."""

import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from fps.content.errors import InputError, os_error_reason
from fps.content.library import Library
from fps.content.loading import key_bindings
from fps.content.loading.convert import convert
from fps.content.loading.files import read_text
from fps.content.loading.toml import documents, editing
from fps.content.loading.toml.documents import Document
from fps.content.loading.toml.salvage import SalvagedFile, salvage
from fps.content.loading.validation import presentation_checks
from fps.content.schema.settings import Settings
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.disk.atomic_files import set_aside, write_atomically


def settings_path() -> Path:
    chosen = os.environ.get("FPS_HOME")
    folder = Path(chosen) if chosen else platformdirs.user_config_path("Ceniza", appauthor=False)
    return folder / "settings.toml"


class Preferences:
    """The options in force. The command line overrides the file, which overrides the defaults."""

    def __init__(
        self,
        library: Library,
        warn: Callable[[str, str], None],
        overrides: dict[str, Any] | None = None,
        sets_aside: bool = True,
    ) -> None:
        """`warn` is called with the reason and the detail of each problem with the file."""
        self._library = library
        self._warn = warn
        self._sets_aside = sets_aside  # a damaged file is renamed
        self._path: Path | None = settings_path()  # None if the file must not be written
        self._overrides = {
            key: value for key, value in (overrides or {}).items() if value is not None
        }
        self._file = SalvagedFile("", [])
        self._stamp_when_read: object = None
        self._stamp_when_polled: object = None
        self._unwritten: dict[str, Any] = {}  # changes that the file does not have yet
        self._chosen_actions: set[str] = set()  # those whose keys the file decides
        self._keyless_actions: list[str] = []  # as last announced
        self._saved = self._read(self._path)  # the options without the overrides

    @property
    def current(self) -> Settings:
        if self._overrides:
            return msgspec.structs.replace(self._saved, **self._overrides)
        return self._saved

    def is_overridden(self, option: str) -> bool:
        """Say whether the command line sets an option."""
        return option in self._overrides

    def set_defaults(self, library: Library) -> None:
        """Use another library's defaults."""
        self._library = library
        if self._path:
            self._saved = self._read(self._path)

    def is_file_stable(self) -> bool:
        """Say whether the file is unchanged since the last call, so no editor is writing it."""
        previous = self._stamp_when_polled
        self._stamp_when_polled = self._path and _file_stamp(self._path)
        return previous == self._stamp_when_polled

    def refresh(self) -> bool:
        """Read the file again if someone has edited it, and say whether any option changed."""
        before = self._saved
        # A missing file is ignored, because an editor may remove it for a moment as it saves.
        if self._path and _file_stamp(self._path) not in (self._stamp_when_read, None):
            self._saved = self._read(self._path)
        return self._saved != before

    def change(self, **options: Any) -> None:
        """Set and save options. Bindings are `keys={action: [...]}`. Raises `BadValueError`."""
        self.refresh()
        self._saved = _apply_table(self._saved, options)
        if "keys" in options:
            unchosen = [
                action
                for action in key_bindings.REVISED_ACTIONS
                if action not in self._chosen_actions
            ]
            options["keys"] = dict.fromkeys([*options["keys"], *unchosen])
        self._overrides = {
            key: value for key, value in self._overrides.items() if key not in options
        }
        values = {key: _value_to_write(self._saved, key, value) for key, value in options.items()}
        self._unwritten = documents.merge(self._unwritten, values)
        self._write()

    def _read(self, path: Path, report: bool = True) -> Settings:
        """Read the file. A key with a mistake takes its default, and the other keys still apply."""
        defaults = self._library.settings
        settings = defaults
        named: Collection[str] = ()

        def accept(document: Document) -> None:
            nonlocal settings, named
            with documents.locate_errors([document]):
                settings = _apply_table(defaults, document.table)
                named = document.table.get("keys", ())

        already_reported = {str(mistake.error) for mistake in self._file.mistakes}
        self._file = SalvagedFile("", [])
        self._stamp_when_read = _file_stamp(path)
        try:
            if self._stamp_when_read:
                self._file = salvage(path, read_text(path, MAX_CONFIG_BYTES), accept)
        except InputError as error:
            self._set_aside(path, error)
            settings, named = defaults, ()
        for mistake in self._file.mistakes:
            if report and str(mistake.error) not in already_reported:
                self._warn("settings_mistake", str(mistake.error))
        return _apply_table(self._update_keys(settings, named, report), self._unwritten)

    def _update_keys(self, settings: Settings, named: Collection[str], report: bool) -> Settings:
        """Give an older file the newer keys, and announce any action that this leaves with none."""
        mistyped = [mistake.key for mistake in self._file.mistakes if mistake.table == "keys"]
        chosen = key_bindings.chosen_actions(settings.keys, [*named, *mistyped])
        keys = key_bindings.update_defaults(settings.keys, self._library.settings.keys, chosen)
        keyless = key_bindings.left_without_key(keys, chosen)
        for action in keyless:
            if report and action not in self._keyless_actions:
                # The HUD reads the action from the first word.
                self._warn(
                    "no_key", f"{action} has no key: its default is used for something else."
                )
        self._chosen_actions, self._keyless_actions = chosen, keyless
        return msgspec.structs.replace(settings, keys=keys)

    def _set_aside(self, path: Path, error: InputError) -> None:
        if self._sets_aside and (new_path := set_aside(path)):
            self._warn("settings_damaged", f"{error} The file is now {new_path.name}.")
        else:
            self._path = None  # it must not be overwritten, so changes last for this run only
            self._warn("settings_damaged", str(error))

    def _write(self) -> None:
        """Write only the changed keys, so that a person's comments, order and mistakes stay."""
        if self._path is None:
            return
        values = self._unwritten
        replaced = [("", key) for key in values] + [("keys", key) for key in values.get("keys", ())]
        file = self._file if self._file.text else SalvagedFile(self._template(), [])
        text = file.apply_edit(lambda valid_text: editing.rewrite(valid_text, values), replaced)
        try:
            write_atomically(self._path, text.encode())
        except OSError as error:
            detail = f"{self._path}: the options could not be kept ({os_error_reason(error)})."
            self._warn("settings_failed", detail)
        else:
            self._unwritten = {}
            self._saved = self._read(self._path, report=False)

    def _template(self) -> str:
        """Return the text of a new file: the shipped one, with the player's values."""
        shipped = documents.read(self._library.shipped["settings"]).text
        # The schema's path is relative to the shipped file, so it would be wrong in the copy.
        without_schema = re.sub(r"\A#:schema.*\n", "", shipped)
        return editing.rewrite(without_schema, msgspec.to_builtins(self._saved))


def peek_preferences(library: Library, overrides: dict[str, Any]) -> Preferences:
    """Return the options as a session will read them, and leave the file's problems to it."""
    return Preferences(library, lambda _reason, _detail: None, overrides, sets_aside=False)


def _file_stamp(path: Path) -> tuple[int, int, int] | None:
    """Return a value that changes whenever the file does, or None if there is no file."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def _apply_table(settings: Settings, table: documents.Table) -> Settings:
    """Return the settings with a table's values laid over them. Raises `BadValueError`."""
    result = convert(documents.merge(msgspec.to_builtins(settings), table), Settings)
    presentation_checks.check_settings(result)
    return result


def _value_to_write(settings: Settings, key: str, requested: Any) -> Any:
    """Return an option's validated value. For a table, return only the requested entries."""
    value = msgspec.to_builtins(getattr(settings, key))
    return {name: value[name] for name in requested} if isinstance(requested, dict) else value
