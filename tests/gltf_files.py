"""Builds glTF files for tests. Coordinates here are glTF's: y is up, and the front is +z."""

import base64
import io
import json
import struct

import numpy as np
from PIL import Image

from fps.content.assets import asset_files
from fps.content.assets.imported_models import load_imported

TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]
SQUARE = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)]  # as a strip, which faces the front
_TYPES = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}
_SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_BOX_FACES = [0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1]
_BOX_FACES += [2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3]


class Gltf:
    def __init__(self):
        self.json, self.data = {"asset": {"version": "2.0"}}, bytearray()

    def add(self, kind, /, **keys):
        self.json.setdefault(kind, []).append(keys)
        return len(self.json[kind]) - 1

    def view(self, data, **keys):
        self.data += bytes(-len(self.data) % 4) + data
        start = len(self.data) - len(data)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data), **keys)

    def array(self, values, dtype="f4", **keys):
        values = np.array(values, dtype).reshape(len(values), -1)
        shape = {"count": len(values), "type": _SHAPES[values.shape[1]]}
        view = self.view(values.tobytes())
        return self.add("accessors", bufferView=view, componentType=_TYPES[dtype], **shape, **keys)

    def mesh(self, points=TRIANGLE, indices=None, attributes=(), **keys):
        """An attribute is an accessor's index, or else values to store as floats."""
        columns = {"POSITION": points, **dict(attributes)}
        stored = {k: v if isinstance(v, int) else self.array(v) for k, v in columns.items()}
        if indices is not None:
            keys["indices"] = self.array(indices, "u4")
        return self.add("meshes", primitives=[{"attributes": stored, **keys}])

    def box(self, low=(0, 0, 0), high=(1, 1, 1), **keys):
        corners = [np.where(corner, high, low) for corner in np.ndindex(2, 2, 2)]
        return self.mesh(corners, _BOX_FACES, **keys)

    def node(self, **keys):
        return self.add("nodes", **keys)

    def texture(self, data, sampler=None):
        keys = {"sampler": self.add("samplers", **sampler)} if sampler else {}
        image = {"uri": data} if isinstance(data, str) else {"bufferView": self.view(data)}
        return {"index": self.add("textures", source=self.add("images", **image), **keys)}

    def material(self, texture=None, colour=(1, 1, 1, 1), **keys):
        surface = {"baseColorFactor": colour, "metallicFactor": 0}
        surface |= {"baseColorTexture": texture} if texture else {}
        return self.add("materials", pbrMetallicRoughness=surface, **keys)

    def clip(self, name, node, path, times, values, interpolation="LINEAR"):
        keys = {"input": self.array(times), "output": self.array(values)}
        channel = {"sampler": 0, "target": {"node": node, "path": path}}
        sampler = {**keys, "interpolation": interpolation}
        self.add("animations", name=name, samplers=[sampler], channels=[channel])
        return self

    def glb(self):
        text = json.dumps({"buffers": [{"byteLength": len(self.data)}], **self.json}).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self.data), b"BIN\0") + self.data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body

    def gltf(self, uri=None):
        uri = uri or "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        buffer = {"byteLength": len(self.data), "uri": uri}
        return json.dumps({"buffers": [buffer], **self.json}).encode()

    def load(self, folder):
        return load_imported(write_model(folder, self.glb()))


def picture(pixels, kind="PNG"):
    """Rows go from the top."""
    file = io.BytesIO()
    Image.fromarray(np.array(pixels, np.uint8)).save(file, kind)
    return file.getvalue()


def write_model(folder, data, name="thing.glb"):
    (folder / "models").mkdir(parents=True, exist_ok=True)
    (folder / "models" / name).write_bytes(data)
    return asset_files.of_folders([folder]).models[name.partition(".")[0]]


def crate(size=(1, 1, 1), at=(0, 0, 0)):
    file = Gltf()
    file.node(mesh=file.box(high=size), translation=at)
    return file


def creature(*clips):
    """Two skinned and textured boxes, with a head in front. Each clip lifts the head by 10."""
    file = Gltf()
    head = file.node(name="head", translation=(0, 40, 30))
    spine = file.node(name="spine", children=[head])
    unbind = np.eye(4)
    unbind[3, :3] = 0, -40, -30
    skin = file.add(
        "skins", joints=[spine, head], inverseBindMatrices=file.array([np.eye(4), unbind])
    )
    parts = [((-15, 0, -40), (15, 40, 30), 0.0, "PNG"), ((-8, 35, 30), (8, 60, 50), 1.0, "JPEG")]
    for low, high, share, kind in parts:
        colour = (0, 0, 255) if share else (0, 255, 0)
        attributes = {
            "JOINTS_0": file.array([(0, 1, 0, 0)] * 8, "u1"),
            "WEIGHTS_0": [(1 - share, share, 0, 0)] * 8,
            "TEXCOORD_0": [(0.5, 0.5)] * 8,
        }
        material = file.material(file.texture(picture(np.full((8, 8, 3), colour), kind)))
        file.node(mesh=file.box(low, high, attributes=attributes, material=material), skin=skin)
    for name in clips:
        file.clip(name, head, "translation", [0, 1], [(0, 40, 30), (0, 50, 30)])
    return file
