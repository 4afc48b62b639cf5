"""The limits on an imported model, and the error that refuses one."""

from typing import NamedTuple

EXPORT_AGAIN = "Export it again as glTF 2.0."
MAX_BYTES = 32 * 2**20  # with its side files
MAX_TEXTURE_WIDTH = 4096


class BadModelError(Exception):
    """A fault in a model, raised by code that does not know the file's name."""

    def __init__(self, problem: str, cure: str = EXPORT_AGAIN) -> None:
        super().__init__(problem)
        self.problem, self.cure = problem, cure


class ModelLimit(NamedTuple):
    what: str
    most: int
    cure: str

    def check(self, count: int) -> None:
        if count > self.most:
            problem = f"it has {count:,} {self.what}, and the limit is {self.most:,}"
            raise BadModelError(problem, self.cure)


_DECIMATE = "Simplify it, as with Blender's Decimate modifier."
_JOIN = "Join its objects."
_FEWER_CLIPS = "Export only the clips that the game plays."
TRIANGLES = ModelLimit("triangles", 200_000, _DECIMATE)
NUMBERS = ModelLimit("numbers or more in its arrays", 24_000_000, _DECIMATE)
ENTRIES = ModelLimit("entries in its description", 400_000, f"{_JOIN} {_FEWER_CLIPS}")
NODES = ModelLimit("nodes", 8192, _JOIN)
PARTS = ModelLimit("mesh parts", 2048, _JOIN)
MATERIALS = ModelLimit("materials", 1024, "Share materials between its parts.")
BONES = ModelLimit("bones and moving parts", 1024, "Export only the bones that deform it.")
CLIPS = ModelLimit("clips", 256, _FEWER_CLIPS)
CHANNELS = ModelLimit("animation channels", 30_000, _FEWER_CLIPS)
POSES = ModelLimit("poses (frames times bones)", 500_000, _FEWER_CLIPS)
FILES = ModelLimit("buffers and images", 1024, "Export it as one .glb file.")
TEXTURES = ModelLimit("colour textures", 128, "Bake them into fewer.")
TEXELS = ModelLimit("texels of colour", 8 * MAX_TEXTURE_WIDTH**2, "Make its textures smaller.")
IMAGE_BYTES = ModelLimit("bytes of images", 4 * MAX_BYTES, "Use each image only once.")
