"""Turns off OpenAL's headphone filter (HRTF) on macOS, where it can crash the game's start."""

import os
import sys
from pathlib import Path

_CONFIG = Path(__file__).with_name("no_hrtf.conf")


def disable_hrtf_on_macos() -> None:
    """Call before ShowBase starts, as OpenAL reads its config once. A player's own config wins."""
    if sys.platform == "darwin":
        os.environ.setdefault("ALSOFT_CONF", str(_CONFIG))
