"""Reads the .glb files that tools/build_models.py writes, straight into arrays with z up.

Such a file has one mesh, in a part for each material. Each vertex follows one bone, and a clip has
a key for every bone in every frame.
"""

import struct
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from fps.core.geometry import Floats

Array = NDArray[Any]
FRAME_RATE = 30
_COMPONENTS = {5121: "u1", 5123: "<u2", 5125: "<u4", 5126: "<f4"}  # glTF's codes
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_Z_UP = np.array([[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1.0]])  # glTF has y up


class Glb:
    def __init__(self, path: Path) -> None:
        raw = path.read_bytes()
        (length,) = struct.unpack_from("<I", raw, 12)
        self._tree = msgspec.json.decode(raw[20 : 20 + length])
        self._binary = memoryview(raw)[28 + length :]
        (mesh,) = self._tree["meshes"]
        self._parts = mesh["primitives"]
        self._sizes = [len(self._read(part["attributes"]["POSITION"])) for part in self._parts]
        self._bones: list[int] = self._tree["skins"][0]["joints"] if "skins" in self._tree else []
        self.bone_names: list[str] = [self._tree["nodes"][node]["name"] for node in self._bones]
        # So that frame 0, which stands in for a missing clip, is a pose at rest.
        self._clips = sorted(self._tree.get("animations", ()), key=lambda it: it["name"] != "idle")

    def positions(self) -> Array:
        return _upright(self._column("POSITION"))

    def normals(self) -> Array:
        return _upright(self._column("NORMAL"))

    def colours(self) -> Array:
        levels = self._column("COLOR_0")
        return np.divide(levels[:, :3], np.iinfo(levels.dtype).max, dtype=np.float32)

    def finishes(self) -> Array:
        """Return for each vertex whether it glows, and how metallic it is."""
        materials = [self._tree["materials"][part["material"]] for part in self._parts]
        traits = [
            (any(it.get("emissiveFactor", ())), it["pbrMetallicRoughness"].get("metallicFactor", 1))
            for it in materials
        ]
        return np.array(traits, np.float32).repeat(self._sizes, axis=0)

    def leaders(self) -> Array:
        """Return the bone that each vertex follows."""
        return self._column("JOINTS_0")[:, 0]

    def order(self) -> Array:
        """Return the vertices of the triangles, three at a time."""
        starts = np.cumsum([0, *self._sizes[:-1]])
        pairs = zip(self._parts, starts, strict=True)
        return np.concatenate([self._read(part["indices"])[:, 0] + start for part, start in pairs])

    def clip_frames(self) -> dict[str, int]:
        """Return the length of each clip, in the order in which `motion` joins them."""
        return {it["name"]: len(self._read(it["samplers"][0]["input"])) for it in self._clips}

    def motion(self) -> tuple[Floats, Floats]:
        """Return for each (frame, bone) its (3, 4) move from rest, and where its pivot then is."""
        bones = _matrices(*map(self._keys, ("translation", "rotation", "scale")))
        for parent, node in enumerate(self._bones):  # a skin lists parents before their children
            for child in map(self._bones.index, self._tree["nodes"][node].get("children", ())):
                bones[:, child] = bones[:, parent] @ bones[:, child]
        unbind = self._read(self._tree["skins"][0]["inverseBindMatrices"]).reshape(-1, 4, 4)
        bones = _Z_UP[:3] @ bones
        return bones @ (unbind.swapaxes(1, 2) @ _Z_UP.T), bones[..., 3]

    def _keys(self, path: str) -> Floats:
        """Return (frame, bone, value) through all the clips."""
        clips = []
        for clip in self._clips:
            outputs = {
                channel["target"]["node"]: clip["samplers"][channel["sampler"]]["output"]
                for channel in clip["channels"]
                if channel["target"]["path"] == path
            }
            clips.append(np.stack([self._read(outputs[node]) for node in self._bones], axis=1))
        return np.concatenate(clips, dtype=np.float64)

    def _column(self, name: str) -> Array:
        return np.concatenate([self._read(part["attributes"][name]) for part in self._parts])

    def _read(self, index: int) -> Array:
        accessor = self._tree["accessors"][index]
        start = self._tree["bufferViews"][accessor["bufferView"]]["byteOffset"]
        shape = accessor["count"], _WIDTHS[accessor["type"]]
        return np.ndarray(shape, _COMPONENTS[accessor["componentType"]], self._binary, start)


def _upright(vectors: Array) -> Array:
    x, up, south = vectors.T
    return np.column_stack([x, -south, up])


def _matrices(shift: Floats, turn: Floats, scale: Floats) -> Floats:
    """Return (..., 4, 4) that scale, turn by a quaternion, and then shift."""
    x, y, z, w = np.moveaxis(turn, -1, 0)
    halved = [
        [0.5 - y * y - z * z, x * y - z * w, x * z + y * w],
        [x * y + z * w, 0.5 - x * x - z * z, y * z - x * w],
        [x * z - y * w, y * z + x * w, 0.5 - x * x - y * y],
    ]
    matrices = np.zeros((*x.shape, 4, 4))
    matrices[..., :3, :3] = (
        2 * np.moveaxis(np.array(halved), (0, 1), (-2, -1)) * scale[..., None, :]
    )
    matrices[..., :3, 3], matrices[..., 3, 3] = shift, 1
    return matrices
