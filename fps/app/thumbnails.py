"""Gives each named save a thumbnail of the game."""

from panda3d import core

from fps.storage import save_list, saves
from fps.view.render.post_processing import PostProcessor

_WIDTH, _HEIGHT = 320, 180  # pixels


def save_thumbnail(slot: str, stage: PostProcessor) -> None:
    is_named = saves.is_slot(slot) and slot not in saves.AUTOMATIC
    if is_named and (view := stage.screenshot()):
        save_list.set_thumbnail(slot, _encode_thumbnail(view))


def _encode_thumbnail(view: core.Texture) -> bytes:
    """Crop the middle of a frame to the thumbnail's shape, and return it scaled down as a JPEG."""
    frame = core.PNMImage()
    view.store(frame)
    width = min(frame.get_x_size(), frame.get_y_size() * _WIDTH // _HEIGHT)
    height = width * _HEIGHT // _WIDTH
    left = (frame.get_x_size() - width) // 2
    top = (frame.get_y_size() - height) // 2
    cropped = core.PNMImage(width, height)
    cropped.copy_sub_image(frame, 0, 0, left, top)
    thumbnail = core.PNMImage(_WIDTH, _HEIGHT)
    thumbnail.quick_filter_from(cropped)
    stream = core.StringStream()
    thumbnail.write(stream, "picture.jpg")  # the name only chooses the format
    return bytes(stream.get_data())
