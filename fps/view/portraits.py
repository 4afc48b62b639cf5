"""Pictures of the real models for the screens: still icons, and one large one that turns."""

import numpy as np
from panda3d import core

from fps.content.assets.catalogue import model_triangles
from fps.view.render import gpu
from fps.view.render.buffers import OnDemandBuffer, make_buffer
from fps.view.render.models import load_model

_ICON_SIZE, _TURNTABLE_SIZE = 256, 1024  # texels


class _PortraitBuffer:
    """A buffer with one model in it, which is drawn only when asked."""

    def __init__(self, window: core.GraphicsOutput, size: int) -> None:
        self.texture = core.Texture("portrait")
        self.texture.set_minfilter(core.SamplerState.FT_linear_mipmap_nearest)
        self.texture.set_wrap_u(core.SamplerState.WM_clamp)
        self.texture.set_wrap_v(core.SamplerState.WM_clamp)
        wanted = core.FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24)
        buffer = make_buffer(window, "portrait", (size, size), wanted, sort=-1)
        if buffer:
            buffer.add_render_texture(self.texture, buffer.RTM_bind_or_copy)
            buffer.set_clear_color((0, 0, 0, 0))
            buffer.set_clear_color_active(True)
            buffer.set_clear_depth_active(True)
        else:
            self.texture = gpu.texture(np.zeros((1, 1, 4)))
        self._scene: gpu.Node = core.NodePath("studio")
        self._scene.set_shader(gpu.shader("portrait"))
        self._lens = core.OrthographicLens()
        self._lens.set_near_far(-10, 10)
        self._camera = self._scene.attach_new_node(core.Camera("studio", self._lens))
        self.buffer = OnDemandBuffer(buffer, self._camera)

    def draw_model(self, model: str, yaw: float, fill: bool) -> None:
        """With `fill` this one view fills the picture; without, the model fits however it turns."""
        self._scene.find_all_matches("model").detach()
        gpu.attach(self._scene, "model", load_model(model).mesh)
        self._camera.set_hpr(68 + yaw, -18, 22 * fill)
        corners = model_triangles(model).reshape(-1, 3)
        axes = np.array(self._camera.get_mat().get_upper_3()) if fill else np.eye(3)
        seen = corners @ axes.T
        middle = (seen.min(axis=0) + seen.max(axis=0)) / 2
        span = (
            np.ptp(seen[:, ::2], axis=0).max()
            if fill
            else 2 * np.linalg.norm(seen - middle, axis=1).max()
        )
        self._camera.set_pos(*(middle @ axes))
        self._lens.set_film_size(span * 1.12, span * 1.12)
        self.buffer.request_draw()


class Portraits:
    def __init__(self, window: core.GraphicsOutput) -> None:
        self._window = window
        self._buffers: dict[str | None, _PortraitBuffer] = {}

    def icon(self, model: str) -> core.Texture:
        if model not in self._buffers:
            self._buffers[model] = _PortraitBuffer(self._window, _ICON_SIZE)
            self._buffers[model].draw_model(model, 0, fill=True)
        return self._buffers[model].texture

    def turning(self, model: str, yaw: float) -> core.Texture:
        if None not in self._buffers:
            self._buffers[None] = _PortraitBuffer(self._window, _TURNTABLE_SIZE)
        self._buffers[None].draw_model(model, yaw, fill=False)
        return self._buffers[None].texture

    def close(self) -> None:
        """Give up every picture. One that is asked for later is drawn anew."""
        while self._buffers:
            self._buffers.popitem()[1].buffer.close()
