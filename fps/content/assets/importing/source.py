"""Reads a model's document and its side files, and never anything outside its folder."""

import base64
import hashlib
import os
import posixpath
import re
import struct
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

import msgspec

from fps.content.assets.importing import limits
from fps.content.assets.importing.document import GltfDocument, entry
from fps.content.assets.importing.limits import BadModelError
from fps.content.errors import InputError, short_repr
from fps.content.loading.files import check_size, find_ignoring_case, read_bytes

_GLB_HEADER, _CHUNK_HEADER = struct.Struct("<4sII"), struct.Struct("<I4s")
_CUT_OFF = "it is cut off", "Copy it again, or export it again."
_OLD_VERSION = "it is not glTF 2.0", "Open it in a modelling program, and export it as glTF 2.0."
_UNCOMPRESSED = "Export it without compression."
AS_PNG = "Export it with PNG or JPEG images."
UNSUPPORTED = {  # each extension's problem and cure
    "KHR_draco_mesh_compression": ("it is compressed with Draco", _UNCOMPRESSED),
    "EXT_meshopt_compression": ("it is compressed with meshopt", _UNCOMPRESSED),
    "KHR_meshopt_compression": ("it is compressed with meshopt", _UNCOMPRESSED),
    "KHR_texture_basisu": ("its textures are compressed as KTX2", AS_PNG),
    "EXT_texture_webp": ("its textures are WebP", AS_PNG),
}
# A file may require these. The game shows a fair likeness with or without each.
_HARMLESS = "KHR_materials_", "KHR_lights_", "KHR_texture_transform", "KHR_mesh_quantization"
_MAX_URI, _MAX_FOLDERS = 1024, 32  # characters and slashes, in one that names a file


class _Version(msgspec.Struct):
    version: str | float


class _Preamble(msgspec.Struct, rename="camel"):
    asset: _Version | None = None
    extensions_required: tuple[str, ...] = ()


@dataclass(frozen=True)
class GltfSource:
    document: GltfDocument
    binary: bytes  # a .glb file's own buffer
    by_uri: dict[str, bytes]
    digest: str  # of the file and its side files

    def view(self, index: int) -> memoryview:
        view = entry(self.document.buffer_views, index, "buffer view")
        uri = entry(self.document.buffers, view.buffer, "buffer").uri
        buffer = self.binary if uri is None else self.by_uri[uri]
        if view.byte_offset + view.byte_length > len(buffer):
            is_side_file = uri and not _is_embedded(uri)
            subject = f"its file {short_repr(uri)}" if is_side_file else "its data"
            raise BadModelError(f"{subject} is cut off", _CUT_OFF[1])
        return memoryview(buffer)[view.byte_offset :][: view.byte_length]


def read_source(path: Path, root: Path) -> GltfSource:
    raw = _read_model(path, root)
    document, binary = _parse(raw)
    digest, size = hashlib.blake2b(raw, digest_size=20), len(raw)
    by_uri = {}
    for uri in _uris(document):
        if _is_embedded(uri):
            by_uri[uri] = _decode_data(uri)
            continue
        side_file = _locate(uri, path.parent, root)
        if not os.path.isfile(side_file):  # noqa: PTH113 - unlike Path's, this never raises
            cure = "Put that file beside it, or export it as one .glb file."
            raise BadModelError(f"its file {short_repr(unquote(uri))} is missing", cure)
        by_uri[uri] = data = read_bytes(side_file, limits.MAX_BYTES - size)
        size += len(data)
        if size > limits.MAX_BYTES:
            limit = limits.MAX_BYTES // 2**20
            problem = f"with its side files it is larger than the limit of {limit} MiB"
            raise BadModelError(problem, "Make its textures smaller, or simplify it.")
        digest.update(len(data).to_bytes(4, "little") + data)
    return GltfSource(document, binary, by_uri, digest.hexdigest())


def side_files(path: Path, root: Path) -> list[Path]:
    """Return the side files of a model that are inside the root. They need not exist."""
    found = []
    with suppress(OSError):
        status = path.stat()
        for uri in _side_uris(path, root, (status.st_size, status.st_mtime_ns)):
            with suppress(BadModelError):
                found.append(_locate(uri, path.parent, root))
    return found


