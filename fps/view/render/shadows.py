"""The sun's shadow map. It is drawn once for a level, and again only where something changes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

import numpy as np
from panda3d import core

from fps.core.geometry import Floats, Vector
from fps.view.render import gpu
from fps.view.render.buffers import OnDemandBuffer, make_buffer

_MARGIN = 2.0  # metres round the casters
_REGION_SIZE = 48.0  # metres


class MapPart(NamedTuple):
    """A rectangle of the shadow map, in fractions of its size."""

    left: float
    right: float
    bottom: float
    top: float

    @property
    def share(self) -> float:
        return (self.right - self.left) * (self.top - self.bottom)

    def joined(self, other: "MapPart") -> "MapPart":
        return MapPart(
            min(self.left, other.left),
            max(self.right, other.right),
            min(self.bottom, other.bottom),
            max(self.top, other.top),
        )


_WHOLE = MapPart(0.0, 1.0, 0.0, 1.0)


class ShadowMap:
    def __init__(self, window: core.GraphicsOutput, size: int) -> None:
        size = min(size, window.get_gsg().get_max_texture_dimension())
        properties = core.FrameBufferProperties()
        properties.set_depth_bits(24)
        buffer = make_buffer(window, "shadow", (size, size), properties, sort=-20)
        self.texture = core.Texture("shadows")
        if buffer:
            buffer.add_render_texture(self.texture, buffer.RTM_bind_or_copy, buffer.RTP_depth)
            buffer.disable_clears()  # only the part that is drawn is cleared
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
        self.moving_casters = self._scene.attach_new_node("movers")
        self._size, self._part = size, _WHOLE
        self._film = np.ones(2)  # metres across the whole map
        self._casters: dict[int, gpu.Geom] = {}  # by `id`
        self._sun: Vector | None = None

    @property
    def texel_size(self) -> float:
        """Metres along the longer side of a texel."""
        return float(self._film.max()) / self._size

    def close(self) -> None:
        self.buffer.close()

    def set_casters(
        self, casters: Sequence[gpu.Geom], corners: Floats, sun: Vector
    ) -> core.LMatrix4f:
        """Draw these casters with the next frame, and return the matrix from world to map.

        `corners` are points that enclose them. If the map still fits, as it does after a small
        edit, only the part is drawn where a caster has come or gone.
        """
        latest = {id(mesh): mesh for mesh in casters}
        self._scene.find_all_matches("caster").detach()
        for node in _group_by_region(casters):
            self._scene.attach_new_node(node)
        both = self._casters | latest
        changed = [both[key] for key in self._casters.keys() ^ latest.keys()]
        self._casters = latest
        if sun != self._sun or not self._fits(corners):
            self._aim(corners, sun)
        elif changed:
            boxes: list[Any] = [mesh.get_bounds() for mesh in changed]
            self.redraw(self.part_round(np.array([point for box in boxes for point in box.points])))
        return self._to_map

    def _fits(self, corners: Floats) -> bool:
        """Say whether the map holds these points, with little to spare."""
        seen = corners @ self._axes.T
        spare = np.array([seen.min(axis=0) - self._bounds[0], self._bounds[1] - seen.max(axis=0)])
        return bool(((spare >= 0) & (spare <= 2 * _MARGIN)).all())

    def _aim(self, corners: Floats, sun: Vector) -> None:
        self._camera.set_pos(0, 0, 0)
        self._camera.look_at(-sun[0], -sun[1], -sun[2])
        self._sun, self._axes = sun, np.array(self._camera.get_mat().get_upper_3())
        seen = corners @ self._axes.T
        self._bounds = low, high = seen.min(axis=0) - _MARGIN, seen.max(axis=0) + _MARGIN
        self._camera.set_pos(*((low + high) / 2 @ self._axes))
        width, depth, height = high - low
        self._film = np.array([width, height])
        self._lens.set_near_far(-depth / 2, depth / 2)
        self.redraw(_WHOLE)
        self._to_map = self._scene.get_mat(self._camera) * self._lens.get_projection_mat()

    def part_round(self, corners: Floats) -> MapPart:
        """Return the part that holds these points, until the next `set_casters`."""
        to_camera = np.array(self._scene.get_mat(self._camera))
        places = (corners @ to_camera[:3] + to_camera[3])[:, [0, 2]] / self._film + 0.5
        texels = np.floor([places.min(axis=0) * self._size, places.max(axis=0) * self._size + 1])
        texels = np.clip(texels, [[0], [1]], [[self._size - 1], [self._size]])
        return MapPart(*(texels.T.ravel() / self._size).tolist())

    def redraw(self, part: MapPart) -> None:
        """Draw a part of the map again with the next frame."""
        self._part = part = part.joined(self._part) if self.buffer.is_pending else part
        (left, right, bottom, top), (width, height) = part, self._film.tolist()
        self._lens.set_film_size((right - left) * width, (top - bottom) * height)
        self._lens.set_film_offset((left + right - 1) / 2 * width, (bottom + top - 1) / 2 * height)
        self.buffer.request_draw_part(*part)


def _group_by_region(casters: Sequence[gpu.Geom]) -> Iterable[core.GeomNode]:
    """To draw a small part of the map, Panda3D then tests few of the meshes against it."""
    nodes: dict[tuple[float, float], core.GeomNode] = defaultdict(partial(core.GeomNode, "caster"))
    for mesh in casters:
        x, y, _ = cast(Any, mesh.get_bounds()).get_approx_center()
        nodes[x // _REGION_SIZE, y // _REGION_SIZE].add_geom(mesh)
    for node in nodes.values():
        node.set_bounds_type(core.BoundingVolume.BT_box)
    return nodes.values()
