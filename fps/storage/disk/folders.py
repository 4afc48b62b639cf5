"""The folder in which the game keeps the player's files."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Return `FPS_HOME` if it is set, or else the system's folder for the user's data."""
    chosen = os.environ.get("FPS_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Ceniza", appauthor=False)
