"""The buffer in which the 3D view is drawn, its bloom, and the card that shows it in the window."""

from panda3d import core

from fps.content.presentation import Quality
from fps.view import gpu

_HALVINGS = 5
_GLOWS = ("near_glow", "middle_glow", "far_glow")  # the last halvings


class Stage:
    def __init__(
        self, window: core.GraphicsOutput, overlay: gpu.Node, camera: gpu.Node, quality: Quality
    ) -> None:
        self._window, self._camera, self._quality = window, camera, quality
        self._buffers: list[core.GraphicsOutput] = []
        window.set_clear_color_active(False)  # the card covers every pixel
        window.set_clear_depth_active(False)
        self._card = _card("BLOOM" if quality.bloom else "PLAIN")
        self._card.set_bin("background", 0)
        self._card.set_shader_input("bloom", quality.bloom)
        self._card.reparent_to(overlay)

    def fit(self, width: int, height: int, scale: float) -> None:
        self._drop_buffers()
        across, up = (round(side * scale) for side in (width, height))
        picture = self._add_buffer(across, up, self._camera, deep=True)
        self._card.set_shader_input("picture", picture)
        if not self._quality.smooth:
            picture.set_minfilter(core.SamplerState.FT_nearest)
            picture.set_magfilter(core.SamplerState.FT_nearest)
        if self._quality.bloom:
            self._add_bloom(picture, across / up if up else 1.0)

    def close(self) -> None:
        self._drop_buffers()
        self._card.remove_node()

    def _add_bloom(self, picture: core.Texture, aspect: float) -> None:
        """Its sizes are fixed, so that a glow covers as much of any window."""
        halves = [picture]
        for halving in range(_HALVINGS):
            card = _card("BLUR" if halving else "BRIGHT")
            card.set_shader_input("picture", halves[-1])
            lens = core.OrthographicLens()
            lens.set_film_size(2, 2)
            lens.set_near_far(-1, 1)
            camera, up = card.attach_new_node(core.Camera("flat", lens)), 448 >> halving
            halves.append(self._add_buffer(round(up * aspect), up, camera, deep=False))
        self._card.set_shader_inputs(**dict(zip(_GLOWS, halves[-len(_GLOWS) :], strict=True)))

    def _add_buffer(self, across: int, up: int, camera: gpu.Node, deep: bool) -> core.Texture:
        wanted = core.FrameBufferProperties()
        wanted.set_rgba_bits(1, 1, 1, 1)  # the driver's own format, which it copies quickest
        wanted.set_depth_bits(24 * deep)
        wanted.set_multisamples(self._quality.samples * deep)
        picture = core.Texture("view")
        picture.set_wrap_u(core.SamplerState.WM_clamp)
        picture.set_wrap_v(core.SamplerState.WM_clamp)
        size = max(across, 1), max(up, 1)
        buffer = self._window.make_texture_buffer("view", *size, picture, False, wanted)
        buffer.set_sort(len(self._buffers) - 10)
        buffer.set_clear_color_active(False)
        buffer.set_clear_depth_active(deep)
        buffer.make_display_region().set_camera(camera)
        self._buffers.append(buffer)
        return picture

    def _drop_buffers(self) -> None:
        while self._buffers:
            self._window.get_engine().remove_window(self._buffers.pop())


def _card(variant: str) -> gpu.Node:
    maker = core.CardMaker("view")
    maker.set_frame_fullscreen_quad()
    card: gpu.Node = core.NodePath(maker.generate())
    card.set_shader(gpu.shader("copy", variant))
    card.set_depth_test(False)
    card.set_depth_write(False)
    return card
