"""The parts of a glTF 2.0 document that the game reads. Decoding drops every other part."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from fps.content.assets.importing.limits import BadModelError

T = TypeVar("T")
Whole = Annotated[int, Meta(ge=0, le=2**32)]
Number = Annotated[float, Meta(ge=-1e12, le=1e12)]  # the range also excludes nan
Triple = tuple[Number, Number, Number]
Quadruple = tuple[Number, Number, Number, Number]
REPEAT, CLAMP, MIRROR, NEAREST = 10497, 33071, 33648, 9728
TRIANGLES, STRIP, FAN = 4, 5, 6


class GltfObject(Struct, frozen=True, rename="camel", omit_defaults=True):
    pass


class GltfBuffer(GltfObject, frozen=True):
    uri: str | None = None


class GltfView(GltfObject, frozen=True):
    buffer: Whole
    byte_length: Whole
    byte_offset: Whole = 0
    byte_stride: Annotated[int, Meta(ge=0, le=252)] = 0


class GltfSparsePart(GltfObject, frozen=True):
    buffer_view: Whole
    byte_offset: Whole = 0
    component_type: Literal[5121, 5123, 5125] = 5125  # of the indices only


class GltfSparse(GltfObject, frozen=True):
    count: Whole
    indices: GltfSparsePart
    values: GltfSparsePart


class GltfAccessor(GltfObject, frozen=True):
    component_type: Literal[5120, 5121, 5122, 5123, 5125, 5126]
    count: Whole
    type: Literal["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]
    buffer_view: Whole | None = None
    byte_offset: Whole = 0
    normalized: bool = False
    sparse: GltfSparse | None = None


class GltfImage(GltfObject, frozen=True):
    name: str = ""
    uri: str | None = None
    buffer_view: Whole | None = None


class GltfSampler(GltfObject, frozen=True):
    mag_filter: int = 0
    wrap_s: int = REPEAT
    wrap_t: int = REPEAT


class GltfTexture(GltfObject, frozen=True):
    source: Whole | None = None
    sampler: Whole | None = None
    extensions: dict[str, object] | None = None


class GltfTextureTransform(GltfObject, frozen=True):
    offset: tuple[Number, Number] = (0.0, 0.0)
    scale: tuple[Number, Number] = (1.0, 1.0)
    rotation: Number = 0.0
    tex_coord: Whole | None = None


class GltfSlotExtensions(GltfObject, frozen=True, rename={"transform": "KHR_texture_transform"}):
    transform: GltfTextureTransform | None = None


class GltfSlot(GltfObject, frozen=True):
    """A material's use of a texture."""

    index: Whole
    tex_coord: Whole = 0
    extensions: GltfSlotExtensions = GltfSlotExtensions()


class GltfMetalRoughness(GltfObject, frozen=True):
    base_color_factor: Quadruple = (1.0, 1.0, 1.0, 1.0)
    base_color_texture: GltfSlot | None = None
    metallic_factor: Number = 1.0
    roughness_factor: Number = 1.0
    metallic_roughness_texture: GltfSlot | None = None


class GltfSpecularGlossiness(GltfObject, frozen=True):
    diffuse_factor: Quadruple = (1.0, 1.0, 1.0, 1.0)
    diffuse_texture: GltfSlot | None = None


class GltfMaterialExtensions(
    GltfObject,
    frozen=True,
    rename={"unlit": "KHR_materials_unlit", "glossy": "KHR_materials_pbrSpecularGlossiness"},
):
    unlit: GltfObject | None = None
    glossy: GltfSpecularGlossiness | None = None


class GltfMaterial(GltfObject, frozen=True):
    pbr_metallic_roughness: GltfMetalRoughness = GltfMetalRoughness()
    emissive_factor: Triple = (0.0, 0.0, 0.0)
    emissive_texture: GltfSlot | None = None
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    alpha_cutoff: Number = 0.5
    double_sided: bool = False
    extensions: GltfMaterialExtensions = GltfMaterialExtensions()


class GltfPrimitive(GltfObject, frozen=True):
    attributes: dict[str, Whole]
    indices: Whole | None = None
    material: Whole | None = None
    mode: Whole = TRIANGLES


class GltfMesh(GltfObject, frozen=True):
    primitives: tuple[GltfPrimitive, ...] = ()


class GltfNode(GltfObject, frozen=True):
    name: str = ""
    children: tuple[Whole, ...] = ()
    mesh: Whole | None = None
    skin: Whole | None = None
    matrix: Annotated[tuple[Number, ...], Meta(min_length=16, max_length=16)] | None = None
    translation: Triple = (0.0, 0.0, 0.0)
    rotation: Quadruple = (0.0, 0.0, 0.0, 1.0)
    scale: Triple = (1.0, 1.0, 1.0)


class GltfSkin(GltfObject, frozen=True):
    joints: Annotated[tuple[Whole, ...], Meta(min_length=1)]
    inverse_bind_matrices: Whole | None = None


class GltfTarget(GltfObject, frozen=True):
    path: str
    node: Whole | None = None


class GltfChannel(GltfObject, frozen=True):
    sampler: Whole
    target: GltfTarget


class GltfKeys(GltfObject, frozen=True):
    input: Whole
    output: Whole
    interpolation: Literal["LINEAR", "STEP", "CUBICSPLINE"] = "LINEAR"


class GltfAnimation(GltfObject, frozen=True):
    name: str = ""
    channels: tuple[GltfChannel, ...] = ()
    samplers: tuple[GltfKeys, ...] = ()


class GltfScene(GltfObject, frozen=True):
    nodes: tuple[Whole, ...] = ()


class GltfDocument(GltfObject, frozen=True):
    scene: Whole = 0
    scenes: tuple[GltfScene, ...] = ()
    nodes: tuple[GltfNode, ...] = ()
    meshes: tuple[GltfMesh, ...] = ()
    skins: tuple[GltfSkin, ...] = ()
    animations: tuple[GltfAnimation, ...] = ()
    materials: tuple[GltfMaterial, ...] = ()
    textures: tuple[GltfTexture, ...] = ()
    samplers: tuple[GltfSampler, ...] = ()
    images: tuple[GltfImage, ...] = ()
    accessors: tuple[GltfAccessor, ...] = ()
    buffer_views: tuple[GltfView, ...] = ()
    buffers: tuple[GltfBuffer, ...] = ()


def entry(entries: Sequence[T], index: int, what: str) -> T:
    """Follow one of the document's references."""
    if index >= len(entries):
        raise BadModelError(f"it is damaged: it refers to {what} {index}, which it does not have")
    return entries[index]
