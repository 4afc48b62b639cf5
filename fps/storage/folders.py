"""The folder in which the game keeps the player's files."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("FPS_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Ceniza", appauthor=False)
