"""The offscreen buffer of the 3D view, its bloom, and the card that shows it in the window."""

from panda3d import core

from fps.content.schema.quality import Quality
from fps.view.render import gpu
from fps.view.render.buffers import make_buffer
from fps.view.render.draw_order import is_llvmpipe

# Each pass: its variant and its `reach`, the pixels of its height, and the uniform that it fills.
_BLOOM_PASSES = (
    ("BRIGHT", 1, 448, None),
    ("BLUR", 4, 112, "near_glow"),
    ("BLUR", 1, 56, "middle_glow"),
    ("BLUR", 1, 28, "far_glow"),
)
_FIRST_SORT = -10


class PostProcessor:
    """Draws the 3D view at the quality's resolution, and copies it to the window."""

    def __init__(self, window: core.GraphicsOutput, overlay: gpu.Node, camera: gpu.Node) -> None:
        self._window, self._camera = window, camera
        self._buffers: list[core.GraphicsOutput] = []
        self._has_bloom, self._brightness = False, 1.0
        self.failed = False  # the driver refused a buffer, so there is no picture
        window.set_clear_depth_active(False)
        self._card = _make_fullscreen_card("PLAIN")
        self._card.set_bin("background", 0)
        self._card.reparent_to(overlay)

    def resize(self, width: int, height: int, quality: Quality) -> None:
        """Create the buffers again, for a window of this size."""
        self._drop_buffers()
        self.failed = False
        max_size = self._window.get_gsg().get_max_texture_dimension()
        scale = min(quality.scale, max_size / max(width, height))
        buffer_width, buffer_height = (max(round(side * scale), 1) for side in (width, height))
        is_native = is_llvmpipe(self._window) and not quality.samples
        view_format = _native_format() if is_native else _view_format(quality.samples)
        texture = self._add_buffer((buffer_width, buffer_height), self._camera, view_format)
        self._card.set_shader_inputs(source=texture, bloom=quality.bloom)
        if not quality.smooth:
            texture.set_minfilter(core.SamplerState.FT_nearest)
            texture.set_magfilter(core.SamplerState.FT_nearest)
        if quality.bloom:
            self._add_bloom(texture, buffer_width / buffer_height)
        self._has_bloom = bool(quality.bloom)
        self._choose_shader()
        gpu.set_visible(self._card, not self.failed)
        self._window.set_clear_color_active(self.failed)  # or else the card covers every pixel

    def set_brightness(self, brightness: float) -> None:
        if brightness != self._brightness:
            self._brightness = brightness
            self._choose_shader()

    def screenshot(self) -> core.Texture | None:
        """Return the 3D view as it was last drawn, with no HUD or menu over it."""
        return self._buffers[0].get_screenshot() if self._buffers else None

    def close(self) -> None:
        self._drop_buffers()
        self._card.remove_node()

    def _choose_shader(self) -> None:
        variant = "BLOOM" if self._has_bloom else "PLAIN"
        if self._brightness != 1:
            variant += " GAMMA"
        self._card.set_shader(gpu.load_shader("post_process", variant))
        self._card.set_shader_input("gamma", self._brightness**-0.5)

    def _add_bloom(self, texture: core.Texture, aspect: float) -> None:
        """The bloom buffers have fixed heights, so a glow looks the same in any window."""
        for variant, reach, height, uniform in _BLOOM_PASSES:
            card = _make_fullscreen_card(variant)
            card.set_shader_inputs(source=texture, reach=reach)
            lens = core.OrthographicLens()
            lens.set_film_size(2, 2)
            lens.set_near_far(-1, 1)
            camera = card.attach_new_node(core.Camera("flat", lens))
            size = max(round(height * aspect), 1), height
            texture = self._add_buffer(size, camera, _colour_format())
            if uniform:
                self._card.set_shader_input(uniform, texture)

    def _add_buffer(
        self, size: tuple[int, int], camera: gpu.Node, properties: core.FrameBufferProperties
    ) -> core.Texture:
        texture = core.Texture("view")
        texture.set_wrap_u(core.SamplerState.WM_clamp)
        texture.set_wrap_v(core.SamplerState.WM_clamp)
        buffer = make_buffer(
            self._window, "view", size, properties, _FIRST_SORT + len(self._buffers)
        )
        if buffer is None:
            self.failed = True
            return texture
        buffer.add_render_texture(texture, core.GraphicsOutput.RTM_bind_or_copy)
        buffer.set_clear_color_active(False)
        buffer.set_clear_depth_active(properties.get_depth_bits() > 0)
        buffer.make_display_region().set_camera(camera)
        self._buffers.append(buffer)
        return texture

    def _drop_buffers(self) -> None:
        while self._buffers:
            self._window.get_engine().remove_window(self._buffers.pop())


def _colour_format() -> core.FrameBufferProperties:
    properties = core.FrameBufferProperties()
    properties.set_rgba_bits(1, 1, 1, 1)
    return properties


def _native_format() -> core.FrameBufferProperties:
    """Name no size, so that llvmpipe takes the window's own order of channels, and copies quickly.

    The depth then has 24 bits.
    """
    properties = core.FrameBufferProperties()
    properties.color_bits = properties.alpha_bits = properties.depth_bits = 1
    return properties


def _view_format(samples: int) -> core.FrameBufferProperties:
    """Multisampling gets float depth: with 24 bits, macOS may mix two formats and draw black."""
    properties = _colour_format()
    properties.set_multisamples(samples)
    properties.set_depth_bits(32 if samples else 24)
    properties.set_float_depth(samples > 0)
    return properties


def _make_fullscreen_card(variant: str) -> gpu.Node:
    maker = core.CardMaker("view")
    maker.set_frame_fullscreen_quad()
    card: gpu.Node = core.NodePath(maker.generate())
    card.set_shader(gpu.load_shader("post_process", variant))
    card.set_depth_test(False)
    card.set_depth_write(False)
    return card
