"""A batch's triangles: reading them from Panda3D's meshes, placing them, and drawing them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from panda3d import core

from fps.view.render.gpu import Array, Node, load_shader

# The floats of a vertex. z is up. The interface has no depth, so a mesh's y is the 1 of [x, z, 1].
_FLOATS = 9
_X, _ONE, _Z, _U, _V, _RED, _GREEN, _BLUE, _ALPHA = range(_FLOATS)
# A row of vertices is multiplied by this matrix. These cells of it move and tint them.
_placement = np.zeros((_FLOATS, _FLOATS), np.float32)
_placement[_U, _U] = _placement[_V, _V] = 1
_PLACEMENT_CELLS = np.array(
    [source * _FLOATS + result for source in (_X, _Z, _ONE) for result in (_X, _Z)]
    + [channel * _FLOATS + channel for channel in (_RED, _GREEN, _BLUE, _ALPHA)]
)
_MATRIX_CELLS = [(row, column) for row in (0, 2, 3) for column in (0, 2)]  # the same, in a Mat4
_TEXTS_KEPT = 128  # for each label

# Triangles that are ready to draw: the address of their texture or 0, the texture, the vertices.
Piece = tuple[int, core.Texture | None, bytes]


class FlatMesh(NamedTuple):
    texture: Any  # or None
    rows: Array  # one for each corner of each triangle
    source: core.Geom  # a font keeps a letter in its texture only while a mesh uses it


def _vertex_format() -> core.GeomVertexFormat:
    layout = core.GeomVertexArrayFormat()
    layout.add_column("vertex", 3, core.Geom.NT_float32, core.Geom.C_point)
    layout.add_column("texcoord", 2, core.Geom.NT_float32, core.Geom.C_texcoord)
    layout.add_column("color", 4, core.Geom.NT_float32, core.Geom.C_color)
    return core.GeomVertexFormat.register_format(core.GeomVertexFormat(layout))


_FORMAT = _vertex_format()


def read_meshes(node: Any) -> list[FlatMesh]:
    """Return the meshes of a `GeomNode`."""
    meshes = []
    for geom, own_state in zip(node.get_geoms(), node.get_geom_states(), strict=True):
        state = node.get_state().compose(own_state)
        data = geom.get_vertex_data().convert_to(_FORMAT).get_array(0).get_handle().get_data()
        corners = geom.get_primitive(0).decompose().get_vertex_list()
        rows = np.frombuffer(data, np.float32).reshape(-1, _FLOATS).take(corners, axis=0)
        rows[:, _ONE] = 1
        textures = state.get_attrib(core.TextureAttrib)
        meshes.append(FlatMesh(textures.get_texture() if textures else None, rows, geom))
    return meshes


def text_reader(node: core.TextNode) -> Callable[[str], list[FlatMesh]]:
    """Return a function that is given the node's present text, and returns its meshes.

    Laying text out is slow, and a count of rounds or of health goes through the same values often.
    """

    @lru_cache(maxsize=_TEXTS_KEPT)
    def read(_text: str) -> list[FlatMesh]:
        return [mesh for child in node.generate().get_children() for mesh in read_meshes(child)]

    return read


def place_meshes(
    meshes: list[FlatMesh], transform: core.TransformState, state: core.RenderState
) -> list[Piece]:
    cell = transform.get_mat().get_cell
    tint: Any = state.get_attrib_def(core.ColorScaleAttrib.get_class_slot())
    _placement.put(_PLACEMENT_CELLS, [cell(*at) for at in _MATRIX_CELLS] + list(tint.get_scale()))
    return [
        (texture.this if texture else 0, texture, rows.dot(_placement).tobytes())
        for texture, rows, _ in meshes
    ]


class DynamicMesh:
    """One draw call, whose triangles can be replaced. With no texture, they are plain."""

    def __init__(self, parent: Node, texture: core.Texture | None, sort: int) -> None:
        geom = core.Geom(core.GeomVertexData("mesh", _FORMAT, core.Geom.UH_dynamic))
        geom.add_primitive(core.GeomTriangles(core.Geom.UH_dynamic))
        geom.set_bounds(core.OmniBoundingVolume())  # or else each write would measure it
        self._geom_node = core.GeomNode("mesh")
        self._geom_node.add_geom(geom)
        self._written: list[bytes] = []
        node = parent.attach_new_node(self._geom_node, sort)
        node.set_attrib(core.ColorAttrib.make_vertex())
        if texture:
            node.set_texture(texture)
        else:
            node.set_shader(load_shader("plain"))

    def write(self, vertices: list[bytes]) -> None:
        if vertices != self._written:
            self._written = vertices
            geom = self._geom_node.modify_geom(0)
            data = geom.modify_vertex_data()
            data.modify_array_handle(0).copy_data_from(b"".join(vertices))
            geom.modify_primitive(0).set_nonindexed_vertices(0, data.get_num_rows())
