"""The sun's shadow map. Nothing that casts a shadow moves, so it is drawn once for a level."""

import numpy as np
from panda3d import core

from fps.core.geometry import Floats, Vector
from fps.view.render import gpu
from fps.view.render.buffers import OnDemandBuffer, make_buffer


class ShadowMap:
    def __init__(self, window: core.GraphicsOutput, size: int) -> None:
        size = min(size, window.get_gsg().get_max_texture_dimension())
        properties = core.FrameBufferProperties()
        properties.set_depth_bits(24)
        buffer = make_buffer(window, "shadow", (size, size), properties, sort=-20)
        self.texture = core.Texture("shadows")
        if buffer:
            buffer.add_render_texture(self.texture, buffer.RTM_bind_or_copy, buffer.RTP_depth)
            buffer.set_clear_depth_active(True)
        else:  # one texel at the far plane, so that the sun lights everything
            self.texture.setup_2d_texture(
                1, 1, core.Texture.T_float, core.Texture.F_depth_component
            )
            self.texture.set_ram_image(np.float32(1).tobytes())
        self.texture.set_minfilter(core.SamplerState.FT_shadow)
        self.texture.set_magfilter(core.SamplerState.FT_shadow)
        self.texture.set_wrap_u(core.SamplerState.WM_clamp)
        self.texture.set_wrap_v(core.SamplerState.WM_clamp)
        self._scene: gpu.Node = core.NodePath("casters")
        self._scene.set_shader(gpu.load_shader("shadow"))
        self._scene.set_two_sided(True)
        self._scene.set_depth_test(True)
        self._scene.set_depth_write(True)
        self._lens = core.OrthographicLens()
        self._camera = self._scene.attach_new_node(core.Camera("sun", self._lens))
        self.buffer = OnDemandBuffer(buffer, self._camera)

    def close(self) -> None:
        self.buffer.close()

    def set_casters(self, casters: core.GeomNode, corners: Floats, sun: Vector) -> core.LMatrix4f:
        """Draw these casters with the next frame, and return the matrix from world to map.

        `corners` are points that enclose them.
        """
        self._scene.find_all_matches("caster").detach()
        self._scene.attach_new_node(casters).set_name("caster")
        self._camera.set_pos(0, 0, 0)
        self._camera.look_at(-sun[0], -sun[1], -sun[2])
        axes = np.array(self._camera.get_mat().get_upper_3())
        in_sun_axes = corners @ axes.T
        low, high = in_sun_axes.min(axis=0) - 2, in_sun_axes.max(axis=0) + 2
        self._camera.set_pos(*((low + high) / 2 @ axes))
        width, depth, height = high - low
        self._lens.set_film_size(width, height)
        self._lens.set_near_far(-depth / 2, depth / 2)
        self.buffer.request_draw()
        return self._scene.get_mat(self._camera) * self._lens.get_projection_mat()
