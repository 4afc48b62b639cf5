"""Gives each named save a small picture of the game."""

from panda3d import core

from fps.storage import save_list, saves
from fps.view.render.post_processing import Stage


def keep_thumbnail(slot: str, stage: Stage) -> None:
    named = saves.is_slot(slot) and slot not in saves.AUTOMATIC
    if named and (view := stage.snapshot()):
        save_list.set_picture(slot, _jpeg(view))


def _jpeg(view: core.Texture) -> bytes:
    """Return the middle of a frame as a small JPEG."""
    whole, small, stream = core.PNMImage(), core.PNMImage(320, 180), core.StringStream()
    view.store(whole)
    width = min(whole.get_x_size(), whole.get_y_size() * 16 // 9)
    middle = core.PNMImage(width, width * 9 // 16)
    left, top = (whole.get_x_size() - width) // 2, (whole.get_y_size() - middle.get_y_size()) // 2
    middle.copy_sub_image(whole, 0, 0, left, top)
    small.quick_filter_from(middle)
    small.write(stream, "picture.jpg")
    return bytes(stream.get_data())
