"""`fps config`: copy the shipped config out, for a designer who has no checkout."""

import os
from functools import reduce
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.content.errors import InputError, cause
from fps.content.library import Library
from fps.content.loading.file_kinds import shell_word
from fps.content.loading.files import as_spelt, decode_verbatim, read_bytes
from fps.content.loading.toml import documents, editing
from fps.content.paths import CONFIG
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.atomic_files import write_whole


def config(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the copy goes.")],
    config: options.Config = None,
) -> None:
    """Copy the tuning, the levels and their schemas to a folder. No file there is replaced."""
    files = _files(options.library(context, config))
    copied, kept = 0, []
    try:
        for name, data in files.items():
            path = reduce(as_spelt, name.parts, folder)
            if not os.path.lexists(path):
                write_whole(path, data)
                copied += 1
            elif not path.is_file() or path.read_bytes() != data:
                kept.append(path)
    except OSError as error:
        blocked = isinstance(error, FileExistsError | NotADirectoryError)
        why = "a file is in the way of a folder" if blocked else cause(error)
        problem = f"the config cannot be copied here ({why})"
        cure = "Give a folder that you may write to, with some space. No file there was changed."
        raise InputError(folder, problem, cure) from None
    options.notify(f"Copied {copied} of {len(files)} files to {folder}.")
    for path in kept:
        options.notify(
            f"Kept your {path}, which differs. Delete it and run this again for a new one."
        )
    typed = shell_word(folder)
    options.notify(f"Check your changes with: fps check {typed}")
    options.notify(f"Play them with: fps --config {typed}")


def _files(library: Library) -> dict[Path, bytes]:
    """Return each file's contents by its place in config/, with any --config written in."""
    shipped = (path for path in sorted(CONFIG.rglob("[!.]*")) if path.is_file())
    files = {path.relative_to(CONFIG): path.read_bytes() for path in shipped}
    for attempt in library.readings() if library.overrides else ():
        attempt()
    for name, path in library.overrides.items():
        place = Path(f"{name}.toml")
        if _stands_alone(library, name):
            files[place] = read_bytes(path, MAX_CONFIG_BYTES)
        else:
            text, encoding = decode_verbatim(place, files[place], MAX_CONFIG_BYTES)
            edited = editing.rewrite(text, documents.read(path).table)
            files[place] = edited.encode(encoding, "backslashreplace")
    return files


def _stands_alone(library: Library, name: str) -> bool:
    """Say whether a designer's file takes nothing from a shipped one. A mistake in it raises."""
    if name.startswith("levels/"):
        _, _, sources = library.level_with_sources(name.removeprefix("levels/"))
        return len(sources) == 1
    documents.read(library.overrides[name])
    return name not in library.shipped
