"""Copies the fonts out of their packages, to where a standalone build looks for them."""

import shutil
from pathlib import Path
from typing import get_args

from fps.content.assets.fonts.font_set import FontName, font_path


def copy_fonts(folder: Path) -> dict[str, str]:
    """Return the name of the wheel that each font file came from, by the file's name."""
    (folder / "fonts").mkdir()
    sources = {f"{name}.ttf": font_path(name) for name in get_args(FontName)}
    for name, source in sources.items():
        shutil.copyfile(source, folder / "fonts" / name)
    return {name: source.parent.parent.name for name, source in sources.items()}
