"""Hands numpy arrays to Panda3D as meshes and textures, and loads the shaders."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from fps.core.geometry import Floats

Array = NDArray[Any]
Node: TypeAlias = "core.NodePath[Any]"
Geom = core.Geom
_SHADERS = Path(__file__).parent.parent / "shaders"
_BGRA = [2, 1, 0, 3]
_COLUMN_CONTENTS: dict[str, Any] = {"vertex": core.Geom.C_point, "normal": core.Geom.C_normal}


@cache
def shader(name: str, variant: str = "PLAIN") -> core.Shader:
    """Return shaders/NAME.vert and NAME.frag, with each word of the variant defined in both."""
    vertex, fragment = (shader_source(f"{name}.{stage}", variant) for stage in ("vert", "frag"))
    return core.Shader.make(core.Shader.SL_GLSL, vertex, fragment)


def shader_source(file: str, variant: str) -> str:
    """Return one stage of a shader, such as land.frag, as the driver is given it."""
    files = ("common.glsl", "lit.glsl", "lava.glsl", file)
    parts = ((_SHADERS / each).read_text(encoding="utf-8") for each in files)
    return "\n".join(["#version 150", *(f"#define {word}" for word in variant.split()), *parts])


def geom(columns: Mapping[str, Array], indices: Array | None = None) -> core.Geom:
    """Return triangles from (vertex, width) arrays, in the given order or three at a time."""
    layout = _vertex_format(*((name, values.shape[1]) for name, values in columns.items()))
    rows = np.concatenate(list(columns.values()), axis=1, dtype=np.float32)
    data = core.GeomVertexData("mesh", layout, core.Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(rows.tobytes())
    faces = core.GeomTriangles(core.Geom.UH_static)
    if indices is None:
        faces.add_next_vertices(len(rows))
    else:
        faces.set_index_type(core.Geom.NT_uint32)
        faces.modify_vertices().modify_handle().copy_data_from(indices.astype(np.uint32).tobytes())
    result = core.Geom(data)
    result.add_primitive(faces)
    if len(rows):
        result.set_bounds(_bounding_sphere(columns["vertex"]))
    return result


def unpack_geom(mesh: core.Geom) -> tuple[dict[str, Array], Array]:
    """Return the columns and the (triangle, corner) order that `geom` was given."""
    data = mesh.get_vertex_data()
    rows = np.frombuffer(data.get_array(0).get_handle().get_data(), np.float32)
    rows = rows.reshape(data.get_num_rows(), -1)
    columns = {
        column.get_name().get_name(): rows[:, column.get_start() // 4 :][
            :, : column.get_num_components()
        ]
        for column in data.get_format().get_columns()
    }
    order = mesh.get_primitive(0).get_vertices().get_handle().get_data()
    return columns, np.frombuffer(order, np.uint32).reshape(-1, 3)


@cache
def _vertex_format(*widths: tuple[str, int]) -> core.GeomVertexFormat:
    layout = core.GeomVertexArrayFormat()
    for name, width in widths:
        layout.add_column(
            name, width, core.Geom.NT_float32, _COLUMN_CONTENTS.get(name, core.Geom.C_other)
        )
    return core.GeomVertexFormat.register_format(core.GeomVertexFormat(layout))


def _bounding_sphere(vertices: Array) -> core.BoundingSphere:
    """Panda3D would find these bounds itself, ten times more slowly."""
    axes = np.ascontiguousarray(vertices.T, np.float32)
    centre = (axes.min(axis=1) + axes.max(axis=1)) / 2
    radius = np.square(axes - centre[:, None]).sum(axis=0).max() ** 0.5
    return core.BoundingSphere(core.Point3(*centre), float(radius))


def attach(parent: Node, name: str, mesh: core.Geom, never_cull: bool = False) -> Node:
    """`everywhere` is for a mesh that its shader moves, which must never be culled."""
    node = core.GeomNode(name)
    node.add_geom(mesh)
    if never_cull:
        node.set_bounds(core.OmniBoundingVolume())
        node.set_final(True)
    return parent.attach_new_node(node)


def add_warm_up_copies(root: Node, parent: Node) -> None:
    """Put under `parent` one mesh of each shader and name below `root`, to be drawn on no pixel."""
    nodes = {(node.get_shader(), node.name): node for node in root.find_all_matches("**/+GeomNode")}
    for node in nodes.values():
        copy = attach(
            parent, "stand-in", cast(Any, node.node()).get_geom(0).make_copy(), never_cull=True
        )
        copy.set_state(node.get_state(root))
        copy.set_attrib(core.ScissorAttrib.make(0, 0, 0, 0))
        copy.set_bin(
            "background", -1
        )  # if it came last, its scissor would blank a multisampled view


def show(node: Node, shown: object) -> None:
    if shown:
        node.show()
    else:
        node.hide()


def face_normals(triangles: Floats) -> Floats:
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    unit: Floats = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
    return unit


def grid_indices(rows: int, columns: int) -> Array:
    """Return the (triangle, corner) order that joins a grid. A square's two end on one vertex."""
    index = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return np.stack([b, c, a, c, d, a], axis=-1).reshape(-1, 3)


def texture(pixels: Array, tiling: bool = False, mipmaps: bool = True) -> core.Texture:
    """Return an RGBA texture from (row, column, 4) values of 0 to 1; row 0 is the bottom."""
    result = core.Texture()
    height, width = pixels.shape[:2]
    result.setup_2d_texture(width, height, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    levels = np.clip(pixels, 0, 1) * 255
    result.set_ram_image(np.rint(levels, out=levels).astype(np.uint8).take(_BGRA, 2).tobytes())
    sampler = core.SamplerState
    result.set_minfilter(sampler.FT_linear_mipmap_nearest if mipmaps else sampler.FT_linear)
    wrap: Any = sampler.WM_repeat if tiling else sampler.WM_clamp
    result.set_wrap_u(wrap)
    result.set_wrap_v(wrap)
    return result


class BufferTexture:
    """Rows of floats that a shader reads as a samplerBuffer, four to a texel."""

    def __init__(self) -> None:
        self.texture = core.Texture()
        self._capacity, self._data = 0, b""

    def write(self, rows: Array) -> None:
        data = rows.astype(np.float32, copy=False).tobytes()
        if data == self._data:
            return
        self._data = data
        if len(data) > self._capacity:
            # Never a power of two, for which Mesa's software would compile each shader again.
            self._capacity = max(len(data), 2 * self._capacity) | 48
            self.texture.setup_buffer_texture(
                self._capacity // 16,
                core.Texture.T_float,
                core.Texture.F_rgba32,
                core.Geom.UH_dynamic,
            )
        self.texture.set_ram_image(data.ljust(self._capacity, b"\0"))


class DynamicShaderInputs:
    """Shader inputs that change in place. Setting one on a node makes every state below it anew."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._arrays: dict[str, core.PTA_LVecBase3f] = {}

    def set(self, **values: core.LVecBase3f) -> None:
        for name, value in values.items():
            if name not in self._arrays:
                self._arrays[name] = core.PTA_LVecBase3f.empty_array(1)
                self._node.set_shader_input(name, self._arrays[name])
            self._arrays[name][0] = value
