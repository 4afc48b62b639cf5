"""Where the 3D view is drawn: straight to the window, or through a scaled or smoothed buffer."""

from panda3d import core

from fps.content.presentation import Quality
from fps.view import gpu


class Stage:
    def __init__(
        self, window: core.GraphicsOutput, overlay: gpu.Node, camera: gpu.Node, quality: Quality
    ) -> None:
        self._window, self._camera, self._quality = window, camera, quality
        self._buffer: core.GraphicsOutput | None = None
        self._direct = quality.scale == 1 and not quality.samples
        window.set_clear_color_active(False)  # the sky, or the card, covers every pixel
        window.set_clear_depth_active(self._direct)
        self._region = window.make_display_region()
        self._region.set_camera(camera)
        self._region.set_active(self._direct)
        card = core.CardMaker("view")
        card.set_frame_fullscreen_quad()
        self._card: gpu.Node = core.NodePath(card.generate())
        self._card.set_bin("background", 0)
        self._card.set_shader(gpu.shader("copy"))
        if not self._direct:
            self._card.reparent_to(overlay)

    def fit(self, width: int, height: int) -> None:
        if self._direct:
            return
        self._drop_buffer()
        wanted = core.FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24)
        wanted.set_multisamples(self._quality.samples)
        picture = core.Texture("view")
        picture.set_wrap_u(core.SamplerState.WM_clamp)
        picture.set_wrap_v(core.SamplerState.WM_clamp)
        across, up = (max(round(side * self._quality.scale), 1) for side in (width, height))
        self._buffer = self._window.make_texture_buffer("view", across, up, picture, False, wanted)
        self._buffer.set_sort(-10)
        self._buffer.set_clear_color_active(False)
        self._buffer.set_clear_depth_active(True)
        self._buffer.make_display_region().set_camera(self._camera)
        self._card.set_shader_input("picture", picture)

    def close(self) -> None:
        self._drop_buffer()
        self._window.remove_display_region(self._region)
        self._card.remove_node()

    def _drop_buffer(self) -> None:
        if self._buffer:
            self._window.get_engine().remove_window(self._buffer)
