"""Renders models for the menus: still icons, and one large picture that turns."""

import numpy as np
from panda3d import core

from fps.content.assets.catalogue import model_triangles
from fps.content.assets.fitting.refs import AnyModel, ModelRef, as_ref
from fps.view.render import gpu
from fps.view.render.buffers import OnDemandBuffer, make_buffer
from fps.view.render.models import apply_shader, load_model
from fps.view.render.tint import parse_tint

_ICON_SIZE, _TURNTABLE_SIZE = 256, 1024  # texels
_MARGIN = 1.12  # the picture's width, as a multiple of the model's


class _PortraitBuffer:
    """An offscreen buffer that shows one model, and is drawn only on demand."""

    def __init__(self, window: core.GraphicsOutput, size: int) -> None:
        self.texture = core.Texture("portrait")
        self.texture.set_minfilter(core.SamplerState.FT_linear_mipmap_nearest)
        self.texture.set_wrap_u(core.SamplerState.WM_clamp)
        self.texture.set_wrap_v(core.SamplerState.WM_clamp)
        properties = core.FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(24)
        buffer = make_buffer(window, "portrait", (size, size), properties, sort=-1)
        if buffer:
            buffer.add_render_texture(self.texture, buffer.RTM_bind_or_copy)
            buffer.set_clear_color((0, 0, 0, 0))
            buffer.set_clear_color_active(True)
            buffer.set_clear_depth_active(True)
        else:
            self.texture = gpu.make_texture(np.zeros((1, 1, 4)))
        self._scene: gpu.Node = core.NodePath("portrait")
        self._lens = core.OrthographicLens()
        self._lens.set_near_far(-10, 10)
        self._camera = self._scene.attach_new_node(core.Camera("portrait", self._lens))
        self.buffer = OnDemandBuffer(buffer, self._camera)

    def draw_model(self, model: AnyModel, tint: str, yaw: float, fill: bool) -> None:
        """With `fill`, this view fills the picture. Otherwise the model fits at any yaw."""
        self._scene.find_all_matches("model").detach()
        loaded = load_model(model)
        apply_shader(
            gpu.attach_mesh(self._scene, "model", loaded.mesh), loaded, "portrait", "PLAIN"
        )
        self._scene.set_shader_input("tint", core.Vec4(*parse_tint(tint)))
        self._camera.set_hpr(68 + yaw, -18, 22 * fill)
        corners = model_triangles(model).reshape(-1, 3)
        axes = np.array(self._camera.get_mat().get_upper_3()) if fill else np.eye(3)
        projected = corners @ axes.T
        centre = (projected.min(axis=0) + projected.max(axis=0)) / 2
        if fill:
            span = np.ptp(projected[:, ::2], axis=0).max()
        else:
            span = 2 * np.linalg.norm(projected - centre, axis=1).max()
        self._camera.set_pos(*(centre @ axes))
        self._lens.set_film_size(span * _MARGIN, span * _MARGIN)
        self.buffer.request_draw()


class Portraits:
    def __init__(self, window: core.GraphicsOutput) -> None:
        self._window = window
        self._buffers: dict[
            tuple[ModelRef, str] | None, _PortraitBuffer
        ] = {}  # None: the turntable

    def icon(self, model: AnyModel, tint: str = "") -> core.Texture:
        key = as_ref(model), tint
        if key not in self._buffers:
            self._buffers[key] = _PortraitBuffer(self._window, _ICON_SIZE)
            self._buffers[key].draw_model(model, tint, 0, fill=True)
        return self._buffers[key].texture

    def turntable(self, model: AnyModel, yaw: float, tint: str = "") -> core.Texture:
        if None not in self._buffers:
            self._buffers[None] = _PortraitBuffer(self._window, _TURNTABLE_SIZE)
        self._buffers[None].draw_model(model, tint, yaw, fill=False)
        return self._buffers[None].texture

    def close(self) -> None:
        """Free every picture. One that is asked for later is drawn again."""
        while self._buffers:
            self._buffers.popitem()[1].buffer.close()
