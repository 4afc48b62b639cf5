"""Decodes a model's images into layers of one size, so that one draw can use them all."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from PIL import Image, JpegImagePlugin, PngImagePlugin

from fps.content.assets.importing import limits
from fps.content.assets.importing.accessors import Array
from fps.content.assets.importing.document import (
    CLAMP,
    MIRROR,
    NEAREST,
    GltfSampler,
    GltfTexture,
    entry,
)
from fps.content.assets.importing.limits import BadModelError
from fps.content.assets.importing.source import AS_PNG, UNSUPPORTED, GltfSource
from fps.content.errors import short_repr

_DECODERS = {b"\x89PNG": PngImagePlugin.PngImageFile, b"\xff\xd8": JpegImagePlugin.JpegImageFile}
_OTHER_FORMATS = {b"\xabKTX": "KTX2", b"RIFF": "WebP"}
_WRAP_CODES = {CLAMP: 1, MIRROR: 2}  # as model.frag reads them; 0 repeats
_MAX_LAYER_WIDTH, _MAX_KEPT_TEXELS = 2048, 2**23
_CRISP_WIDTH = 512  # texels, to which pixel art is enlarged so that filtering does not blur it
_MAX_JPEG_SCANS = 100  # each is a pass over the whole picture


class TextureLayers:
    """Gives each image that a material shows a layer."""

    def __init__(self, source: GltfSource) -> None:
        self._source = source
        self._layers: dict[int, int] = {}  # by image
        self._crisp: set[int] = set()
        images = {_image_of(texture) for texture in source.document.textures}
        limits.IMAGE_BYTES.check(sum(len(self._data(image)) for image in images))
        self._sizes = {image: self._measure(image) for image in sorted(images)}

    def add(self, index: int) -> tuple[int, int]:
        """Return a texture's layer, and its two wrap modes as the digits of a number in base 3."""
        document = self._source.document
        texture, sampler = entry(document.textures, index, "texture"), GltfSampler()
        if texture.sampler is not None:
            sampler = entry(document.samplers, texture.sampler, "sampler")
        image = _image_of(texture)
        if sampler.mag_filter == NEAREST:
            self._crisp.add(image)
        wrap = _WRAP_CODES.get(sampler.wrap_s, 0) + 3 * _WRAP_CODES.get(sampler.wrap_t, 0)
        return self._layers.setdefault(image, len(self._layers)), wrap

    def decode(self) -> Array:
        """Return (layer, row, column, rgba) bytes. Row 0 is the bottom."""
        if not self._layers:
            return np.full((1, 1, 1, 4), 255, np.uint8)
        sizes = [self._sizes[image] for image in self._layers]
        limits.TEXTURES.check(len(sizes))
        limits.TEXELS.check(sum(width * height for width, height in sizes))
        size = _layer_size(sizes, least=_CRISP_WIDTH if self._crisp else 1)
        return np.stack([self._decode(image, size) for image in self._layers])

    def _measure(self, index: int) -> tuple[int, int]:
        with self._open(index) as image:
            width, height = image.size
        if max(width, height) > limits.MAX_TEXTURE_WIDTH:
            problem = f"{self._name(index)} is {width:,} by {height:,} texels"
            limit = f"the limit is {limits.MAX_TEXTURE_WIDTH:,}"
            raise BadModelError(f"{problem}, and {limit}", "Make the image smaller.")
        return width, height

    def _decode(self, index: int, size: tuple[int, int]) -> Array:
        with self._open(index) as image:
            if image.mode == "I;16":  # Pillow would clip it to white
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            bands = image.convert("RGBA").split()
        is_enlarged = index in self._crisp and image.width <= size[0]
        method = Image.Resampling.NEAREST if is_enlarged else Image.Resampling.BILINEAR
        # Band by band, since an opaque material shows the colour even where alpha is 0.
        return np.asarray(Image.merge("RGBA", [band.resize(size, method) for band in bands]))[::-1]

    @contextmanager
    def _open(self, index: int) -> Iterator[Image.Image]:
        """Only the header is read until the pixels are asked for."""
        data = bytes(self._data(index))
        decoder = next((kind for magic, kind in _DECODERS.items() if data.startswith(magic)), None)
        if decoder is None:
            kind = _OTHER_FORMATS.get(data[:4], "neither PNG nor JPEG")
            raise BadModelError(f"{self._name(index)} is {kind}", AS_PNG)
        damaged = BadModelError(f"{self._name(index)} is damaged or cut off", "Save it again.")
        if decoder.format == "JPEG" and data.count(b"\xff\xda") > _MAX_JPEG_SCANS:
            raise damaged
        try:
            with warnings.catch_warnings(action="ignore"):
                yield decoder(io.BytesIO(data))
        except Exception:  # Pillow raises many kinds for a damaged file
            raise damaged from None

    def _data(self, index: int) -> bytes | memoryview:
        image = entry(self._source.document.images, index, "image")
        if image.buffer_view is None:
            return self._source.by_uri.get(image.uri or "", b"")
        return self._source.view(image.buffer_view)

    def _name(self, index: int) -> str:
        image = self._source.document.images[index]
        name = image.uri if image.uri and not image.uri.startswith("data:") else image.name
        return f"its texture {short_repr(name) if name else index}"


def _image_of(texture: GltfTexture) -> int:
    if texture.source is None:
        reasons = (UNSUPPORTED[name] for name in texture.extensions or () if name in UNSUPPORTED)
        raise BadModelError(*next(reasons, ("one of its textures has no image", AS_PNG)))
    return texture.source


def _layer_size(sizes: Sequence[tuple[int, int]], least: int) -> tuple[int, int]:
    """Return powers of two that hold the largest image, if memory allows."""
    width, height = (
        min(1 << (max(*side, least) - 1).bit_length(), _MAX_LAYER_WIDTH)
        for side in zip(*sizes, strict=True)
    )
    while len(sizes) * width * height > _MAX_KEPT_TEXELS:
        width, height = (width // 2, height) if width > height else (width, height // 2)
    return width, height
