"""The session that every benchmark plays in."""

from functools import cached_property
from pathlib import Path
from typing import Any

from fps.content.library import Library
from fps.content.schema.settings import Settings
from fps.session.session import Session
from fps.storage.preferences import Preferences


class _DefaultPreferences(Preferences):
    """Ignores the player's options file."""

    def _read(self, path: Path, report: bool = True) -> Settings:
        return self._library.settings


class BenchSession(Session):
    """It has no limit on its frame rate, and neither reads nor writes the player's files."""

    def __init__(self, library: Library, overrides: dict[str, Any] | None = None) -> None:
        uncapped = {"vsync": False, "frame_cap": 0, "fullscreen": False}
        super().__init__(library, autosave=False, overrides=(overrides or {}) | uncapped)

    @cached_property
    def preferences(self) -> Preferences:
        return _DefaultPreferences(self.library, self._warn, self._overrides)
