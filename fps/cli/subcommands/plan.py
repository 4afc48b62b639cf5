"""`fps map`: draw a plan of a level, without a display."""

from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.cli.output import print_notice
from fps.content.assets.fonts import font_reader
from fps.content.errors import InputError, os_error_reason
from fps.sim.game import Game
from fps.storage.disk.atomic_files import write_atomically

_SUFFIXES = ".png", ".jpg", ".bmp"


def draw_map(
    context: typer.Context,
    level: Annotated[str, typer.Argument(metavar="LEVEL", help="A level's name, number or path.")],
    out: Annotated[Path, typer.Argument(metavar="OUT.png", help="The picture to write.")],
    config: options.Config = None,
) -> None:
    """Draw a plan of each storey of a level, with coordinates, names and what fires what."""
    if out.suffix.lower() not in _SUFFIXES:
        cure = f"Give the level and then the picture, which ends in {', '.join(_SUFFIXES)}."
        raise InputError(out, "this is no picture format", cure)
    library = options.load_library(context, config)
    for check_font in font_reader.check_steps(library.assets):
        check_font()
    level_id, data = library.level(level)
    world = Game.new(library.tuning, level_id, data, 0, "normal", "off").world

    from fps.ui.map.floor_plan import sea_of  # no other command needs the interface
    from fps.ui.plan.page import draw_page

    rows, columns = world.terrain.grid.shape
    title = f"{level_id}: {columns} by {rows} cells"
    page = draw_page(world, title, sea_of(library, data))
    try:
        write_atomically(out, page.encode(out.suffix.lower()))
    except OSError as error:
        cure = "Choose a folder that you may write to."
        raise InputError(out, f"it cannot be written ({os_error_reason(error)})", cure) from None
    print_notice(f"Wrote {out}.")