@lru_cache(maxsize=1024)
def _side_uris(path: Path, root: Path, _stamp: tuple[int, int]) -> list[str]:
    with suppress(BadModelError, InputError):
        return [uri for uri in _uris(_parse(_read_model(path, root))[0]) if not _is_embedded(uri)]
    return []


def _read_model(path: Path, root: Path) -> bytes:
    if not (path.resolve().is_relative_to(root.resolve()) and path.is_file()):
        raise BadModelError(
            "it is not a file inside its folder", "Put a copy in place of the link."
        )
    raw = read_bytes(path, limits.MAX_BYTES)
    return check_size(path, raw, limits.MAX_BYTES, "Make its textures smaller, or simplify it.")


def _parse(raw: bytes) -> tuple[GltfDocument, bytes]:
    text, binary = _split_glb(raw) if raw.startswith(b"glTF") else (raw, b"")
    text = text.removeprefix(b"\xef\xbb\xbf").rstrip(b"\0")
    if not text.lstrip().startswith(b"{"):
        raise BadModelError("it is not a glTF file" if raw else "it is empty")
    limits.ENTRIES.check(text.count(b"{") + text.count(b"["))
    try:
        _check_preamble(msgspec.json.decode(text, type=_Preamble))
        return msgspec.json.decode(text, type=GltfDocument), binary
    except msgspec.ValidationError as error:
        raise BadModelError(f"it is damaged ({str(error)[:200]})") from None
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise BadModelError("it is damaged or cut off", _CUT_OFF[1]) from None


def _split_glb(raw: bytes) -> tuple[bytes, bytes]:
    """Return the document and the buffer. panda3d-gltf would trust the lengths that they claim."""
    if len(raw) < _GLB_HEADER.size:
        raise BadModelError(*_CUT_OFF)
    _, version, length = _GLB_HEADER.unpack_from(raw)
    if version != 2:
        raise BadModelError(*_OLD_VERSION)
    if length > len(raw):
        raise BadModelError(*_CUT_OFF)
    chunks, start = [b"", b""], _GLB_HEADER.size
    for index in range(len(chunks)):
        if start + _CHUNK_HEADER.size <= length:
            size, _ = _CHUNK_HEADER.unpack_from(raw, start)
            start += _CHUNK_HEADER.size + size
            chunks[index] = raw[start - size : start]
    return chunks[0], chunks[1]


def _check_preamble(preamble: _Preamble) -> None:
    if preamble.asset is None or not str(preamble.asset.version).startswith("2"):
        raise BadModelError(*_OLD_VERSION)
    for name in preamble.extensions_required:
        if not name.startswith(_HARMLESS):
            unknown = f"it needs the extension {short_repr(name)}", "Export it without that."
            raise BadModelError(*UNSUPPORTED.get(name, unknown))


def _uris(document: GltfDocument) -> list[str]:
    limits.FILES.check(len(document.buffers) + len(document.images))
    uris = [buffer.uri for buffer in document.buffers] + [image.uri for image in document.images]
    return list(dict.fromkeys(uri for uri in uris if uri is not None))


def _is_embedded(uri: str) -> bool:
    return uri.startswith("data:")


def _decode_data(uri: str) -> bytes:
    try:
        return base64.b64decode(uri.partition(";base64,")[2])
    except ValueError:
        raise BadModelError("the data that is embedded in it is damaged") from None


def _locate(uri: str, folder: Path, root: Path) -> Path:
    """Return the file that a uri names. No step on the way to it may leave the root."""
    name = unquote(uri).replace("\\", "/")
    outside = BadModelError(
        f"it refers to {short_repr(name)}, which is outside its folder",
        "Export it as one .glb file, or put that file beside it and name it by a relative path.",
    )
    if re.search(r"^/|:", name):
        raise outside
    if len(name) > _MAX_URI or name.count("/") > _MAX_FOLDERS:
        raise BadModelError("the name of one of its files is too long")
    try:
        path, root = folder.resolve(), root.resolve()
        for part in posixpath.normpath(name).split("/"):
            path = find_ignoring_case(path, part).resolve()
            if not path.is_relative_to(root):
                raise outside
    except (OSError, ValueError, RuntimeError):  # RuntimeError: links in a circle
        raise BadModelError(f"its file {short_repr(name)} cannot be read") from None
    return path
