"""Has panda3d-gltf convert a document's primitives and materials.

It is given a document that is made here from checked arrays, and that names no file.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
import numpy as np
from gltf import GltfSettings
from gltf._converter import Converter
from panda3d import core

from fps.content.assets.gltf_reader import geom_column
from fps.content.assets.importing import document, limits
from fps.content.assets.importing.accessors import Accessors, Array, as_indices
from fps.content.assets.importing.document import GltfDocument, GltfMaterial, GltfPrimitive, entry
from fps.content.assets.importing.images import TextureLayers
from fps.content.assets.importing.limits import BadModelError

INFLUENCES = 4  # bones that a vertex may follow
_NO_MATERIAL = GltfMaterial(
    document.GltfMetalRoughness((0.6, 0.6, 0.6, 1.0), metallic_factor=0), double_sided=True
)
_MAPPED_METAL = 0.2  # how metallic a material is taken to be, if a texture says where
_ROUGH_METAL = 0.3  # the share of its shine that a wholly rough metal keeps
_BLEND_CUTOFF = 0.4  # the game draws nothing see-through, so it cuts a blended texture out
_SLOTS = "Base Color", "Emissive"  # panda3d-gltf's names
_FLOAT, _UNSIGNED_INT = 5126, 5125


class MeshPart(NamedTuple):
    """One primitive, in its own coordinates. `ImportedData` explains the arrays."""

    positions: Array
    normals: Array
    colours: Array
    materials: Array
    emission: Array
    texcoords: Array
    texturing: Array
    joints: Array  # of its skin
    weights: Array  # zeros where it is not skinned
    faces: Array
    is_double_sided: bool


class _Converter(Converter):  # type: ignore[misc]
    def load_texture(self, index: int, *_: object) -> None:
        """Stand in for the image, since Panda3D ends the process if a JPEG is damaged."""
        self.textures[index] = core.Texture(str(index))

    def calculate_tangents(self, _geom: core.Geom) -> None:
        """They are slow to work out, and the game has no use for them."""


def triangle_count(primitive: GltfPrimitive, accessors: Accessors) -> int:
    """Points and lines have none, and are left out."""
    if "POSITION" not in primitive.attributes:
        return 0
    index = primitive.attributes["POSITION"] if primitive.indices is None else primitive.indices
    count = accessors.count(index)
    if primitive.mode in (document.STRIP, document.FAN):
        return max(count - 2, 0)
    return count // 3 if primitive.mode == document.TRIANGLES else 0


def convert_primitives(
    source: GltfDocument,
    primitives: Sequence[GltfPrimitive],
    accessors: Accessors,
    layers: TextureLayers,
) -> list[MeshPart]:
    limits.MATERIALS.check(len(source.materials))
    materials = [*map(_simplified, source.materials), _NO_MATERIAL]
    plain: dict[str, Any] = {"accessors": [], "bufferViews": [], "meshes": []}
    plain["materials"] = [_material_table(material) for material in materials]
    buffer, chosen = bytearray(), []

    def store(values: Array) -> int:
        view = {"buffer": 0, "byteOffset": len(buffer), "byteLength": values.nbytes}
        accessor = {
            "bufferView": len(plain["bufferViews"]),
            "count": len(values),
            "type": f"VEC{values.shape[1]}" if values.ndim > 1 else "SCALAR",
            "componentType": _FLOAT if values.dtype == np.float32 else _UNSIGNED_INT,
        }
        buffer.extend(values.tobytes())
        plain["bufferViews"].append(view)
        plain["accessors"].append(accessor)
        return len(plain["accessors"]) - 1

    for primitive in primitives:
        index = len(source.materials)
        if primitive.material is not None:
            entry(source.materials, index := primitive.material, "material")
        chosen.append(materials[index])
        columns, faces = _vertices(primitive, materials[index], accessors)
        attributes = {name: store(values.astype(np.float32)) for name, values in columns.items()}
        indices = store(faces.astype(np.uint32).ravel())
        table = {"attributes": attributes, "indices": indices, "material": index}
        plain["meshes"].append({"primitives": [table]})
    plain["buffers"] = [{"uri": "_glb_bin", "_glb_bin": bytes(buffer)}]
    converter = _Converter(core.Filename(), GltfSettings(skip_axis_conversion=True, no_srgb=True))
    for index in {slot.index for material in materials for slot in _slots(material) if slot}:
        converter.load_texture(index)
    converter.update(plain)
    return [_part(converter.meshes[at], material, layers) for at, material in enumerate(chosen)]


def _simplified(material: GltfMaterial) -> GltfMaterial:
    """Keep only what the game draws: a base colour, an emission and one figure for shine."""
    surface = material.pbr_metallic_roughness
    if glossy := material.extensions.glossy:
        surface = document.GltfMetalRoughness(glossy.diffuse_factor, glossy.diffuse_texture, 0)
    metal = surface.metallic_factor * (1 - (1 - _ROUGH_METAL) * surface.roughness_factor)
    if surface.metallic_roughness_texture:
        metal = surface.metallic_factor * _MAPPED_METAL
    kept = document.GltfMetalRoughness(surface.base_color_factor, surface.base_color_texture, metal)
    glow = material.emissive_texture if any(material.emissive_factor) else None
    return msgspec.structs.replace(material, pbr_metallic_roughness=kept, emissive_texture=glow)


def _material_table(material: GltfMaterial) -> dict[str, Any]:
    return {"pbrMetallicRoughness": {}, **msgspec.to_builtins(material)}


def _slots(material: GltfMaterial) -> list[document.GltfSlot | None]:
    return [material.pbr_metallic_roughness.base_color_texture, material.emissive_texture]


def _vertices(
    primitive: GltfPrimitive, material: GltfMaterial, accessors: Accessors
) -> tuple[dict[str, Array], Array]:
    """Return the attributes of the vertices that are drawn, and the triangles."""
    count = accessors.count(primitive.attributes["POSITION"])
    used, faces = np.unique(_faces(primitive, accessors, count), return_inverse=True)

    def column(name: str, *widths: int, default: float = 0.0) -> Array:
        if name not in primitive.attributes:
            return np.full((len(used), widths[-1]), default, np.float32)
        values = accessors.read(primitive.attributes[name], widths)
        if len(values) < count:
            raise BadModelError(f"it is damaged: a mesh has too few values of {name}")
        return values.take(used, axis=0)

    columns = {"POSITION": column("POSITION", 3), "PAINT": column("COLOR_0", 3, 4, default=1)}
    if "NORMAL" in primitive.attributes:
        columns["NORMAL"] = column("NORMAL", 3)
    for name, slot in zip(("BASE", "GLOW"), _slots(material), strict=True):
        transform = slot.extensions.transform if slot else None
        number = transform.tex_coord if transform else None
        if slot and number is None:
            number = slot.tex_coord
        columns[name] = column(f"TEXCOORD_{number}", 2) * (1, -1) + (0, 1)
    joints, weights = (
        np.hstack([column(f"{name}_{number}", 4) for number in (0, 1)])
        for name in ("JOINTS", "WEIGHTS")
    )
    heaviest = np.argsort(-weights, axis=1, kind="stable")[:, :INFLUENCES]
    columns["BONES"] = np.take_along_axis(joints, heaviest, axis=1)
    columns["SHARES"] = np.maximum(np.take_along_axis(weights, heaviest, axis=1), 0)
    return columns, faces


def _faces(primitive: GltfPrimitive, accessors: Accessors, vertices: int) -> Array:
    """Return the corners of a list of triangles. panda3d-gltf leaves a strip or fan unfinished."""
    at = np.arange(triangle_count(primitive, accessors))
    if primitive.mode == document.STRIP:
        corners = np.column_stack([at, at + 1 + at % 2, at + 2 - at % 2]).ravel()
    elif primitive.mode == document.FAN:
        corners = np.column_stack([at + 1, at + 2, 0 * at]).ravel()
    else:
        corners = np.arange(3 * len(at))
    if primitive.indices is None:
        return corners
    return as_indices(accessors.read(primitive.indices, [1])[corners, 0], vertices)


def _part(node: Any, source: GltfMaterial, layers: TextureLayers) -> MeshPart:
    geom, state = node.get_geom(0), node.get_geom_state(0)
    data, material = geom.get_vertex_data(), state.get_attrib(core.MaterialAttrib).get_material()
    count, colour = data.get_num_rows(), np.clip(tuple(material.base_color), 0, 1)
    texcoords = [geom_column(data, name) for name in ("base", "glow")]
    slot_layers, wraps = [-1, -1], 0
    textures, transforms = map(state.get_attrib, (core.TextureAttrib, core.TexMatrixAttrib))
    for stage in textures.get_on_stages():
        slot = _SLOTS.index(stage.name)
        slot_layers[slot], wrap = layers.add(int(textures.get_on_texture(stage).name))
        wraps += wrap * 9**slot
        if transforms and transforms.has_stage(stage):
            matrix = np.array(transforms.get_transform(stage).get_mat3())
            texcoords[slot] = texcoords[slot] @ matrix[:2, :2] + matrix[2, :2]
    cutoff = {"MASK": source.alpha_cutoff / max(colour[3], 1e-3), "BLEND": _BLEND_CUTOFF}
    finish = source.extensions.unlit is not None, np.clip(material.metallic, 0, 1)
    texturing = *slot_layers, cutoff.get(source.alpha_mode, 0), wraps

    def for_each_vertex(values: Any) -> Array:
        return np.broadcast_to(np.array(values, np.float32), (count, len(values)))

    return MeshPart(
        positions=geom_column(data, "vertex"),
        normals=geom_column(data, "normal"),
        colours=np.clip(geom_column(data, "paint")[:, :3], 0, 1) * colour[:3],
        materials=for_each_vertex(finish),
        emission=for_each_vertex(np.clip(tuple(material.emission.xyz), 0, 1)),
        texcoords=np.hstack(texcoords),
        texturing=for_each_vertex(texturing),
        joints=geom_column(data, "bones"),
        weights=geom_column(data, "shares"),
        faces=np.array(geom.get_primitive(0).get_vertex_list()).reshape(-1, 3),
        is_double_sided=material.twoside,
    )
