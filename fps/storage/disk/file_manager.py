"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path


def show_folder(folder: Path, on_failure: Callable[[], None]) -> None:
    """Open a folder, without waiting. `on_failure` may run on another thread."""

    def run() -> None:
        try:
            _open(folder.absolute())
        except (OSError, subprocess.CalledProcessError):
            on_failure()

    threading.Thread(target=run, name="file manager", daemon=True).start()


def _open(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
        silent = subprocess.DEVNULL
        subprocess.run(
            command, stdin=silent, stdout=silent, stderr=silent, start_new_session=True, check=True
        )
