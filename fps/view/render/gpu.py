"""Hands numpy arrays to Panda3D as meshes and textures, and loads the shaders."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from fps.core.geometry import Floats

Array = NDArray[Any]
Node: TypeAlias = "core.NodePath[Any]"
Geom = core.Geom
SHADERS = Path(__file__).parent.parent / "shaders"
_SHARED_FILES = "scene", "common", "lighting", "lava", "target", "textured"
_ALSO_SHARED = {"masonry.vert": ["masonry_vertex"], "plain_masonry.vert": ["masonry_vertex"]}
_STAGES = "vert", "frag"
_BOX_MARGIN = 0.1  # metres, for grass that sways
_BGRA = [2, 1, 0, 3]
# Set in the size of every buffer texture. Mesa's software renderer compiles a shader again for a
# size that is a power of two, and again for one whose second byte is zero.
_BUFFER_SIZE_BITS = 0x130
_COLUMN_CONTENTS: dict[str, Any] = {"vertex": core.Geom.C_point, "normal": core.Geom.C_normal}


class ShaderFeatures(NamedTuple):
    """Constants of every shader, by which the compiler drops what a level has no use for."""

    light_volume: bool = False
    fine_light: bool = False  # each pixel looks up all its own light, and which way it comes from


_features = ShaderFeatures()
_recipes: dict[core.Shader, tuple[str, str]] = {}  # the name and variant of each loaded shader


def load_shader(name: str, variant: str = "PLAIN") -> core.Shader:
    """Return shaders/NAME.vert and NAME.frag, with each word of `variant` as a #define in both."""
    return _make_shader(name, variant, _features)


def set_shader_features(root: Node, features: ShaderFeatures) -> None:
    """Change the features of the shaders below a node, and of all that are loaded from now on."""
    global _features
    if features != _features:
        _features = features
        for node in root.find_all_matches("**;+s"):
            if recipe := _recipes.get(node.get_shader()):
                node.set_shader(load_shader(*recipe))


@cache
def _make_shader(name: str, variant: str, features: ShaderFeatures) -> core.Shader:
    vertex, fragment = (shader_source(f"{name}.{end}", variant, features) for end in _STAGES)
    shader = core.Shader.make(core.Shader.SL_GLSL, vertex, fragment)
    _recipes[shader] = name, variant
    return shader


def shader_source(file: str, variant: str, features: ShaderFeatures = _features) -> str:
    """Return one stage of a shader, such as terrain.frag, with the shared files before it."""
    files = [*(f"{name}.glsl" for name in (*_SHARED_FILES, *_ALSO_SHARED.get(file, ()))), file]
    defines = [f"#define {word}" for word in variant.split()]
    constants = [
        f"const bool HAS_{name.upper()} = {str(value).lower()};"
        for name, value in features._asdict().items()
    ]
    parts = (_read_shader_file(SHADERS, name) for name in files)
    return "\n".join(["#version 150", *defines, *constants, *parts])


@cache
def _read_shader_file(folder: Path, name: str) -> str:
    return (folder / name).read_text(encoding="utf-8")


def make_geom(columns: Mapping[str, Array], indices: Array | None = None) -> core.Geom:
    """Build a triangle mesh from vertex attributes, each of shape (vertex, component).

    Without `indices`, every three vertices make a triangle.
    """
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
        result.set_bounds(_bounding_box(columns["vertex"]))
    return result


def empty_geom() -> core.Geom:
    return make_geom({"vertex": np.zeros((0, 3))})


def unpack_geom(mesh: core.Geom) -> tuple[dict[str, Array], Array]:
    """Return the columns and the (triangle, corner) indices from which a mesh was built."""
    data = mesh.get_vertex_data()
    rows = np.frombuffer(data.get_array(0).get_handle().get_data(), np.float32)
    rows = rows.reshape(data.get_num_rows(), -1)
    columns = {}
    for column in data.get_format().get_columns():
        start = column.get_start() // rows.itemsize
        columns[column.get_name().get_name()] = rows[:, start : start + column.get_num_components()]
    indices = mesh.get_primitive(0).get_vertices().get_handle().get_data()
    return columns, np.frombuffer(indices, np.uint32).reshape(-1, 3)


@cache
def _vertex_format(*widths: tuple[str, int]) -> core.GeomVertexFormat:
    layout = core.GeomVertexArrayFormat()
    for name, width in widths:
        layout.add_column(
            name, width, core.Geom.NT_float32, _COLUMN_CONTENTS.get(name, core.Geom.C_other)
        )
    return core.GeomVertexFormat.register_format(core.GeomVertexFormat(layout))


def _bounding_box(vertices: Array) -> core.BoundingBox:
    """Panda3D would find these bounds itself, ten times more slowly."""
    coordinates = np.ascontiguousarray(vertices.T, np.float32)
    low, high = coordinates.min(axis=1), coordinates.max(axis=1)
    return core.BoundingBox(core.Point3(*low - _BOX_MARGIN), core.Point3(*high + _BOX_MARGIN))


