"""Reads `mod.toml`, from a folder or straight from a zip."""

import re
from pathlib import Path, PurePath

from msgspec.structs import asdict, replace

from fps.content.loading.convert import convert
from fps.content.loading.files import (
    decode,
)
from fps.content.loading.toml import documents
from fps.content.mods import zip_reader
from fps.content.schema.manifest import MAX_NAME_LENGTH, Manifest, one_line
from fps.core.units import MAX_CONFIG_BYTES

MANIFEST_NAME = "mod.toml"
_MAX_MANIFEST_DEPTH = 2  # in a zip, it may be in one top folder


def read_from_zip(source: Path) -> Manifest:
    """Return a zip's manifest with its name filled in, without unpacking the rest."""
    document = read_top_file(source, MANIFEST_NAME)
    return with_default_name(_convert_manifest(document) if document else Manifest(), source.stem)


def read_top_file(source: Path, file_name: str) -> documents.Document | None:
    """Return the TOML file of this name at the top of a zip, if there is one."""
    with zip_reader.open_zip(source) as archive:
        names = [name for name in archive.entries if len(name.parts) <= _MAX_MANIFEST_DEPTH]
        if found := [name for name in names if _is_named(name, file_name)]:
            name = min(found, key=lambda name: len(name.parts))
            text = decode(source / name, archive.read(name, MAX_CONFIG_BYTES), MAX_CONFIG_BYTES)
            return documents.parse(source / name, text)
    return None


def with_default_name(manifest: Manifest, file_name: str) -> Manifest:
    return replace(manifest, name=manifest.name or one_line(file_name)[:MAX_NAME_LENGTH])


def is_manifest(path: Path) -> bool:
    """A level may be called `mod` too."""
    has_name = _is_named(path.absolute(), MANIFEST_NAME)
    return has_name and not documents.read(path).table.keys() & {"goal", "floor"}


def read_manifest(path: Path) -> Manifest:
    return _convert_manifest(documents.read(path))


def _is_named(path: PurePath, file_name: str) -> bool:
    return path.name.lower() == file_name and path.parent.name.lower() != "levels"


def _convert_manifest(document: documents.Document) -> Manifest:
    table = dict(document.table)
    if type(table.get("version")) in (int, float):  # take it as written, or 1.10 would be 1.1
        line = document.text.split("\n")[(document.locate(("version",))[1] or 1) - 1]
        table["version"] = re.split(r"[=#]", f"{line}=")[1].strip()
    with documents.locate_errors([document]):
        manifest = convert(table, Manifest)
    return Manifest(**{key: one_line(text) for key, text in asdict(manifest).items()})
