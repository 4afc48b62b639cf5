"""Where the shipped config, models, sounds and fonts are, and where the cache is."""

import os
import sys
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
FROZEN = hasattr(sys, "frozen")  # a standalone build
if FROZEN:
    DATA = Path(sys.executable).parent
else:  # a wheel holds the data inside the package; a checkout has it beside the package
    DATA = _PACKAGE if (_PACKAGE / "config").is_dir() else _PACKAGE.parent
CONFIG = DATA / "config"
MODELS = DATA / "models"
SOUNDS = DATA / "sounds"


def cache_root() -> Path:
    if chosen := os.environ.get("FPS_CACHE"):
        return Path(chosen)
    if home := os.environ.get("FPS_HOME"):
        return Path(home, "cache")
    return platformdirs.user_cache_path("Ceniza", appauthor=False)


def font_file(title: bool) -> Path:
    if FROZEN:
        return DATA / "fonts" / ("title.ttf" if title else "text.ttf")
    import fontpkg  # here, since a standalone build has only the font files

    return Path(fontpkg.path("Russo One") if title else fontpkg.path("Chakra Petch", weight=600))


def fallback_font_file() -> Path:
    """Return the font for the letters that the other two lack."""
    if FROZEN:
        return DATA / "fonts" / "fallback.ttf"
    import fontpkg

    return Path(fontpkg.path("Noto Sans"))