def join_geoms(meshes: Sequence[core.Geom]) -> core.Geom:
    """Join meshes that have the same columns, and indices."""
    columns, faces = zip(*map(unpack_geom, meshes), strict=True)
    firsts = np.cumsum([0, *(len(own["vertex"]) for own in columns)])
    joined = {name: np.concatenate([own[name] for own in columns]) for name in columns[0]}
    return make_geom(joined, np.concatenate(list(map(np.add, faces, firsts))))


def attach_mesh(parent: Node, name: str, mesh: core.Geom, never_cull: bool = False) -> Node:
    """Add a mesh to the scene. Use `never_cull` if its shader moves it out of its bounds."""
    node = core.GeomNode(name)
    node.add_geom(mesh)
    if never_cull:
        skip_frustum_test(node)
    return parent.attach_new_node(node)


def skip_frustum_test(node: core.PandaNode) -> None:
    """Have Panda3D draw a node and all below it, wherever they are."""
    node.set_bounds(core.OmniBoundingVolume())
    node.set_final(True)


def add_warm_up_copies(root: Node, parent: Node) -> None:
    """Make the next frame compile every shader below `root`, without changing any pixel.

    One mesh for each shader and node name is copied under `parent`, with an empty scissor box.
    """
    meshes = root.find_all_matches("**/+GeomNode;+s")
    nodes = {(node.get_shader(), node.name): node for node in meshes}
    for node in nodes.values():
        mesh = cast(Any, node.node()).get_geom(0).make_copy()
        copy = attach_mesh(parent, "warm-up", mesh, never_cull=True)
        copy.set_state(node.get_state(root))
        copy.set_attrib(core.ScissorAttrib.make(0, 0, 0, 0))
        # If the copy were drawn last, its scissor box would blank a multisampled view.
        copy.set_bin("background", -1)


def set_visible(node: Node, visible: object) -> None:
    if not visible:
        node.hide()
    elif node.node().is_overall_hidden():  # showing it again would have its bounds worked out anew
        node.show()


def face_normals(faces: Floats) -> Floats:
    """`faces` are triangles or quads. The normal of one with no area is zero."""
    (ax, ay, az), (bx, by, bz) = (faces[:, 2] - faces[:, 0]).T, (faces[:, -1] - faces[:, 1]).T
    x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx  # np.cross is far slower
    unit: Floats = np.array([x, y, z]) / np.maximum(np.sqrt(x * x + y * y + z * z), 1e-12)
    return unit.T.copy()


def grid_indices(rows: int, columns: int) -> Array:
    """Return the (triangle, corner) indices of a grid of vertices.

    The two triangles of a quad end on the same vertex, so flat shading gives them one normal.
    """
    index = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return np.stack([b, c, a, c, d, a], axis=-1).reshape(-1, 3)


def leave_to_driver(texture: core.Texture) -> None:
    """Have Panda3D free its copy of a mipmapped texture once the driver has one."""
    texture.generate_ram_mipmap_images()
    texture.set_keep_ram_image(False)


def to_bytes(shares: Array) -> Array:
    scaled = np.clip(shares, 0, 1) * 255
    return np.asarray(np.rint(scaled, out=scaled), np.uint8)


def make_texture(pixels: Array, tiling: bool = False, mipmaps: bool = True) -> core.Texture:
    """Return an RGBA texture from (row, column, 4) bytes or shares; row 0 is the bottom."""
    result = core.Texture()
    height, width = pixels.shape[:2]
    result.setup_2d_texture(width, height, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    texels = pixels if pixels.dtype == np.uint8 else to_bytes(pixels)
    result.set_ram_image(texels.take(_BGRA, 2).tobytes())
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

    def fill(self, rows: Array) -> None:
        """Upload the rows if it is still empty, and keep no copy of them."""
        if not self._capacity:
            self.write(rows)
            self._data = b""
            self.texture.set_keep_ram_image(False)

    def write(self, rows: Array) -> None:
        """Upload the rows, unless they are the same as last time."""
        data = rows.astype(np.float32, copy=False).tobytes()
        if data == self._data:
            return
        self._data = data
        if len(data) > self._capacity:
            self._capacity = max(len(data), 2 * self._capacity) | _BUFFER_SIZE_BITS
            self.texture.setup_buffer_texture(
                self._capacity // 16,
                core.Texture.T_float,
                core.Texture.F_rgba32,
                core.Geom.UH_dynamic,
            )
        memoryview(cast(Any, self.texture.modify_ram_image()))[: len(data)] = data


class DynamicShaderInputs:
    """Shader inputs that are updated in place, for values that change every frame.

    Calling `set_shader_input` instead would rebuild the render state of every node below.
    """

    def __init__(self, node: Node) -> None:
        self._node = node
        self._arrays: dict[str, core.PTA_LVecBase3f] = {}

    def set(self, **values: core.LVecBase3f) -> None:
        for name, value in values.items():
            if name not in self._arrays:
                self._arrays[name] = core.PTA_LVecBase3f.empty_array(1)
                self._node.set_shader_input(name, self._arrays[name])
            self._arrays[name][0] = value
