"""What a session asks of the window that shows it, if there is one."""

from pathlib import Path
from typing import Protocol


class SessionWindow(Protocol):
    def before_tick(self) -> None: ...

    def after_tick(self) -> None: ...

    def open_screen(self, name: str) -> None: ...

    def show_overlay(self, page: str, shown: bool) -> None: ...

    def screenshot(self, path: Path) -> None: ...

    def report_files(self) -> dict[str, bytes]:
        """Return the files that the window adds to a bug report, by name."""

    def show_crash(self, report: Path | None) -> None:
        """Tell the player that the game has crashed, and where the report is."""
