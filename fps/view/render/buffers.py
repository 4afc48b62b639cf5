"""Offscreen buffers: creating one, which a driver may refuse, and drawing into one on demand."""

import logging

from panda3d import core

from fps.view.render import gpu

_log = logging.getLogger(__name__)


def make_buffer(
    window: core.GraphicsOutput,
    name: str,
    size: tuple[int, int],
    properties: core.FrameBufferProperties,
    sort: int,
) -> core.GraphicsOutput | None:
    """Return None if the driver refuses. That is logged as an error, which lowers the quality."""
    buffer: core.GraphicsOutput | None = window.get_engine().make_output(
        window.get_pipe(),
        name,
        sort,
        properties,
        core.WindowProperties(size=size),
        core.GraphicsPipe.BF_refuse_window | core.GraphicsPipe.BF_refuse_parasite,
        window.get_gsg(),
        window,
    )
    if buffer is None:
        _log.error("the driver made no %s buffer of %d by %d (%s)", name, *size, properties)
    return buffer


class OnDemandBuffer:
    """A buffer that is drawn once for each request, and stays active until that has happened.

    Panda3D's one-shot buffers miss their only frame when the window skips it, which it does while a
    window manager places, resizes or minimises it. With no buffer, this does nothing.
    """

    def __init__(self, buffer: core.GraphicsOutput | None, camera: gpu.Node) -> None:
        self._buffer = buffer
        if buffer:
            buffer.set_active(False)
            self._region = buffer.make_display_region()
            self._region.set_camera(camera)
            self._region.set_draw_callback(core.PythonCallbackObject(self._on_draw))

    @property
    def is_pending(self) -> bool:
        return self._buffer is not None and self._buffer.is_active()

    def request_draw(self) -> None:
        if self._buffer:
            self._buffer.set_active(True)

    def request_draw_part(self, left: float, right: float, bottom: float, top: float) -> None:
        """Clear and draw only a part of a depth buffer, given as fractions of its size."""
        if self._buffer:
            self._region.set_dimensions(left, right, bottom, top)
            self._region.set_clear_depth_active(True)
        self.request_draw()

    def close(self) -> None:
        if self._buffer:
            self._region.clear_draw_callback()
            self._buffer.get_engine().remove_window(self._buffer)
            self._buffer = None

    def _on_draw(self, callback_data: core.CallbackData) -> None:
        callback_data.upcall()
        if self._buffer:
            self._buffer.set_active(False)
