"""Draws meshes in a level's materials, all with one shader and one array of textures."""

from collections.abc import Mapping

import numpy as np
from panda3d import core

from fps.content.levels.materials import Palette
from fps.content.schema.materials import Material
from fps.content.schema.quality import Quality
from fps.core.geometry import EPSILON, QUAD_TRIANGLES, Floats, Ints
from fps.view.materials.canvas import SIZE
from fps.view.materials.textures import material_texture
from fps.view.render import gpu

_BASALT = Material(pattern="red_rock", colour="#5e5c60", accent="#747074", natural=True)
_LEVEL = 0.999  # the upward part of the normal of a face that counts as level
_MAX_LAYERS = 64  # above this, the layers that earlier levels used are given up


class Surfaces:
    """A material keeps its layer of the array from one level to the next, so meshes can stay."""

    def __init__(self, root: gpu.Node, quality: Quality) -> None:
        self._quality = quality
        self.shader = "masonry" if quality.relief else "plain_masonry"
        self._materials: list[Material] = []  # by layer
        self._layer_metres = np.zeros(0)
        self.layers: Ints = np.zeros(0, np.int64)  # for each number of the level's palette
        self._colours, self._slopes = core.Texture("colours"), core.Texture("slopes")
        root.set_shader_inputs(material_colours=self._colours, material_slopes=self._slopes)

    def set_level(self, palette: Palette) -> None:
        """Paint the textures that a level needs and that are not there yet."""
        wanted = [palette.spec(number) or _BASALT for number in range(len(palette.names))]
        known = list(self._materials)
        if len({*known, *wanted}) > _MAX_LAYERS:
            known = []
        materials = list(dict.fromkeys([*known, *wanted]))
        self.layers = np.array([materials.index(material) for material in wanted])
        if materials != self._materials:
            self._materials = materials
            textures = [material_texture(material) for material in materials]
            self._layer_metres = np.array([texture.metres for texture in textures])
            self._upload(self._colours, [texture.colour for texture in textures])
            if self._quality.relief:
                self._upload(self._slopes, [texture.slopes for texture in textures])

    def looks(self, materials: Ints) -> Floats:
        """Return all that a mesh holds of each material: its layer, and its texture's metres."""
        layers = self.layers[materials]
        return np.stack([layers, self._layer_metres[layers]], axis=-1)

    def geom(
        self,
        polygons: Floats,
        materials: Ints,
        shade: Floats | float = 1.0,
        normals: Floats | None = None,
        metres: Floats | None = None,
        more_columns: Mapping[str, Floats] | None = None,
    ) -> gpu.Geom:
        """Return a mesh of triangles or quads, given as (face, corner, xyz).

        `materials` are numbers of the palette, for each face. `shade` darkens each face or corner.
        Faces are flat unless each corner has a normal. The texture lies by the faces' positions,
        except at corners to which `metres` gives a place in it that is not NaN.
        `more_columns` are the vertex attributes of a variant of the shader.
        """
        count, corners = polygons.shape[:2]
        flat = gpu.face_normals(polygons)
        along, upward = _texture_axes(flat)
        surface = np.empty((count, corners, 4), np.float32)
        surface[..., :2] = polygons @ np.stack([along, upward], axis=-1)
        if metres is not None:
            np.copyto(surface[..., :2], metres, where=~np.isnan(metres), casting="same_kind")
        looks = self.looks(materials)[:, None]
        surface[..., :2] /= looks[..., 1:]
        surface[..., 2] = looks[..., 0]
        surface[..., 3] = np.reshape(shade, (count, -1)) if np.ndim(shade) else shade
        columns: dict[str, gpu.Array] = {
            "vertex": polygons.reshape(-1, 3),
            "normal": flat.repeat(corners, axis=0) if normals is None else normals.reshape(-1, 3),
            "params": surface.reshape(-1, 4),
            **(more_columns or {}),
        }
        if corners == 3:
            return gpu.make_geom(columns)
        faces = (np.arange(count)[:, None] * corners + QUAD_TRIANGLES).reshape(count, 2, 3)
        has_area = np.ones((count, 2), np.bool_)  # a triangle is a quad that ends on one corner
        has_area[:, 1] = (polygons[:, 2] != polygons[:, 3]).any(axis=1)
        return gpu.make_geom(columns, faces[has_area])

    def attach(self, parent: gpu.Node, mesh: gpu.Geom, variant: str = "PLAIN") -> gpu.Node:
        """Add a mesh from `geom` to the scene. If its node moves, its texture moves with it."""
        node = gpu.attach_mesh(parent, "masonry", mesh)
        node.set_shader(gpu.load_shader(self.shader, variant))
        node.set_bin("rock", 0)
        return node

    def _upload(self, texture: core.Texture, layers: list[bytes]) -> None:
        texture.setup_2d_texture_array(
            SIZE, SIZE, len(layers), core.Texture.T_unsigned_byte, core.Texture.F_rgba8
        )
        texture.set_ram_image(b"".join(layers), page_size=len(layers[0]))
        gpu.leave_to_driver(texture)
        sampler, quality = core.SamplerState, self._quality
        texture.set_minfilter(
            sampler.FT_linear_mipmap_linear if quality.relief else sampler.FT_linear_mipmap_nearest
        )
        texture.set_anisotropic_degree(quality.anisotropy)


def _texture_axes(normals: Floats) -> tuple[Floats, Floats]:
    """Return the level direction along each face and the direction up it, as masonry.vert does."""
    x, y, z = normals.T
    is_level = np.abs(z) > _LEVEL
    length = np.maximum(np.hypot(x, y), EPSILON)
    east, north = np.where(is_level, 1, -y / length), np.where(is_level, 0, x / length)
    along = np.column_stack([east, north, np.zeros(len(z))])
    return along, np.column_stack([-z * north, z * east, x * north - y * east])
